#include "ui/pages/gates/two_lines_topic.h"

#include "core/data/listings.h"
#include "ui/pages/base/page.h"
#include "ui/pages/gates/gate_content.h"
#include "ui/pages/gates/gate_words.h"
#include "ui/panels/neuron_sliders.h"
#include "ui/panels/plane_card.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

namespace plab {

TwoLinesTopic::TwoLinesTopic(Gates& gates)
    : GatesTopic(gates),
      listings_(builtInData("listings-all")),
      plane_(new PlaneCard),
      rules_((new ProseView("baitRules"))->filling()),
      mistakes_((new ProseView("baitMistakes"))->filling()) {
    QVBoxLayout* cards = vbox({stretched(new Card({rules_})), stretched(new Card({mistakes_}))});
    layOutPage(this, controls(), plane_, boxed(cards), nullptr);
    PlaneView* view = &plane_->plane();
    // Wider than the usual view, which leaves out the very rows that stay wrong.
    const Region all = regionOfRows(*listings_);
    const DataWords words(*listings_);
    view->setFraming({{{0, all.x.high}, {0, all.y.high}}}, words.axis(0), words.axis(1));
    connect(view, &PlaneView::draggingLine, &gates.workspace(), &Workspace::setInGesture);
    connect(view, &PlaneView::lineDragged, this,
            [this](int unit, const Line& line) { setLine(unit, neuronOf(line)); });
    refreshOn(this, {gates}, [this] { refresh(); });
}

QString TwoLinesTopic::copyText() const {
    return rules_->text() + '\n' + mistakes_->text();
}

QWidget* TwoLinesTopic::controls() {
    const auto section = [this](int unit, const char* name, const QString& title) {
        auto* sliders = new NeuronSliders(gates().workspace(), name);
        sliders->suit(*listings_);
        connect(sliders, &NeuronSliders::edited, this,
                [this, unit](const Neuron& neuron) { setLine(unit, neuron); });
        refreshOn(this, {gates()}, [this, sliders, unit] {
            sliders->setNeuron(choices().baitNetwork.hidden[unit]);
        });
        return boxed(vbox({heading(title), sliders}));
    };
    return scrollingCard(
        {section(0, "cheap", tr("h₁ · too cheap")), section(1, "dear", tr("h₂ · too dear")),
         button("baitReset", tr("Reset"), tr("Back to the lesson's two lines"), [this] {
             gates().edit(tr("reset"),
                          [](GateChoices& next) { next.baitNetwork = cheapOrDearBaits(); });
         })});
}

void TwoLinesTopic::setLine(int unit, const Neuron& neuron) {
    gates().edit(tr("move of a line"),
                 [&](GateChoices& next) { next.baitNetwork.hidden[unit] = neuron; });
}

void TwoLinesTopic::refresh() {
    plane_->setContent(stepContent(listings_, choices().baitNetwork));
    rules_->setProse(rules());
    mistakes_->setProse(mistakes(StepJudge(listings_, choices().baitNetwork).wrongRows()));
}

Prose TwoLinesTopic::rules() const {
    const DataWords words(*listings_);
    const StepNetwork& network = choices().baitNetwork;
    const QStringList titles{tr("h₁ says “too cheap” when"), tr("h₂ says “too dear” when")};
    Prose prose{
        large({{strong(tr("Bait if h₁ OR h₂"))}}),
        asDetail(
            spaced({{plain(tr("Baits lie on both sides of the honest listings, so each side gets a "
                              "neuron. Drag a line to shift it, or its arrow to turn it."))}}))};
    for (const int unit : {0, 1}) {
        prose.append(spaced({{strong(titles[unit], hiddenColour(unit))}}));
        prose.append(
            {{plain(GateWords::sum(network.hidden[unit], words.feature(0), words.feature(1)) + ' ' +
                    GateWords::comparison(true, network.tie) + " 0")}});
    }
    return prose;
}

Prose TwoLinesTopic::mistakes(const std::vector<Count>& wrong) const {
    constexpr std::size_t mostListed = 8;
    const DataWords words(*listings_);
    const Count missed =
        std::ranges::count_if(wrong, [this](Count row) { return listings_->label(row) > 0; });
    Prose prose{large({{strong(tr("Rows wrong: %1 of %2")
                                   .arg(countText(std::ssize(wrong)), countText(listings_->size())),
                               colours().accent)}}),
                {{muted(tr("Baits missed: %1 · honest but flagged: %2")
                            .arg(countText(missed), countText(std::ssize(wrong) - missed)))}}};
    for (std::size_t index = 0; wrong.size() <= mostListed && index < wrong.size(); ++index) {
        const Count row = wrong[index];
        const QString oddity = words.oddity(row);
        prose.append({{plain(tr("Row %1 (%2 UAH):")
                                 .arg(countText(row + 1),
                                      countText(std::llround(listingOf(*listings_, row)->price))) +
                             ' '),
                       oddity.isEmpty() ? words.classSpan(listings_->label(row))
                                        : plain(oddity, colours().warning)}});
        prose.back().gapAbove = index == 0;
        prose.back().detail = true;
    }
    return prose << asDetail(spaced({{muted(tr("Point at a ringed row to see its listing."))}}));
}

}  // namespace plab
