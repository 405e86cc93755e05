#pragma once

#include <QPointF>
#include <map>

#include "core/data/generators.h"
#include "ui/state/training.h"

namespace plab {

enum class Generator { Listings, Blobs, Circles, Moons };

/// All that decides a generated data set.
struct Recipe {
    Generator generator = Generator::Listings;
    Count rows = 500;
    std::uint64_t seed = 1;
    double fraudShare = Market().fraudShare;
    double dearShare = Market().dearShare;
    double priceNoise = Market().priceNoise;
    double gap = defaultGap;
    double noise = defaultNoise;

    bool operator==(const Recipe&) const = default;
};

/// What a press on an empty spot of the plane does.
enum class Tool { Select, AddPositive, AddNegative };

struct DataChoices {
    Tool tool = Tool::Select;
    /// The listings' way from the raw table is shown in place of the rows.
    bool showsCleaning = false;
    /// Rows, ascending.
    std::vector<Count> selection;

    bool operator==(const DataChoices&) const = default;
};

/// Edits and generates a Training's data. Each call is one undo step, or part of its gesture's.
class DataEditor : public QObject {
    Q_OBJECT

public:
    explicit DataEditor(Training& training);

    Training& training() const { return training_; }
    const Dataset& rows() const { return *data_; }
    const DataChoices& choices() const { return choices_; }
    const std::vector<Count>& selection() const { return choices_.selection; }
    bool isSelected(Count row) const;
    /// Rows that the data does not have are dropped from the selection.
    void setChoices(DataChoices choices);
    void select(std::vector<Count> rows);

    void add(LabelledPoint point);
    void setValue(Count row, int feature, double value);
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
    /// How the data on show was generated, if it was. An edit of the rows keeps the recipe.
    const std::optional<Recipe>& recipe() const { return recipe_; }
    void generate(const Recipe& recipe);
    /// In the order of `Generator`.
    static QStringList generatorTitles();

signals:
    /// The rows, the recipe or a choice has changed. New rows send `rowsReplaced` first.
    void changed();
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
    void edit(const QString& what, const std::function<DataPtr()>& make);
    void editOnWorker(const QString& what, std::function<DataPtr()> make,
                      std::function<Experiment(const DataPtr&)> experimentFor);

    Training& training_;
    DataPtr data_;
    DataChoices choices_;
    std::optional<Move> move_;
    std::optional<Recipe> recipe_;
    /// The recipe for each data set's `origin`, so that undoing brings back the sliders with the
    /// data.
    std::map<Count, Recipe> recipes_;
    /// The worker's last result, and the gesture that asked for it.
    std::weak_ptr<const Dataset> delivered_;
    quint64 deliveredGesture_ = 0;
    Job job_;
};

}  // namespace plab
