#include "ui/pages/train/train_page.h"

#include "ui/pages/train/chart_card.h"
#include "ui/pages/train/pin_words.h"
#include "ui/pages/train/probe_panel.h"
#include "ui/pages/train/side_by_side_view.h"
#include "ui/pages/train/step_table_card.h"
#include "ui/pages/train/test_panel.h"
#include "ui/pages/train/training_plane.h"
#include "ui/pages/train/training_strip.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/prediction_card.h"
#include "ui/panels/run_cards.h"
#include "ui/panels/settings_panels.h"
#include "ui/panels/step_card.h"
#include "ui/panels/transport.h"
#include "ui/plots/timeline.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

TrainPage::TrainPage(Lab& lab) : lab_(lab), training_(lab.training), sideBySide_(lab.sideBySide) {
    vbox({}, this);
    refreshOn(this, {{sideBySide_, &SideBySide::changed}}, [this] { showChosenLayout(); });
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

void TrainPage::prepare() {
    if (pair_) return;
    pair_ = pairLayout();
    pair_->hide();
    layout()->addWidget(pair_);
    layOutWhileHidden(*pair_, size());
}

QWidget* TrainPage::sideBySideButton() {
    QPushButton* toggle = button("sideBySide", tr("Side by side"),
                                 tr("Show both sets of listings at once, epoch by epoch"),
                                 [this] { sideBySide_.setOn(!sideBySide_.isOn()); });
    toggle->setCheckable(true);
    QWidget* holder = boxed(hbox({toggle}));
    refreshOn(toggle, {{sideBySide_, &SideBySide::changed}}, [this, toggle] {
        toggle->setVisible(sideBySide_.isOffered());
        toggle->setChecked(sideBySide_.isOn());
    });

    return holder;
}

QWidget* TrainPage::singleLayout() {
    auto* step = new StepCard(training_);
    // Fixed shares of the column keep the cards still while their text changes.
    constexpr int chartShare = 6;
    constexpr int summaryShare = 5;
    constexpr int sumsShare = 7;
    constexpr int sumsAndTriangleShare = 14;
    QVBoxLayout* cards = vbox({step, stretched(new ChartCard(lab_.train), chartShare), pinCard(),
                               RunCards::outcome(training_)});
    refreshOn(step, {{training_, &Training::frameChanged}}, [this, step] {
        const int stepShare = training_.hasPlane() ? sumsAndTriangleShare : sumsShare;
        stretched(step, step->tellsStep() ? stepShare : summaryShare);
    });
    cards->addStretch();
    auto* whole = new QWidget;
    layOutPage(whole, SettingsPanels::below(dataSections(), training_), mainViews(),
               withPrediction(training_, boxed(cards)), new Transport(training_));
    return whole;
}

QWidget* TrainPage::dataSections() {
    QVBoxLayout* sections = vbox({new DataPanel(training_, sideBySideButton())});
    QWidget* holder = boxed(sections);
    // Most runs need neither of these panels, so each is made when it is first needed.
    const auto refresh = [this, holder, sections] {
        sections->setSpacing(em(0.9));
        if (lab_.train.value().probe && !holder->findChild<ProbePanel*>())
            sections->addWidget(new ProbePanel(lab_.train));
        if (training_.settings().test.isOn() && !holder->findChild<TestPanel*>())
            sections->addWidget(new TestPanel(lab_.testRows));
    };
    refreshOn(holder, {lab_.train, {training_, &Training::experimentChanged}}, refresh);
    return holder;
}

QWidget* TrainPage::mainViews() {
    auto* plane = new TrainingPlane(lab_.train);
    QVBoxLayout* views = vbox();
    QWidget* holder = boxed(views);
    views->addWidget(plane, 1);
    const auto refresh = [this, holder, views, plane] {
        const bool hasPlane = training_.run().data().features() == 2;
        const bool listsSteps = lab_.train.value().stepTable.has_value();
        auto* strip = holder->findChild<TrainingStrip*>({}, Qt::FindDirectChildrenOnly);
        auto* steps = holder->findChild<StepTableCard*>({}, Qt::FindDirectChildrenOnly);
        if (!hasPlane && !strip) views->insertWidget(0, strip = new TrainingStrip(lab_.train), 1);
        if (listsSteps && !steps) views->addWidget(steps = new StepTableCard(lab_.train));
        plane->setVisible(hasPlane);
        if (strip) strip->setHidden(hasPlane);
        if (steps) steps->setVisible(listsSteps);
    };
    refreshOn(holder, {lab_.train, {training_, &Training::runChanged}}, refresh);
    return holder;
}

QWidget* TrainPage::pinCard() {
    auto* words = new ProseView("pinned");
    QPushButton* unpin = withLook(
        Look::Quiet, button("unpin", tr("Unpin"), {}, [this] { lab_.train.setPinned(false); }));
    QHBoxLayout* line =
        hbox({stretched(words), markPart(PagePart::Buttons, boxed(vbox({unpin, nullptr})))});
    auto* card = new Card({boxed(line)});
    const auto refresh = [this, words, card] {
        const RunPtr pinned = lab_.train.pinnedRun();
        setShown(*card, pinned != nullptr);
        if (pinned) words->setProse(PinWords::card(*pinned, training_.experiment()));
    };
    refreshOn(card, {lab_.train, {training_, &Training::experimentChanged}}, refresh);
    return card;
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
    auto* transport = new Transport(sideBySide_.player(), lab_.workspace.actions());
    refreshOn(transport, {{sideBySide_, &SideBySide::changed}},
              [transport] { transport->timeline().setHistogram({}); });
    auto* whole = new QWidget;
    layOutPage(whole, SettingsPanels::below(boxed(vbox({title, about})), training_), pairView_,
               nullptr, transport);
    return whole;
}

}  // namespace plab
