#include "ui/state/data_editor.h"

#include <numeric>

#include "core/data/edits.h"
#include "core/decimal.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

DataPtr generatedAs(const QString& title, const GeneratorSettings& generatorSettings) {
    const DataPtr rows = generatorSettings.generate();
    DataNames names = rows->names();
    names.title = title.toStdString();
    return renamed(*rows, std::move(names));
}

}  // namespace

DataEditor::DataEditor(Training& training)
    : Choices(training.workspace()), training_(training), data_(training.experiment().data) {
    // A scene, or undoing one, may select rows that this data does not have.
    connect(this, &Watched::changed, this, [this] {
        if (!selection().empty() && selection().back() >= data_->size()) select(selection());
    });
    connect(&training, &Training::experimentChanged, this, &DataEditor::follow);
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        follow();
        emit training_.workspace().notice(message);
    });
}

void DataEditor::follow() {
    const DataPtr before = std::exchange(data_, training_.experiment().data);
    if (data_ != before && data_ != delivered_.lock()) {
        // Someone else changed the data, so work on the old rows is void.
        job_.cancel();
        move_.reset();
        deliveredGesture_ = 0;
    }
    if (data_->names().lineage != before->names().lineage || data_->size() != before->size()) {
        const QSignalBlocker quiet(this);
        select({});
    }
    if (!job_.busy()) {
        const auto found = settingsByLineage_.find(data_->names().lineage);
        generatorSettings_ =
            found == settingsByLineage_.end() ? std::nullopt : std::optional(found->second);
    }
    if (data_ != before) emit rowsReplaced();
    emit changed();
}

bool DataEditor::isSelected(Count row) const {
    return std::ranges::binary_search(selection(), row);
}

void DataEditor::select(std::vector<Count> rows) {
    std::erase_if(rows, [this](Count row) { return row < 0 || row >= data_->size(); });
    if (!std::ranges::is_sorted(rows)) std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    if (rows != selection()) setValue({value().tool, value().tab, std::move(rows)});
}

void DataEditor::editRows(const QString& what, const std::function<DataPtr()>& make) {
    try {
        training_.edit({make(), training_.settings()}, what);
    } catch (const std::bad_alloc&) {
        emit training_.workspace().notice(faultText(Fault(FaultCode::OutOfMemory)));
    } catch (const Fault& fault) {
        emit training_.workspace().notice(faultText(fault));
    }
}

void DataEditor::editOnWorker(const QString& what, std::function<DataPtr()> make,
                              std::function<Experiment(const DataPtr&)> experimentFor) {
    job_.start<DataPtr>(
        [make = std::move(make)](const Progress&, const Publish<DataPtr>&) { return make(); },
        [this, what, experimentFor = std::move(experimentFor),
         gesture = training_.workspace().history().gestureForEdit()](const DataPtr& next) {
            if (next == data_) return;
            delivered_ = next;
            // The last result may come after the gesture has ended, and still belongs to it.
            if (std::exchange(deliveredGesture_, gesture) == gesture) {
                training_.amend(experimentFor(next));
            } else {
                training_.edit(experimentFor(next), what);
            }
        });
    emit changed();
}

void DataEditor::add(LabelledPoint point) {
    const Count row = data_->size();
    editRows(tr("new row"), [&] { return addPoint(data_, point); });
    select({row});
}

void DataEditor::setCellValue(Count row, int feature, double value) {
    Q_ASSERT(row >= 0 && row < data_->size());
    if (data_->at(row, feature) == value) return;
    editRows(tr("change of a value"), [&] { return setCell(data_, row, feature, value); });
}

void DataEditor::setTypedCell(std::optional<TypedCell> cell) {
    typed_ = cell;
    emit typed();
}

DataPtr DataEditor::rowsAsTyped() const {
    const bool changes = typed_ && typed_->row < data_->size() &&
                         typed_->feature < data_->features() &&
                         data_->at(typed_->row, typed_->feature) != typed_->value;
    return changes ? setCell(data_, typed_->row, typed_->feature, typed_->value) : nullptr;
}

void DataEditor::rename(const std::function<void(DataNames&)>& change) {
    editRows(tr("change of a name"), [&] { return renameData(data_, change); });
}

void DataEditor::relabelSelection() {
    if (selection().empty()) return;
    editRows(tr("change of class"), [this] {
        return relabelRows(data_, selection(), -data_->label(selection().front()));
    });
}

void DataEditor::deleteSelection() {
    if (selection().empty()) return;
    editRows(tr("deletion of rows"), [this] { return deleteRows(data_, selection()); });
}

void DataEditor::placeSelection(Count place) {
    std::vector<Count> placed(selection().size());
    place = std::clamp<Count>(place, 0, data_->size() - std::ssize(placed));
    std::ranges::iota(placed, place);
    if (placed == selection()) return;
    // `place` counts the other rows alone, and the edit counts all.
    Count before = place;
    for (const Count row : selection()) before += row <= before;
    editRows(tr("change of order"), [&] { return reorderRows(data_, selection(), before); });
    select(std::move(placed));
}

void DataEditor::beginMove() {
    training_.workspace().setInGesture(true);
    move_ = Move{data_};
}

void DataEditor::moveTo(Count grabbed, QPointF target, QPoint places) {
    if (!move_ || selection().empty()) return;
    const QPointF by(roundToPlaces(target.x() - move_->from->at(grabbed, 0), places.x()),
                     roundToPlaces(target.y() - move_->from->at(grabbed, 1), places.y()));
    move_->by = by;
    editOnWorker(
        tr("move of rows"),
        [from = move_->from, moved = selection(), target, by] {
            if (by.x() == 0 && by.y() == 0) return from;
            // A group keeps its shape, so only a single row can land on the round numbers.
            if (moved.size() > 1) return moveRows(from, moved, by.x(), by.y());
            return setCell(setCell(from, moved[0], 0, target.x()), moved[0], 1, target.y());
        },
        [this](const DataPtr& next) { return Experiment{next, training_.settings()}; });
}

void DataEditor::endMove() {
    training_.workspace().setInGesture(false);
    move_.reset();
    emit changed();
}

QPointF DataEditor::placeOf(Count row) const {
    if (!move_ || !job_.busy()) return {data_->at(row, 0), data_->at(row, 1)};
    return QPointF(move_->from->at(row, 0), move_->from->at(row, 1)) + move_->by;
}

void DataEditor::startEmpty() {
    training_.open(defaultExperiment(makePlaneData({})));
    setValue({.tool = Tool::AddPositive});
}

QStringList DataEditor::generatorTitles() {
    return {tr("A market of listings"), tr("Two blobs"), tr("Circles"), tr("Moons"),
            tr("Pictures of letters")};
}

void DataEditor::generate(const GeneratorSettings& generatorSettings) {
    if (generatorSettings == generatorSettings_) return;
    const bool sameKind =
        generatorSettings_ && generatorSettings_->generator == generatorSettings.generator;
    generatorSettings_ = generatorSettings;
    editOnWorker(tr("generated data"),
                 std::bind_front(generatedAs,
                                 generatorTitles()[static_cast<int>(generatorSettings.generator)],
                                 generatorSettings),
                 [this, generatorSettings, sameKind](const DataPtr& next) {
                     settingsByLineage_[next->names().lineage] = generatorSettings;
                     // A slider changes the data alone, so that its effect on the run is plain.
                     if (sameKind && next->names().subject == data_->names().subject &&
                         next->features() == data_->features()) {
                         Settings settings = training_.settings();
                         if (settings.test.isFreshSample)
                             settings.test.data = generatorSettings.freshSample(settings.test.seed);
                         return Experiment{next, settings};
                     }
                     training_.player().seek(Playhead::start());
                     return defaultExperiment(next);
                 });
}

}  // namespace plab
