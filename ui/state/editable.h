#pragma once

#include <functional>

#include "ui/state/workspace.h"

namespace plab {

/// A value whose edits can be undone, one entry for each gesture.
template <class Value>
class Editable {
public:
    Editable(Workspace& workspace, Value value, std::function<void()> onChange)
        : workspace_(workspace), value_(std::move(value)), onChange_(std::move(onChange)) {}
    Editable(const Editable&) = delete;
    Editable& operator=(const Editable&) = delete;

    const Value& operator*() const { return value_; }
    const Value* operator->() const { return &value_; }

    /// `what` completes "Undo …".
    void edit(Value next, const QString& what) {
        if (next == value_) return;
        lastGesture_ = workspace_.gestureForEdit();
        lastWhat_ = what;
        amend(std::move(next));
    }

    /// Changes the outcome of the last edit. If that brings back the value before it, the edit
    /// leaves the history.
    void amend(Value next) { workspace_.history().push(new Change(*this, std::move(next))); }

    /// Changes the value and leaves no entry in the history.
    void assign(const Value& value) {
        value_ = value;
        onChange_();
    }

private:
    class Change : public QUndoCommand {
    public:
        Change(Editable& target, Value next)
            : QUndoCommand(target.lastWhat_),
              target_(target),
              gesture_(target.lastGesture_),
              before_(target.value_),
              after_(std::move(next)) {}

        void undo() override { target_.assign(before_); }
        void redo() override { target_.assign(after_); }
        int id() const override { return 0; }
        bool mergeWith(const QUndoCommand* command) override {
            const auto* later = dynamic_cast<const Change*>(command);
            if (!later || &later->target_ != &target_ || later->gesture_ != gesture_) return false;
            after_ = later->after_;
            setObsolete(after_ == before_);
            return true;
        }

    private:
        Editable& target_;
        quint64 gesture_;
        Value before_;
        Value after_;
    };

    Workspace& workspace_;
    Value value_;
    std::function<void()> onChange_;
    quint64 lastGesture_ = 0;
    QString lastWhat_;
};

}  // namespace plab
