#pragma once

#include "ui/state/editable.h"
#include "ui/watched.h"

namespace plab {

/// All that the user chose on a page, as one value that can be read, set and undone whole.
template <class Value>
class Choices : public Watched {
public:
    using Change = std::function<void(Value&)>;

    explicit Choices(Workspace& workspace) : value_(workspace, {}, [this] { emit changed(); }) {}

    const Value& value() const { return *value_; }

    /// These make a step in the undo history. `what` completes "Undo …".
    void edit(const QString& what, const Change& change) { value_.edit(after(change), what); }
    template <class Field>
    void edit(const QString& what, Field Value::* field, const std::type_identity_t<Field>& to) {
        edit(what, [&](Value& next) { next.*field = to; });
    }

    /// These change only what is looked at, which is not worth undoing.
    void setValue(Value next) { value_.assign(std::move(next)); }
    void look(const Change& change) { setValue(after(change)); }
    template <class Field>
    void look(Field Value::* field, const std::type_identity_t<Field>& to) {
        look([&](Value& next) { next.*field = to; });
    }

private:
    Value after(const Change& change) const {
        Value next = value();
        change(next);
        return next;
    }

    Editable<Value> value_;
};

}  // namespace plab
