#include "core/training/worker.h"

#include <utility>

namespace plab {

Worker::~Worker() {
    cancel();
}

void Worker::submit(Task task) {
    // Most workers are never used, so the thread starts with the first task.
    if (task && !thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    {
        const std::scoped_lock lock(mutex_);
        running_.request_stop();
        waiting_ = std::move(task);
    }
    arrived_.notify_one();
}

void Worker::serve(const std::stop_token& closing) {
    std::unique_lock lock(mutex_);
    while (arrived_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        running_ = {};
        const std::stop_token stop = running_.get_token();
        Task task = std::exchange(waiting_, nullptr);
        lock.unlock();
        task(stop);
        task = nullptr;
        lock.lock();
    }
}

}  // namespace plab
