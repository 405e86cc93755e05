#include "ui/pages/gates/network_topic.h"

#include "ui/pages/base/page.h"
#include "ui/pages/gates/gate_content.h"
#include "ui/panels/needs_plane.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/transport.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/timeline.h"
#include "ui/refresh.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

NetworkTopic::NetworkTopic(Gates& gates)
    : GatesTopic(gates),
      plane_(new PlaneCard),
      moment_((new ProseView("networkMoment"))->growing()),
      chart_(new EpochChart),
      outcome_(new ProseView("networkOutcome")) {
    Player& player = gates.networkPlayer();
    chart_->setAccessibleName(tr("Loss"));
    auto* chartCard =
        new Card({heading(tr("Loss: how far off the answers are")), stretched(chart_)});
    QVBoxLayout* words = vbox({markPart(PagePart::Step, new Card({moment_})),
                               markPart(PagePart::Chart, stretched(chartCard)),
                               markPart(PagePart::Outcome, new Card({outcome_}))});
    words->addStretch();
    auto* transport = new Transport(player, gates.workspace().actions());
    auto* needsPlane = new NeedsPlaneCard(gates.trainPage());
    layOutPage(this, controls(), boxed(vbox({plane_, needsPlane})), boxed(words), transport);
    const auto choosePlane = [this, needsPlane] {
        const bool hasPlane = this->gates().networkData()->features() == 2;
        plane_->setVisible(hasPlane);
        needsPlane->setHidden(hasPlane);
    };
    refreshOn(this, {gates, {gates.trainPage(), &Training::experimentChanged}}, choosePlane);

    connect(chart_, &EpochChart::epochChosen, &player,
            [&player](Count epoch) { player.seek({Unit::Epoch, epoch}); });
    const Signal trained(gates, &Gates::networkRunChanged);
    refreshOn(this, {trained}, [this, transport] {
        transport->timeline().setHistogram({});
        showLosses();
    });
    refreshOn(this,
              {trained,
               {player, &Player::frameChanged},
               {gates.workspace(), &Workspace::outcomeHoldingChanged},
               {gates, &Gates::networkWrongRowsCounted}},
              [this] { showEpoch(); });
}

QString NetworkTopic::copyText() const {
    return moment_->text() + '\n' + outcome_->text();
}

void NetworkTopic::showEvent(QShowEvent* /*event*/) {
    gates().setNetworkWatched(true);
}

void NetworkTopic::hideEvent(QHideEvent* /*event*/) {
    gates().setNetworkWatched(false);
}

template <typename Whole>
QWidget* NetworkTopic::wholeSlider(const char* name, const QString& title, const Stops& stops,
                                   Whole NetworkSettings::* setting, Count low, Count high) {
    auto* slider = new NumberSlider(gates().workspace(), name, title, stops);
    connect(slider, &NumberSlider::edited, this, [this, setting, low, high](double value) {
        if (value != std::floor(value) || value < low || value > high) {
            emit gates().workspace().notice(
                tr("Enter a whole number from %1 to %2.").arg(countText(low), countText(high)));
            return;
        }
        gates().edit(tr("change of the network"),
                     [&](GateChoices& next) { next.network.*setting = static_cast<Whole>(value); });
    });
    refreshOn(this, {gates()},
              [this, slider, setting] { slider->setValue(choices().network.*setting); });
    return slider;
}

QWidget* NetworkTopic::controls() {
    QComboBox* source = choice("networkData", tr("Data"),
                               {tr("XOR gate"), tr("All listings"), tr("The Train page's data")},
                               [this](int index) {
                                   gates().edit(tr("change of data"), [index](GateChoices& next) {
                                       next.networkData = static_cast<NetworkData>(index);
                                   });
                               });
    auto* rate = new NumberSlider(gates().workspace(), "networkRate", tr("η · learning rate"),
                                  Stops::decades(-3, 0));
    connect(rate, &NumberSlider::edited, this, [this](double value) {
        if (value <= 0) {
            emit gates().workspace().notice(faultText(Fault(FaultCode::BadRate)));
            return;
        }
        gates().edit(tr("change of the rate"),
                     [value](GateChoices& next) { next.network.rate = value; });
    });
    refreshOn(this, {gates()}, [this, source, rate] {
        source->setCurrentIndex(static_cast<int>(choices().networkData));
        rate->setValue(choices().network.rate);
    });
    constexpr Count largestSeed = 1'000'000'000;
    QWidget* units = wholeSlider("hiddenUnits", tr("Hidden units"),
                                 Stops::even(minHiddenUnits, maxHiddenUnits, 0),
                                 &NetworkSettings::hiddenUnits, minHiddenUnits, maxHiddenUnits);
    QWidget* seed = wholeSlider("networkSeed", tr("Seed of the start"), Stops::even(1, 20, 0),
                                &NetworkSettings::seed, 0, largestSeed);
    QWidget* epochs = wholeSlider("networkEpochs", tr("Epochs"), Stops::decades(1, 4, true),
                                  &NetworkSettings::epochs, 1, networkEpochBudget);
    QPushButton* reset =
        button("networkReset", tr("Reset"), tr("Back to the network's own settings"),
               [this] { gates().edit(tr("reset"), [](GateChoices& next) { next.network = {}; }); });
    return scrollingCard({boxed(vbox({heading(tr("Data")), source})),
                          boxed(vbox({heading(tr("Network")), units, seed})),
                          boxed(vbox({heading(tr("Training")), rate, epochs})), reset});
}

Count NetworkTopic::epochsOnShow(const NetworkRun& run) const {
    return gates().workspace().holdsOutcome() ? run.stepOf(gates().networkPlayer().frame().at)
                                              : run.epochs();
}

void NetworkTopic::showLosses() {
    const NetworkRunPtr run = gates().networkRun();
    std::vector<Series> curves;
    if (run) {
        // The losses begin at epoch 0, and a chart at epoch 1.
        Series loss = Series::of(tr("Loss"), colours().accent, run, run->losses());
        loss.epochs = epochsOnShow(*run);
        loss.extremes = [all = loss.extremes](Count first, Count last) {
            return all(first + 1, last + 1);
        };
        curves.push_back(loss);
    }
    chart_->setSeries(std::move(curves));
}

void NetworkTopic::showEpoch() {
    const NetworkRunPtr run = gates().networkRun();
    if (!run) {
        const bool hasPlane = gates().networkData()->features() == 2;
        if (hasPlane) plane_->setContent({.data = gates().networkData()});
        moment_->setProse({{{strong(tr("No run yet"))}}});
        if (!hasPlane) return outcome_->setProse({});
        const QString& fault = gates().networkFault();
        outcome_->setProse(
            {{{fault.isEmpty() ? muted(tr("Training…")) : plain(fault, colours().warning)}}});
        return;
    }
    const Count epoch = run->stepOf(gates().networkPlayer().frame().at);
    const auto wrongRows = gates().networkWrongRows();
    PlaneContent content = networkContent(run, epoch);
    content.isWrong = [wrongRows](Count row) {
        return wrongRows && std::ranges::binary_search(*wrongRows, row);
    };
    plane_->setContent(std::move(content),
                       {PlaneCard::lineKey(tr("border"), colours().text),
                        PlaneCard::lineKey(tr("hidden lines"), colours().muted, Qt::DashLine)});
    chart_->setMarkedEpoch(epoch);
    const bool held = epochsOnShow(*run) < run->epochs();
    if (chart_->series().empty() || chart_->series().front().epochs != epochsOnShow(*run))
        showLosses();
    outcome_->setProse((held ? Prose() : outcome(*run)) + smallPrint(*run));
    moment_->setProse(
        {{{strong(tr("Epoch %1 of %2").arg(countText(epoch), countText(run->epochs())))}},
         spaced(large({{plain(
             wrongRows ? tr("Rows wrong: %1 of %2")
                             .arg(countText(std::ssize(*wrongRows)), countText(run->data()->size()))
                       : tr("Rows wrong: counting…"))}})),
         large({{plain(tr("Loss: %1").arg(roundedText(run->losses()[epoch], 4)))}}),
         asDetail(
             spaced({{muted(tr("Each hidden unit is a line with a soft step, tanh. In every epoch, "
                               "backpropagation nudges all the weights to lower the loss."))}}))});
}

Prose NetworkTopic::outcome(const NetworkRun& run) const {
    const QString wrong = countText(run.finalWrongRows());
    Prose prose;
    const auto say = [&prose](const Span& span) { prose.append({{span}}); };
    switch (run.outcome()) {
    case NetworkOutcome::Solved: say(strong(tr("Ends with every row right"))); break;
    case NetworkOutcome::Stuck:
        say(strong(tr("Gets stuck. Rows wrong: %1").arg(wrong), colours().warning));
        say(plain(tr("The loss has stopped falling. Another seed or more units may help.")));
        break;
    case NetworkOutcome::Unfinished:
        say(strong(tr("Stops at the last epoch. Rows wrong: %1").arg(wrong)));
        say(plain(tr("More epochs may help.")));
        break;
    case NetworkOutcome::StillRunning:
        say(strong(tr("Still training, at epoch %1").arg(countText(run.epochs()))));
        break;
    }
    return prose;
}

Prose NetworkTopic::smallPrint(const NetworkRun& run) const {
    Prose prose{
        asDetail({{muted(tr("Inputs are scaled to mean 0 and deviation 1 for training. The plane "
                            "shows the original units."))}})};
    if (run.rowBudgetReached())
        prose.append(
            {{plain(tr("It learns from a sample of both classes: %1 of %2 rows. The loss is that "
                       "of the sample.")
                        .arg(countText(run.learnedRows()), countText(run.data()->size())))}});
    return prose;
}

}  // namespace plab
