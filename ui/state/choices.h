#pragma once

#include "ui/state/editable.h"
#include "ui/state/watched.h"

namespace plab {

/// All that the user chose on a page, as one value that can be read, set and undone whole.
template <class Value>
class Choices : public Watched {
public:
    explicit Choices(Workspace& workspace) : value_(workspace, {}, [this] { emit changed(); }) {}

    const Value& value() const { return *value_; }
    /// `what` completes "Undo …".
    void set(Value next, const QString& what) { value_.edit(std::move(next), what); }

    template <class Field>
    void set(Field Value::*field, const std::type_identity_t<Field>& to, const QString& what) {
        Value next = value();
        next.*field = to;
        set(std::move(next), what);
    }

    /// A change of what is looked at, which is not worth undoing.
    template <class Field>
    void look(Field Value::*field, const std::type_identity_t<Field>& to) {
        Value next = value();
        next.*field = to;
        value_.assign(next);
    }

private:
    Editable<Value> value_;
};

}  // namespace plab
