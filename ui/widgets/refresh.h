#pragma once

#include <QObject>
#include <functional>
#include <initializer_list>
#include <type_traits>

#include "ui/theme.h"

namespace plab {

/// The one way that a view follows state. It calls `refresh` now, after each of the signals, and
/// after a change of theme, for as long as `view` lives.
template <class Sender>
void refreshOn(QObject* view, const std::type_identity_t<Sender>& sender,
               std::initializer_list<void (Sender::*)()> changes,
               const std::function<void()>& refresh) {
    for (const auto change : changes) QObject::connect(&sender, change, view, refresh);
    whenThemed(view, refresh);
}

template <class Sender>
void refreshOn(QObject* view, const std::type_identity_t<Sender>& sender, void (Sender::*change)(),
               const std::function<void()>& refresh) {
    refreshOn<Sender>(view, sender, {change}, refresh);
}

}  // namespace plab
