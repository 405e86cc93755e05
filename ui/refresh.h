#pragma once

#include <functional>

#include "ui/theme.h"

namespace plab {

/// One signal of one object.
class Signal {
public:
    template <class Sender>
    Signal(const std::type_identity_t<Sender>& sender, void (Sender::*signal)())
        : connect([&sender, signal](QObject* view, const std::function<void()>& slot) {
              QObject::connect(&sender, signal, view, slot);
          }) {}
    Signal(const Watched& sender) : Signal(sender, &Watched::changed) {}

    std::function<void(QObject* view, const std::function<void()>& slot)> connect;
};

/// The one way that a view follows state. It calls `refresh` now, after each of the signals, and
/// after a change of theme, for as long as `view` lives.
inline void refreshOn(QObject* view, std::initializer_list<Signal> changes,
                      const std::function<void()>& refresh) {
    for (const Signal& change : changes) change.connect(view, refresh);
    QObject::connect(&themeChanges(), &Watched::changed, view, refresh);
    refresh();
}

/// For what follows the theme alone.
inline void whenThemed(QObject* view, const std::function<void()>& restyle) {
    refreshOn(view, {}, restyle);
}

}  // namespace plab
