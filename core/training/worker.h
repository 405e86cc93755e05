#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace plab {

/// A thread with a one-slot mailbox: the newest task wins. It has its own thread because Qt paints
/// through the global pool, where a busy task would freeze the window.
class Worker {
public:
    /// Must not throw, and should return soon after its token is stopped.
    using Task = std::function<void(const std::stop_token&)>;

    ~Worker();

    /// Stops the running task and replaces the waiting one. Never waits for either. Only the
    /// thread that owns the worker may call it.
    void submit(Task task);
    void cancel() { submit({}); }

private:
    void serve(const std::stop_token& closing);

    std::mutex mutex_;
    std::condition_variable_any arrived_;
    Task waiting_;
    std::stop_source running_;
    std::jthread thread_;
};

}  // namespace plab
