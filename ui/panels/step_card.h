#pragma once

#include "ui/state/training.h"
#include "ui/widgets/parts.h"

namespace plab {

class CorrectionTriangle;
class ProseView;

/// Tells the moment on show: the arithmetic of a step and why it helps, or how an epoch is going.
class StepCard : public Card {
    Q_OBJECT

public:
    explicit StepCard(Training& training);

    /// The playhead's step as plain text.
    static QString plainStep(const Training& training);
    /// Whether it is telling a single step, which needs room for the triangle.
    bool tellsStep() const;

private:
    QWidget* introduction();
    void refresh();

    Training& training_;
    QWidget* introduction_;
    ProseView* working_;
    CorrectionTriangle* triangle_;
    ProseView* effect_;
};

}  // namespace plab
