#include "ui/state/undo_history.h"

#include <QScopedValueRollback>
#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

namespace plab {

class UndoHistory::Step : public QUndoCommand {
public:
    using Changes = std::vector<std::shared_ptr<UndoableChange>>;

    Step(UndoHistory& history, const QString& what, quint64 gesture, Changes changes = {})
        : QUndoCommand(what), history_(history), gesture_(gesture), changes_(std::move(changes)) {}

    std::unique_ptr<Step> copy() const {
        return std::make_unique<Step>(history_, text(), gesture_, changes_);
    }
    quint64 gesture() const { return gesture_; }
    bool isEmpty() const { return changes_.empty(); }
    Count rowsKept() const {
        Count rows = 0;
        for (const auto& change : changes_) rows += change->rowsKept();
        return rows;
    }

    void add(const std::shared_ptr<UndoableChange>& change) {
        const auto absorbs = [&](const auto& earlier) { return earlier->absorb(*change); };
        if (std::ranges::none_of(changes_, absorbs)) changes_.push_back(change);
    }

    void undo() override {
        const QScopedValueRollback replaying(history_.replaying_, true);
        std::ranges::for_each(changes_ | std::views::reverse, &UndoableChange::undo);
        undone_ = true;
    }
    void redo() override {
        // The stack also calls this for a new step, whose changes have been made already.
        if (!std::exchange(undone_, false)) return;
        const QScopedValueRollback replaying(history_.replaying_, true);
        for (const auto& change : changes_) change->redo();
    }

    int id() const override { return 0; }
    bool mergeWith(const QUndoCommand* command) override {
        const auto& later = static_cast<const Step&>(*command);
        if (later.gesture_ != gesture_) return false;
        for (const auto& change : later.changes_) add(change);
        setObsolete(std::ranges::all_of(changes_, &UndoableChange::changesNothing));
        return true;
    }

private:
    UndoHistory& history_;
    quint64 gesture_;
    Changes changes_;
    bool undone_ = false;
};

quint64 UndoHistory::gestureForEdit() {
    if (recording_) return recording_->gesture();
    return gesture_ != 0 ? gesture_ : ++gestures_;
}

void UndoHistory::apply(const QString& what, quint64 gesture,
                        const std::shared_ptr<UndoableChange>& change) {
    // The stack cannot take a new step while it is in the middle of an old one.
    if (replaying_) return change->redo();
    record(what, gesture, [&] {
        recording_->add(change);
        change->redo();
    });
}

void UndoHistory::asOneStep(const QString& what, const std::function<void()>& edits) {
    record(what, ++gestures_, edits);
}

void UndoHistory::record(const QString& what, quint64 gesture, const std::function<void()>& edits) {
    if (recording_) return edits();
    auto step = std::make_unique<Step>(*this, what, gesture);
    {
        const QScopedValueRollback recording(recording_, step.get());
        edits();
    }
    if (step->isEmpty()) return;
    push(step.release());
    forgetStepsOverRowLimit();
}

void UndoHistory::forgetStepsOverRowLimit() {
    const auto stepAt = [this](int place) { return static_cast<const Step*>(command(place)); };
    // The newest step always stays.
    int first = count() - 1;
    if (first <= 0) return;
    Count rows = stepAt(first)->rowsKept();
    for (; first > 0; --first) {
        rows += stepAt(first - 1)->rowsKept();
        if (rows > rowLimit_) break;
    }
    if (first == 0) return;

    // A QUndoStack cannot drop its oldest steps on request, so it is filled again with the rest.
    std::vector<std::unique_ptr<Step>> kept;
    for (int place = first; place < count(); ++place) kept.push_back(stepAt(place)->copy());
    clear();
    for (std::unique_ptr<Step>& step : kept) push(step.release());
}

}  // namespace plab
