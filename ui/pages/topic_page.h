#pragma once

#include <QTimer>

#include "ui/pages/page.h"
#include "ui/state/choices.h"
#include "ui/state/study.h"
#include "ui/state/training.h"
#include "ui/widgets/segments.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace plab {

/// One screen of a TopicPage. It works only while it is visible.
class StudyTopic : public QWidget {
    Q_OBJECT

public:
    struct TitledStudy {
        AnyStudy* study;
        QString title;
    };

    const std::vector<TitledStudy>& studies() const { return studies_; }
    /// Takes up the studies that the user cancelled.
    void resume();

protected:
    StudyTopic(Training& training, const Watched& choices);

    /// Asks its studies and shows what is known. Called after any change.
    virtual void refresh() = 0;
    void refreshIfVisible();
    /// The title says what is going on while the study is busy.
    void watch(AnyStudy& study, const QString& title);
    Training& training() const { return training_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Training& training_;
    std::vector<TitledStudy> studies_;
};

/// A page that shows one topic at a time, with the progress of its slow work beside the tabs.
class TopicPage : public Page {
    Q_OBJECT

public:
    /// The tabs are named `name` + their index.
    TopicPage(const QString& name, const QStringList& titles, std::function<StudyTopic*(int)> make);

    /// The words of the topic on show.
    QString copyText() const override;

protected:
    /// Ties the tabs to the value's `topic`, an enumeration in the order of the titles.
    template <class Value>
    void follow(Choices<Value>& state) {
        const auto showChosen = [this, &state] {
            showTopic(static_cast<int>(state.value().topic));
        };
        connect(&state, &Watched::changed, this, showChosen);
        connect(tabs_, &Segments::chosen, this, [&state](int index) {
            state.set(&Value::topic, static_cast<decltype(Value::topic)>(index),
                      tr("change of topic"));
        });
        showChosen();
    }

private:
    void showTopic(int index);
    void showWork();

    std::function<StudyTopic*(int)> make_;
    std::vector<StudyTopic*> topics_;
    StudyTopic* topic_ = nullptr;
    Segments* tabs_;
    QLabel* status_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* resume_;
    /// Work that ends within a blink shows no progress bar, which would only flicker.
    QTimer blink_;
    bool slow_ = false;
    const AnyStudy* working_ = nullptr;
};

}  // namespace plab
