#pragma once

#include <QUndoStack>
#include <functional>
#include <memory>

#include "core/count.h"

namespace plab {

/// A change of one value, which can be made and taken back.
class UndoableChange {
public:
    virtual ~UndoableChange() = default;

    virtual void undo() = 0;
    virtual void redo() = 0;
    /// If `later` changes the same value, takes over its outcome and returns true.
    virtual bool absorb(const UndoableChange& later) = 0;
    virtual bool changesNothing() const = 0;
    /// The rows of data that stay in memory so that this change can be undone.
    virtual Count rowsKept() const = 0;
};

/// One window's undo steps. A step holds all the changes of one gesture, together with the changes
/// that they caused. The oldest steps are forgotten when there are too many, or when they keep too
/// many rows in memory.
class UndoHistory : public QUndoStack {
public:
    static constexpr int mostSteps = 200;
    /// A row of two features takes about 50 bytes. A wider row counts as several.
    static constexpr Count usualRowLimit = 20'000'000;

    UndoHistory() { setUndoLimit(mostSteps); }

    void setRowLimit(Count rows) { rowLimit_ = rows; }

    /// The edits made while a gesture lasts, such as one drag, undo together.
    void setInGesture(bool inGesture) { gesture_ = inGesture ? ++gestures_ : 0; }
    /// The number of the gesture that an edit made now belongs to. It is never 0.
    quint64 gestureForEdit();

    /// Makes the change and records it. `what` completes "Undo …".
    void apply(const QString& what, quint64 gesture, const std::shared_ptr<UndoableChange>& change);
    /// The changes that `edits` makes become one step of their own.
    void asOneStep(const QString& what, const std::function<void()>& edits);
    /// Whether a step is being undone or redone at this moment.
    bool isReplaying() const { return replaying_; }

private:
    class Step;

    // Every command on the stack must be a Step.
    using QUndoStack::beginMacro;
    using QUndoStack::endMacro;
    using QUndoStack::push;

    void record(const QString& what, quint64 gesture, const std::function<void()>& edits);
    void forgetStepsOverRowLimit();

    Count rowLimit_ = usualRowLimit;
    quint64 gestures_ = 0;
    /// The gesture in progress, or 0.
    quint64 gesture_ = 0;
    Step* recording_ = nullptr;
    bool replaying_ = false;
};

}  // namespace plab
