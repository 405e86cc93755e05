#include "ui/state/job.h"

#include "core/fault.h"
#include "ui/text/fault_text.h"

namespace plab {
namespace {

int busyJobs = 0;
Watched idleSignal;

}  // namespace

Job::~Job() {
    busyJobs -= busy_;
}

bool Job::anyBusy() {
    return busyJobs > 0;
}

const Watched& Job::allDone() {
    return idleSignal;
}

void Job::cancel() {
    ++generation_;
    worker_.cancel();
    setBusy(false);
}

void Job::submit(std::function<Delivery(const Progress&, const Post&)> work) {
    const Post post = [this, generation = ++generation_](Delivery delivery) {
        const auto deliverIfCurrent = [this, generation, delivery = std::move(delivery)] {
            if (generation == generation_) delivery();
        };
        QMetaObject::invokeMethod(this, deliverIfCurrent, Qt::QueuedConnection);
    };
    worker_.submit([this, post, work = std::move(work)](const std::stop_token& stop) {
        double reported = 0;
        const auto watcher = [&](double fraction) {
            if (std::abs(fraction - reported) < 0.01) return;
            reported = fraction;
            post([this, fraction] { emit progressed(fraction); });
        };
        Delivery last;
        try {
            last = work({stop, watcher}, post);
        } catch (const Cancelled&) {
            return;
        } catch (const Fault& fault) {
            last = [this, fault] { emit failed(withoutOptions(faultText(fault))); };
        } catch (const std::bad_alloc&) {
            last = [this] { emit failed(faultText(Fault(FaultCode::OutOfMemory))); };
        }
        post([this, last = std::move(last)] {
            setBusy(false);
            last();
        });
    });
    setBusy(true);
}

void Job::setBusy(bool busy) {
    if (busy == busy_) return;
    busy_ = busy;
    busyJobs += busy ? 1 : -1;
    if (busyJobs == 0) emit idleSignal.changed();
    emit busyChanged(busy);
}

}  // namespace plab
