#include "ui/pages/why/features_topic.h"

#include "ui/pages/base/page.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/run_content.h"
#include "ui/panels/settings_panels.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

PlaneCard* titledPlane(const char* name, const QString& title) {
    auto* card = new PlaneCard;
    card->body().insertWidget(0, heading(title));
    card->plane().setObjectName(name);
    card->plane().setAccessibleName(title);
    card->plane().setMagnifying(Magnifying::Never);
    return card;
}

}  // namespace

FeaturesTopic::FeaturesTopic(Training& training, WhyState& state, Analyses& analyses)
    : AnalysisTopic(training, state),
      state_(state),
      trial_(analyses.featureTrial),
      maps_(new Segments("featureMap", DataWords::mapNames())),
      usePreview_(button("usePreviewMap", tr("Train with it"),
                         tr("This scene only shows the map here. Use it on the Train page too."),
                         [this] { chooseMap(state_.value().previewMap); })),
      featurePlane_(titledPlane("featurePlane", tr("In feature space: a straight line"))),
      originalPlane_(titledPlane("originalPlane", tr("The same boundary on the original plane"))),
      mapWords_(new ProseView("featureWords")),
      result_(new ProseView("featureResult")) {
    watch(trial_, tr("Training on the new features…"));
    const auto halves = [](QWidget* left, QWidget* right) {
        for (QWidget* half : {left, right})
            half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return boxed(hbox({left, right}));
    };
    QVBoxLayout* main = vbox(
        {markPart(PagePart::Controls,
                  boxed(hbox({heading(tr("Feature map")), maps_,
                              markPart(PagePart::Buttons, boxed(hbox({usePreview_}))), nullptr}))),
         stretched(halves(featurePlane_, originalPlane_)),
         halves(new Card({mapWords_}), new Card({result_}))});
    QWidget* controls = SettingsPanels::all(training);
    layOutPage(this, controls, boxed(main), nullptr, nullptr);
    whenThemed(this, [this] {
        for (ProseView* words : {mapWords_, result_})
            words->setLeastHeight(isPartHidden(PagePart::Details) ? 2.8 : 5.5);
    });
    connect(maps_, &Segments::chosen, this,
            [this](int index) { chooseMap(static_cast<FeatureMap>(index)); });
}

void FeaturesTopic::chooseMap(FeatureMap map) {
    const QString what = tr("change of feature map");
    training().workspace().history().asOneStep(what, [&] {
        state_.edit(what, &WhyChoices::previewMap, FeatureMap::None);
        training().setMap(map);
    });
}

Experiment FeaturesTopic::shownExperiment() const {
    Experiment experiment = training().experiment();
    if (experiment.settings.map == FeatureMap::None)
        experiment.settings.map = state_.value().previewMap;
    return experiment;
}

void FeaturesTopic::showRowsOnly(const Prose& why) {
    const Experiment experiment = shownExperiment();
    maps_->setCurrent(static_cast<int>(experiment.settings.map));
    usePreview_->setVisible(experiment != training().experiment());
    featurePlane_->setContent({.data = inputs()});
    originalPlane_->setContent({.data = experiment.data});
    mapWords_->setProse({});
    result_->setProse(why);
}

void FeaturesTopic::refresh() {
    const Experiment experiment = shownExperiment();
    trial_.ask(experiment);
    const auto& trial = trial_.answer();
    if (!trial || trial->run->problem().experiment().data != experiment.data)
        return showRowsOnly({{{strong(tr("No result yet"))}}, {{plain(trial_.fault())}}});
    maps_->setCurrent(static_cast<int>(experiment.settings.map));
    usePreview_->setVisible(experiment != training().experiment());
    showPlanes(*trial);
    mapWords_->setProse(mapWords(*trial));
    result_->setProse(resultWords(*trial));
}

void FeaturesTopic::showPlanes(const FeatureTrial& trial) {
    const Problem& problem = trial.run->problem();
    const ScoredNeuron kept = scoreNeuron(problem, trial.kept.scaled);
    PlaneContent original = restingContent(problem, kept);
    PlaneContent features = original;
    features.data = problem.mapped()->inputs();
    features.testRows = problem.mapped()->test().inputs;
    features.curvedBy = nullptr;
    features.sides = features.lines.back().line = Line::of(kept.neuron);
    featurePlane_->setContent(std::move(features));
    originalPlane_->setContent(std::move(original));
}

Prose FeaturesTopic::mapWords(const FeatureTrial& trial) {
    const MappedData& mapped = *trial.run->problem().mapped();
    const bool hasRows = mapped.inputs()->size() > 0;
    Prose prose;
    if (hasRows && !mapped.inputs()->hasBothClasses())
        prose.append({{strong(tr("Only one class is left"), colours().warning)}});
    else if (hasRows)
        prose.append({{trial.separable ? strong("✓ " + tr("A line separates these features"))
                                       : strong("✗ " + tr("No line separates these features"),
                                                colours().warning)}});
    // A slide has the count of wrong rows beside it, which says more.
    if (!prose.isEmpty() && !trial.separable) prose.back().detail = true;
    const QStringList ideas{
        tr("The neuron sees x₁ and x₂ as they are. Choose a map above to give it other inputs."),
        tr("Scaling changes the pace of training, never whether a line exists."),
        tr("r² is large when x₁ is far above x₂ and when it is far below, so one line can cut off "
           "both ends."),
        tr("The product is large only when both inputs are, which is enough to solve XOR."),
        tr("A straight line between squares is an ellipse or a hyperbola round the origin.")};
    prose << asDetail({{plain(ideas[static_cast<int>(mapped.map())])}});
    for (int feature = 0; feature < std::ssize(mapped.scaling()); ++feature)
        prose.append(
            {{muted(tr("x%1: less its mean %2, divided by %3")
                        .arg(subscript(feature), roundedText(mapped.scaling()[feature].mean, 5),
                             roundedText(mapped.scaling()[feature].deviation, 5)))}});
    if (const std::vector<Count>& rows = mapped.leftOutRows(); !rows.empty())
        prose.append({{plain(
            (mapped.map() == FeatureMap::LogRatio
                 ? tr("Rows left out: %1 (numbers %2). A logarithm needs a ratio above zero.")
                 : tr("Rows left out: %1 (numbers %2). Their new features are too large to hold."))
                .arg(countText(std::ssize(rows)), rowListText(*mapped.original(), rows)),
            colours().warning)}});
    return prose;
}

Prose FeaturesTopic::resultWords(const FeatureTrial& trial) {
    if (trial.run->data().size() == 0) return {{{strong(tr("Nothing to train on"))}}};
    const Run& run = *trial.run;
    const auto corrections = [](const Run& of) {
        return Paragraph{{plain(tr("Corrections per epoch: %1").arg(correctionsText(of)))}};
    };
    const Paragraph weights{
        {muted(learnedNeuronText({run.problem(), trial.kept.scaled}, trial.kept.wrongRows))}};
    if (run.cleanEpoch())
        return {{{strong(tr("Converges at epoch %1").arg(countText(*run.cleanEpoch())))}},
                corrections(run),
                weights};
    Prose prose{
        {{strong(tr("Rows wrong: %1 of %2")
                     .arg(countText(trial.kept.wrongRows), countText(run.data().size()))),
          plain(" · " + tr("the pocket's line, up to epoch %1").arg(countText(run.epochs())))}},
        weights};
    if (trial.judgedLines)
        prose.append({{plain(tr("The pocket's budget was reached after %1 corrections.")
                                 .arg(countText(*trial.judgedLines)),
                             colours().warning)}});
    if (const RunPtr& rest = trial.withoutWrongRows; rest && rest->cleanEpoch())
        prose << asDetail({{plain(tr("A second run, without rows %1, converges.")
                                      .arg(rowListText(run.data(), trial.wrongRows)))}})
              << asDetail(corrections(*rest));
    return prose;
}

}  // namespace plab
