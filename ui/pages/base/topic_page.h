#pragma once

#include "ui/pages/base/page.h"
#include "ui/pages/base/topic.h"
#include "ui/state/choices.h"

namespace plab {

class Segments;
class WorkStatus;

/// A page that shows one topic at a time, and makes each when it is first needed.
class TopicPage : public Page {
    Q_OBJECT

public:
    struct Tab {
        QString title;
        std::function<Topic*()> make;
        Topic* topic = nullptr;
    };

    /// The tabs are named `name` + their index.
    TopicPage(const QString& name, std::vector<Tab> tabs);

    void prepare() override;
    QString copyText() const override { return shown_ ? shown_->copyText() : QString(); }

signals:
    /// By the user. The page's state decides, and calls `showTopic`.
    void topicChosen(int index);

protected:
    void showTopic(int index);
    /// While the Training has no plane, the page says so in place of its topics. Call it before
    /// `follow`.
    void requirePlane(Training& training);

    /// Ties the tabs to the value's `topic`, an enumeration in the order of the tabs.
    template <class Value>
    void follow(Choices<Value>& state) {
        const auto showChosen = [this, &state] {
            showTopic(static_cast<int>(state.value().topic));
        };
        connect(&state, &Watched::changed, this, showChosen);
        connect(this, &TopicPage::topicChosen, this, [&state](int index) {
            state.look(&Value::topic, static_cast<decltype(Value::topic)>(index));
        });
        showChosen();
    }

private:
    Topic& topicOf(Tab& tab);

    std::vector<Tab> tabs_;
    Topic* shown_ = nullptr;
    int chosen_ = -1;
    Training* needsPlaneOf_ = nullptr;
    QWidget* needsPlane_ = nullptr;
    Segments* titles_;
    WorkStatus* status_;
};

}  // namespace plab
