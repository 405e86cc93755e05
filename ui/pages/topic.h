#pragma once

#include <QWidget>

#include "ui/state/study.h"
#include "ui/state/training.h"
#include "ui/text/prose.h"

namespace plab {

/// One screen of a TopicPage.
class Topic : public QWidget {
    Q_OBJECT

public:
    /// All its words, unless it says otherwise.
    virtual QString copyText() const;
};

/// A topic that studies the Train page's experiment. It works only while it is visible.
class StudyTopic : public Topic {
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
    /// Called in place of `refresh` while the outcome is held. It shows the rows, these words, and
    /// nothing that has been found out about them.
    virtual void showRowsOnly(const Prose& why) = 0;
    void refreshIfVisible();
    /// The title says what is going on while the study is busy.
    void watch(AnyStudy& study, const QString& title);
    /// The rows of the run on show, as the neuron sees them.
    const DataPtr& inputs() const { return training_.run().problem().mapped()->inputs(); }
    Training& training() const { return training_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refreshOrHold();

    Training& training_;
    std::vector<TitledStudy> studies_;
};

}  // namespace plab
