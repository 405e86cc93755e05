#pragma once

#include <QWidget>

#include "ui/state/analyses.h"
#include "ui/state/computation.h"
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

/// A topic that analyses the Train page's experiment. It works only while it is visible.
class AnalysisTopic : public Topic {
    Q_OBJECT

public:
    struct TitledComputation {
        AnyComputation* computation;
        QString title;
    };

    const std::vector<TitledComputation>& computations() const { return computations_; }
    /// Starts again the computations that the user cancelled.
    void resume();

protected:
    AnalysisTopic(Training& training, const Watched& choices);

    /// Asks its computations and shows what is known. Called after any change.
    virtual void refresh() = 0;
    /// Called in place of `refresh` while the outcome is held. It shows the rows, these words, and
    /// nothing that has been found out about them.
    virtual void showRowsOnly(const Prose& why) = 0;
    void refreshIfVisible();
    /// The title says what is going on while the computation is busy.
    void watch(AnyComputation& computation, const QString& title);
    /// The rows of the run on show, as the neuron sees them.
    const DataPtr& inputs() const { return training_.run().problem().mapped()->inputs(); }
    Training& training() const { return training_; }

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refreshOrHold();

    Training& training_;
    std::vector<TitledComputation> computations_;
};

}  // namespace plab
