#include "ui/pages/base/topic_page.h"

#include "ui/pages/base/work_status.h"
#include "ui/panels/needs_plane.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"

namespace plab {

TopicPage::TopicPage(const QString& name, std::vector<Tab> tabs)
    : tabs_(std::move(tabs)), status_(new WorkStatus) {
    QStringList titles;
    for (const Tab& tab : tabs_) titles << tab.title;
    titles_ = new Segments(name, titles);
    connect(titles_, &Segments::chosen, this, &TopicPage::topicChosen);
    vbox({}, this)->addLayout(hbox({markPart(PagePart::Controls, titles_), nullptr, status_}));
}

Topic& TopicPage::topicOf(Tab& tab) {
    if (!tab.topic) {
        tab.topic = tab.make();
        tab.topic->hide();
        static_cast<QBoxLayout*>(layout())->addWidget(tab.topic, 1);
    }
    return *tab.topic;
}

void TopicPage::prepare() {
    if (needsPlaneOf_ && !needsPlaneOf_->hasPlane()) return;
    for (Tab& tab : tabs_)
        if (!tab.topic) layOutWhileHidden(topicOf(tab), size());
}

void TopicPage::requirePlane(Training& training) {
    needsPlaneOf_ = &training;
    for (const auto change : {&Training::experimentChanged, &Training::runChanged})
        connect(&training, change, this, [this] { showTopic(chosen_); });
}

void TopicPage::showTopic(int index) {
    chosen_ = index;
    titles_->setCurrent(index);
    const bool lacksPlane = needsPlaneOf_ && !needsPlaneOf_->hasPlane();
    if (lacksPlane && !needsPlane_)
        static_cast<QBoxLayout*>(layout())->addWidget(
            needsPlane_ = new NeedsPlaneCard(*needsPlaneOf_), 1);
    if (needsPlane_) needsPlane_->setVisible(lacksPlane);
    if (lacksPlane) {
        if (shown_) std::exchange(shown_, nullptr)->hide();
        return status_->follow(nullptr);
    }
    Tab& tab = tabs_[index];
    if (shown_ && shown_ == tab.topic) return;
    if (shown_) shown_->hide();
    shown_ = &topicOf(tab);
    shown_->show();
    status_->follow(qobject_cast<AnalysisTopic*>(shown_));
}

}  // namespace plab
