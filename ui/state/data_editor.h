#pragma once

#include <QPointF>
#include <map>

#include "core/data/generator_settings.h"
#include "ui/state/choices.h"
#include "ui/state/training.h"

namespace plab {

/// What a press on an empty spot of the plane does.
enum class Tool { Select, AddPositive, AddNegative };

/// What the Data page shows of the listings.
enum class ListingsTab { Rows, RawTable, PriceRatios };

struct DataChoices {
    Tool tool = Tool::Select;
    /// Other data has only its rows.
    ListingsTab tab = ListingsTab::Rows;
    /// Rows, ascending.
    std::vector<Count> selection;

    bool operator==(const DataChoices&) const = default;
};

/// Edits and generates a Training's data. Each call is one undo step, or part of its gesture's.
class DataEditor : public Choices<DataChoices> {
    Q_OBJECT

public:
    explicit DataEditor(Training& training);

    Training& training() const { return training_; }
    const Dataset& rows() const { return *data_; }
    const std::vector<Count>& selection() const { return value().selection; }
    bool isSelected(Count row) const;
    /// Rows that the data does not have are dropped from the selection.
    void select(std::vector<Count> rows);

    void add(LabelledPoint point);
    void setCellValue(Count row, int feature, double value);
    struct TypedCell {
        Count row = 0;
        int feature = 0;
        double value = 0;
    };
    /// A number that stands in a cell's field, and has not been entered yet.
    void setTypedCell(std::optional<TypedCell> cell);
    /// The rows with that number entered, for the copy that a crash leaves. Null if they are the
    /// same.
    DataPtr rowsAsTyped() const;
    void rename(const std::function<void(DataNames&)>& change);
    /// Mixed rows all get the class that the first one lacks.
    void relabelSelection();
    void deleteSelection();
    /// Gathers the selected rows, so that the first of them is at that place.
    void placeSelection(Count place);

    /// A drag of the selection. The data follows on a worker, since there may be a million rows.
    void beginMove();
    /// The grabbed row goes to `target`, a point with that many decimal places.
    void moveTo(Count grabbed, QPointF target, QPoint places);
    void endMove();
    bool isMoving() const { return move_.has_value(); }
    /// Where a selected row is, or is about to be.
    QPointF placeOf(Count row) const;

    void startEmpty();
    /// How the data on show was generated, if it was. An edit of the rows keeps these settings.
    const std::optional<GeneratorSettings>& generatorSettings() const { return generatorSettings_; }
    void generate(const GeneratorSettings& generatorSettings);
    /// In the order of `Generator`.
    static QStringList generatorTitles();

signals:
    void typed();
    /// It is sent before `changed`, which also follows any change of the rows or the generator.
    void rowsReplaced();
    /// The user asks for what the File menu does.
    void openWanted();
    void pasteWanted();
    void exportWanted();

private:
    struct Move {
        DataPtr from;
        QPointF by;
    };

    void follow();
    void editRows(const QString& what, const std::function<DataPtr()>& make);
    void editOnWorker(const QString& what, std::function<DataPtr()> make,
                      std::function<Experiment(const DataPtr&)> experimentFor);

    Training& training_;
    DataPtr data_;
    std::optional<TypedCell> typed_;
    std::optional<Move> move_;
    std::optional<GeneratorSettings> generatorSettings_;
    /// The settings that made each generated data set, so that undoing brings back the sliders with
    /// the data.
    std::map<Count, GeneratorSettings> settingsByLineage_;
    /// The worker's last result, and the gesture that asked for it.
    std::weak_ptr<const Dataset> delivered_;
    quint64 deliveredGesture_ = 0;
    Job job_;
};

}  // namespace plab
