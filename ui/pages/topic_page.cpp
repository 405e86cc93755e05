#include "ui/pages/topic_page.h"

#include <QProgressBar>

#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pick_table.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/views.h"

namespace plab {

StudyTopic::StudyTopic(Training& training, const Watched& choices) : training_(training) {
    connect(&training, &Training::experimentChanged, this, &StudyTopic::refreshIfVisible);
    connect(&training, &Training::runChanged, this, &StudyTopic::refreshIfVisible);
    connect(&choices, &Watched::changed, this, &StudyTopic::refreshIfVisible);
    whenThemed(this, [this] { refreshIfVisible(); });
}

void StudyTopic::refreshIfVisible() {
    if (isVisible()) refresh();
}

void StudyTopic::watch(AnyStudy& study, const QString& title) {
    studies_.push_back({&study, title});
    connect(&study, &Watched::changed, this, &StudyTopic::refreshIfVisible);
}

void StudyTopic::resume() {
    for (const TitledStudy& each : studies_) each.study->rest();
    refresh();
}

void StudyTopic::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void StudyTopic::hideEvent(QHideEvent* /*event*/) {
    for (const TitledStudy& each : studies_) each.study->rest();
}

TopicPage::TopicPage(const QString& name, const QStringList& titles,
                     std::function<StudyTopic*(int)> make)
    : make_(std::move(make)),
      topics_(titles.size()),
      tabs_(new Segments(name, titles)),
      status_(label({})),
      progress_(new QProgressBar),
      cancel_(button("cancelWork", tr("Cancel"), tr("Stop this work and keep what is done"),
                     [this] {
                         for (const auto& each : topic_->studies()) each.study->cancel();
                     })),
      resume_(button("resumeWork", tr("Start again"), {}, [this] { topic_->resume(); })) {
    status_->setObjectName("workStatus");
    progress_->setObjectName("workProgress");
    progress_->setAccessibleName(tr("Progress"));
    progress_->setTextVisible(false);
    whenThemed(this, [this] { progress_->setFixedWidth(em(8)); });
    column({}, this)->addLayout(
        row({markView(View::Controls, tabs_), nullptr, status_, progress_, cancel_, resume_}));
    blink_.setSingleShot(true);
    blink_.setInterval(250);
    connect(&blink_, &QTimer::timeout, this, [this] {
        slow_ = true;
        showWork();
    });
}

QString TopicPage::copyText() const {
    QStringList texts;
    for (const QWidget* widget : topic_->findChildren<QWidget*>()) {
        if (const auto* prose = qobject_cast<const ProseView*>(widget)) texts << prose->text();
        if (const auto* table = qobject_cast<const PickTable*>(widget)) texts << table->text();
    }
    return texts.join('\n');
}

void TopicPage::showTopic(int index) {
    tabs_->setCurrent(index);
    if (topic_ && topic_ == topics_[index]) return;
    if (topic_) topic_->hide();
    if (!topics_[index]) {
        topics_[index] = make_(index);
        static_cast<QBoxLayout*>(layout())->addWidget(topics_[index], 1);
        for (const auto& each : topics_[index]->studies()) {
            const Job* job = &each.study->job();
            connect(job, &Job::busyChanged, this, &TopicPage::showWork);
            connect(job, &Job::progressed, this, [this, study = each.study](double fraction) {
                if (study == working_) progress_->setValue(qRound(100 * fraction));
            });
        }
    }
    topic_ = topics_[index];
    topic_->show();
    showWork();
}

void TopicPage::showWork() {
    const auto& studies = topic_->studies();
    const auto busy =
        std::ranges::find_if(studies, &AnyStudy::busy, &StudyTopic::TitledStudy::study);
    const AnyStudy* working = busy == studies.end() ? nullptr : busy->study;
    if (std::exchange(working_, working) != working) progress_->setValue(0);
    if (!working) {
        blink_.stop();
        slow_ = false;
    } else if (!slow_ && !blink_.isActive()) {
        blink_.start();
    }
    const bool cancelled = !slow_ && std::ranges::any_of(studies, &AnyStudy::cancelled,
                                                         &StudyTopic::TitledStudy::study);
    status_->setText(slow_ ? busy->title : cancelled ? tr("Cancelled before the end") : QString());
    progress_->setVisible(slow_);
    cancel_->setVisible(slow_);
    resume_->setVisible(cancelled);
}

}  // namespace plab
