#pragma once

#include <QString>
#include <functional>

namespace plab {

/// Keeps the desktop from blanking or locking the screen for as long as it lives. On a desktop that
/// offers no way to ask for that, it does nothing.
class ScreenSaverInhibitor {
public:
    /// The desktop may show `reason` to the user.
    explicit ScreenSaverInhibitor(const QString& reason);
    ~ScreenSaverInhibitor() { release_(); }
    ScreenSaverInhibitor(const ScreenSaverInhibitor&) = delete;
    ScreenSaverInhibitor& operator=(const ScreenSaverInhibitor&) = delete;

private:
    std::function<void()> release_ = [] {};
};

}  // namespace plab
