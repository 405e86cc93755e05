#pragma once

#include <QObject>
#include <functional>

#include "core/progress.h"
#include "core/training/worker.h"
#include "ui/watched.h"

namespace plab {

template <class Result>
using Publish = std::function<void(Result)>;

/// Runs work on its own worker thread, and hands results to the window's thread. Starting again
/// cancels the earlier work, and nothing more of that is delivered.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Job() override;

    /// `work` must own what it reads. It may publish partial results; those and the value that it
    /// returns all go to `deliver`. A Fault that it throws arrives as `failed`.
    template <class Result>
    void start(std::function<Result(const Progress&, const Publish<Result>&)> work,
               Publish<Result> deliver) {
        submit([work = std::move(work), deliver = std::move(deliver)](const Progress& progress,
                                                                      const Post& post) {
            const auto delivery = [&deliver](Result result) -> Delivery {
                return [deliver, result = std::move(result)] { deliver(result); };
            };
            return delivery(
                work(progress, [&](Result result) { post(delivery(std::move(result))); }));
        });
    }
    void cancel();
    bool busy() const { return busy_; }
    /// Whether any job in the program has a result still to deliver.
    static bool anyBusy();
    /// It changes each time that the last busy job ends.
    static const Watched& allDone();

signals:
    void busyChanged(bool busy);
    void progressed(double fraction);
    void failed(const QString& message);

private:
    using Delivery = std::function<void()>;
    using Post = std::function<void(Delivery)>;

    void submit(std::function<Delivery(const Progress&, const Post&)> work);
    void setBusy(bool busy);

    quint64 generation_ = 0;
    bool busy_ = false;
    Worker worker_;
};

}  // namespace plab
