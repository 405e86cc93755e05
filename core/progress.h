#pragma once

#include <exception>
#include <functional>
#include <stop_token>

namespace plab {

/// Unwinds a job whose result nobody wants any more.
struct Cancelled : std::exception {};

/// Lets a long job be watched and cancelled. The default does neither.
struct Progress {
    std::stop_token stop;
    std::function<void(double fraction)> watcher;

    void throwIfCancelled() const {
        if (stop.stop_requested()) throw Cancelled{};
    }
    void report(double fraction) const {
        throwIfCancelled();
        if (watcher) watcher(fraction);
    }
};

}  // namespace plab
