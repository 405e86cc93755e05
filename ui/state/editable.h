#pragma once

#include <functional>

#include "ui/state/workspace.h"

namespace plab {

/// A value whose edits can be undone, one step for each gesture.
template <class Value>
class Editable {
public:
    /// The rows of data that `before` holds and `after` does not.
    using RowsReplaced = Count (*)(const Value& before, const Value& after);

    Editable(Workspace& workspace, Value value, std::function<void()> onChange,
             RowsReplaced rowsReplaced = nullptr)
        : history_(workspace.history()),
          value_(std::move(value)),
          onChange_(std::move(onChange)),
          rowsReplaced_(rowsReplaced) {}
    Editable(const Editable&) = delete;
    Editable& operator=(const Editable&) = delete;

    const Value& operator*() const { return value_; }
    const Value* operator->() const { return &value_; }

    /// `what` completes "Undo …".
    void edit(Value next, const QString& what) {
        if (next == value_) return;
        lastGesture_ = history_.gestureForEdit();
        lastWhat_ = what;
        amend(std::move(next));
    }

    /// Changes the outcome of the last edit. If that brings back the value before it, the edit
    /// leaves the history.
    void amend(Value next) {
        history_.apply(lastWhat_, lastGesture_, std::make_shared<Change>(*this, std::move(next)));
    }

    /// Changes the value and leaves no step in the history.
    void assign(Value value) {
        value_ = std::move(value);
        onChange_();
    }

private:
    class Change : public UndoableChange {
    public:
        Change(Editable& target, Value next)
            : target_(target), before_(target.value_), after_(std::move(next)) {}

        void undo() override { target_.assign(before_); }
        void redo() override { target_.assign(after_); }
        bool absorb(const UndoableChange& change) override {
            const auto* later = dynamic_cast<const Change*>(&change);
            if (!later || &later->target_ != &target_) return false;
            after_ = later->after_;
            return true;
        }
        bool changesNothing() const override { return after_ == before_; }
        Count rowsKept() const override {
            return target_.rowsReplaced_ ? target_.rowsReplaced_(before_, after_) : 0;
        }

    private:
        Editable& target_;
        Value before_;
        Value after_;
    };

    UndoHistory& history_;
    Value value_;
    std::function<void()> onChange_;
    RowsReplaced rowsReplaced_;
    quint64 lastGesture_ = 0;
    QString lastWhat_;
};

}  // namespace plab
