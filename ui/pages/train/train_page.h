#pragma once

#include "ui/pages/base/page.h"
#include "ui/state/lab.h"
#include "ui/state/side_by_side.h"

namespace plab {

class SideBySideView;

/// The rule, step by step: on one data set, or on both sets of listings side by side.
class TrainPage : public Page {
    Q_OBJECT

public:
    explicit TrainPage(Lab& lab);

    Player* player() override {
        return sideBySide_.isOn() ? &sideBySide_.player() : &training_.player();
    }
    Prediction* prediction() override {
        return sideBySide_.isOn() ? nullptr : &training_.prediction();
    }
    void prepare() override;
    QString copyText() const override;

private:
    QWidget* singleLayout();
    QWidget* dataSections();
    QWidget* mainViews();
    QWidget* pinCard();
    QWidget* pairLayout();
    QWidget* sideBySideButton();
    void showChosenLayout();

    Lab& lab_;
    Training& training_;
    SideBySide& sideBySide_;
    /// Each is made when it is first needed.
    QWidget* single_ = nullptr;
    QWidget* pair_ = nullptr;
    SideBySideView* pairView_ = nullptr;
};

}  // namespace plab
