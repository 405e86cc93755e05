#include "ui/pages/base/work_status.h"

#include <QProgressBar>

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

WorkStatus::WorkStatus()
    : doing_(textLabel({})),
      progress_(new QProgressBar),
      cancel_(button("cancelWork", tr("Cancel"), tr("Stop this work and keep what is done"),
                     [this] {
                         for (const auto& each : topic_->computations()) each.computation->cancel();
                     })),
      resume_(button("resumeWork", tr("Start again"), {}, [this] { topic_->resume(); })) {
    doing_->setObjectName("workStatus");
    progress_->setObjectName("workProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    whenThemed(this, [this] { progress_->setFixedWidth(em(8)); });
    hbox({doing_, progress_, cancel_, resume_}, this);
    blink_.setSingleShot(true);
    blink_.setInterval(250);
    connect(&blink_, &QTimer::timeout, this, [this] {
        slow_ = true;
        refresh();
    });
}

void WorkStatus::follow(AnalysisTopic* topic) {
    topic_ = topic;
    listener_ = std::make_unique<QObject>();
    if (!topic) {
        blink_.stop();
        return hide();
    }
    for (const auto& each : topic->computations()) {
        const Job* job = &each.computation->job();
        connect(job, &Job::busyChanged, listener_.get(), [this] { refresh(); });
        connect(job, &Job::progressed, listener_.get(),
                [this, computation = each.computation](double fraction) {
                    if (computation == working_) progress_->setValue(qRound(100 * fraction));
                });
    }
    refresh();
}

void WorkStatus::refresh() {
    const auto& computations = topic_->computations();
    const auto busy = std::ranges::find_if(computations, &AnyComputation::busy,
                                           &AnalysisTopic::TitledComputation::computation);
    const AnyComputation* working = busy == computations.end() ? nullptr : busy->computation;
    if (std::exchange(working_, working) != working) progress_->setValue(0);
    if (!working) {
        blink_.stop();
        slow_ = false;
    } else if (!slow_ && !blink_.isActive()) {
        blink_.start();
    }
    const bool cancelled =
        !slow_ && std::ranges::any_of(computations, &AnyComputation::cancelled,
                                      &AnalysisTopic::TitledComputation::computation);
    doing_->setText(slow_ ? busy->title : tr("Cancelled before the end"));
    progress_->setVisible(slow_);
    cancel_->setVisible(slow_);
    resume_->setVisible(cancelled);
    setVisible(slow_ || cancelled);
}

}  // namespace plab
