#include "ui/pages/train/train_page.h"

#include "ui/pages/train/side_by_side_view.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/prediction_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/settings_panels.h"
#include "ui/panels/step_card.h"
#include "ui/panels/training_plane.h"
#include "ui/panels/transport.h"
#include "ui/plots/timeline.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/refresh.h"

namespace plab {

TrainPage::TrainPage(Training& training, SideBySide& sideBySide)
    : training_(training), sideBySide_(sideBySide) {
    vbox({}, this);
    connect(&sideBySide, &SideBySide::changed, this, &TrainPage::showChosenLayout);
    showChosenLayout();
}

QString TrainPage::copyText() const {
    return sideBySide_.isOn() ? pairView_->copyText() : StepCard::plainStep(training_);
}

void TrainPage::showChosenLayout() {
    QWidget*& chosen = sideBySide_.isOn() ? pair_ : single_;
    if (QWidget* other = sideBySide_.isOn() ? single_ : pair_) other->hide();
    if (!chosen) {
        chosen = sideBySide_.isOn() ? pairLayout() : singleLayout();
        layout()->addWidget(chosen);
    }
    chosen->show();
}

QWidget* TrainPage::sideBySideButton() {
    QPushButton* toggle = button("sideBySide", tr("Side by side"),
                                 tr("Show both sets of listings at once, epoch by epoch"),
                                 [this] { sideBySide_.setOn(!sideBySide_.isOn()); });
    toggle->setCheckable(true);
    QWidget* holder = boxed(hbox({toggle}));
    refreshOn(toggle, sideBySide_, &SideBySide::changed, [this, toggle] {
        toggle->setVisible(sideBySide_.isOffered());
        toggle->setChecked(sideBySide_.isOn());
    });

    return holder;
}

QWidget* TrainPage::singleLayout() {
    auto* step = new StepCard(training_);
    QVBoxLayout* cards = vbox({step, RunCards::chart(training_), RunCards::outcome(training_)});
    // High enough for the longest text of its kind, so that the cards below stay put.
    const auto shareRoom = [step, cards](bool tellsSteps) {
        step->setMinimumHeight(em(tellsSteps ? 20 : 18.5));
        cards->setStretch(0, tellsSteps ? 7 : 0);
    };
    connect(step, &StepCard::tellsSteps, cards, shareRoom);
    shareRoom(training_.moment().visit.has_value());
    cards->setStretch(1, 3);
    cards->addStretch();
    auto* plane = new TrainingPlane(training_);
    auto* whole = new QWidget;
    layOutPage(whole,
               SettingsPanels::below(new DataPanel(training_, sideBySideButton()), training_),
               plane, withPrediction(training_, boxed(cards)), new Transport(training_));
    return whole;
}

QWidget* TrainPage::pairLayout() {
    auto* about = new ProseView("sideBySideAbout");
    whenThemed(about, [about] {
        about->setProse(
            {{{muted(tr("Left: the listings priced no higher than their reference. Right: all of "
                        "them, with the baits that are too dear."))}}});
    });
    QWidget* title = boxed(hbox({heading(tr("Data")), nullptr, sideBySideButton()}));
    pairView_ = new SideBySideView(sideBySide_);
    auto* transport = new Transport(sideBySide_.player());
    connect(&sideBySide_, &SideBySide::changed, transport,
            [transport] { transport->timeline().setHistogram({}); });
    auto* whole = new QWidget;
    layOutPage(whole, SettingsPanels::below(boxed(vbox({title, about})), training_), pairView_,
               nullptr, transport);
    return whole;
}

}  // namespace plab
