#include "ui/pages/why/features_topic.h"

#include "ui/pages/page.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/settings_panels.h"
#include "ui/plots/curved_boundary.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/segments.h"

namespace plab {
namespace {

PlaneCard* titledPlane(const char* name, const QString& title) {
    auto* card = new PlaneCard;
    card->body().insertWidget(0, heading(title));
    card->plane().setObjectName(name);
    card->plane().setAccessibleName(title);
    card->plane().setMagnifying(false);
    return card;
}

std::vector<double> zThroughMap(const MappedData& mapped, const Line& line,
                                std::span<const PlanePoint> points) {
    std::vector<double> z;
    for (const PlanePoint point : points) {
        const auto image = mapped.mapPoint(point);
        z.push_back(image ? line.at({image->x, image->y}) : std::nan(""));
    }
    return z;
}

}  // namespace

FeaturesTopic::FeaturesTopic(Training& training, WhyState& state)
    : StudyTopic(training, state),
      state_(state),
      // Only the study's one thread touches `last`.
      trial_([last = std::make_shared<FeatureTrial>()](const FeatureQuestion& question,
                                                       const Progress& progress,
                                                       const Publish<FeatureTrial>& /*publish*/) {
          return *last = tryFeatures(question, progress, *last);
      }),
      maps_(new Segments("featureMap",
                         {tr("None"), tr("Standardised"), tr("Log ratio and its square"),
                          tr("Sum and product"), tr("Squares")})),
      featurePlane_(titledPlane("featurePlane", tr("In feature space: a straight line"))),
      originalPlane_(titledPlane("originalPlane", tr("The same boundary on the original plane"))),
      mapWords_(new ProseView("featureWords", 5.5)),
      result_(new ProseView("featureResult", 5.5)) {
    watch(trial_, tr("Training on the new features…"));
    const auto halves = [](QWidget* left, QWidget* right) {
        for (QWidget* half : {left, right})
            half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return boxed(row({left, right}));
    };
    QVBoxLayout* main = column({boxed(row({heading(tr("Feature map")), maps_, nullptr})),
                                halves(featurePlane_, originalPlane_),
                                halves(new Card({mapWords_}), new Card({result_}))});
    main->setStretch(1, 1);
    QWidget* controls = SettingsPanels::all(training);
    layOutBench(this, controls, boxed(main), nullptr, nullptr);
    connect(maps_, &Segments::chosen, this, [this](int index) {
        state_.set(&WhyChoices::map, static_cast<FeatureMap>(index), tr("change of feature map"));
    });
}

void FeaturesTopic::refresh() {
    const Experiment& experiment = training().experiment();
    maps_->setCurrent(static_cast<int>(state_.value().map));
    trial_.ask({experiment, state_.value().map});
    if (const auto& trial = trial_.answer(); trial && trial->original == experiment.data) {
        showPlanes(*trial);
        mapWords_->setProse(mapWords(*trial));
        result_->setProse(resultWords(*trial));
        return;
    }
    featurePlane_->setScene({.data = selectRows(*experiment.data, {}, experiment.data->names())});
    originalPlane_->setScene({.data = experiment.data});
    mapWords_->setProse({});
    result_->setProse({{{strong(tr("No result yet"))}}, {{plain(trial_.fault())}}});
}

void FeaturesTopic::showPlanes(const FeatureTrial& trial) {
    const DataPtr& mapped = trial.mapped->data();
    PlaneScene features{.data = mapped};
    PlaneScene original{.data = trial.original};
    if (trial.run) {
        const Line line = Line::of(trial.kept.neuron);
        const Tie tie = trial.run->settings().tie;
        const auto wrong = std::make_shared<std::vector<Count>>(trial.wrongRows);
        original.isWrong = [wrong](Count row) { return std::ranges::binary_search(*wrong, row); };
        original.underlay = [map = trial.mapped, line, tie](QPainter& painter,
                                                            const Viewport& view) {
            paintCurvedBoundary(painter, view, tie,
                                std::bind_front(zThroughMap, std::cref(*map), line));
        };
        features.sides = line;
        features.tie = tie;
        features.lines = {{line, colours().text}};
        features.isWrong = [map = trial.mapped, isWrong = original.isWrong](Count row) {
            return isWrong(map->originalRow(row));
        };
    }
    const bool unmapped = trial.mapped->map() == FeatureMap::None;
    featurePlane_->plane().setFraming(
        unmapped ? framingFor(*mapped) : Framing{regionOfRows(*mapped)}, axisTitle(trial, 0),
        axisTitle(trial, 1));
    featurePlane_->setScene(std::move(features));
    originalPlane_->setScene(std::move(original));
}

QString FeaturesTopic::axisTitle(const FeatureTrial& trial, int feature) {
    const QString symbol = 'x' + subscript(feature);
    const DataWords words(*trial.original);
    switch (trial.mapped->map()) {
    case FeatureMap::None: break;
    case FeatureMap::Standardised: return tr("%1, standardised").arg(symbol);
    case FeatureMap::LogRatio:
        return feature == 0 ? QString("r = ln(%1 / %2)").arg(words.feature(0), words.feature(1))
                            : "r²";
    case FeatureMap::SumAndProduct: return feature == 0 ? "x₁ + x₂" : "x₁x₂";
    case FeatureMap::Squares: return symbol + "²";
    }
    return words.axis(feature);
}

Prose FeaturesTopic::mapWords(const FeatureTrial& trial) {
    const MappedData& mapped = *trial.mapped;
    Prose prose;
    if (trial.run && !mapped.data()->hasBothClasses())
        prose.append({{strong(tr("Only one class is left"), colours().warning)}});
    else if (trial.run)
        prose.append({{trial.separable ? strong("✓ " + tr("A line separates these features"))
                                       : strong("✗ " + tr("No line separates these features"),
                                                colours().warning)}});
    const QStringList ideas{
        tr("The neuron sees x₁ and x₂ as they are. Choose a map above to give it other inputs."),
        tr("Scaling changes the pace of training, never whether a line exists."),
        tr("r² is large when x₁ is far above x₂ and when it is far below, so one line can cut off "
           "both ends."),
        tr("The product is large only when both inputs are, which is enough to solve XOR."),
        tr("A straight line between squares is an ellipse or a hyperbola round the origin.")};
    prose.append({{plain(ideas[static_cast<int>(mapped.map())])}});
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
                .arg(countText(std::ssize(rows)), rowListText(rows)),
            colours().warning)}});
    return prose;
}

Prose FeaturesTopic::resultWords(const FeatureTrial& trial) {
    if (!trial.run) return {{{strong(tr("Nothing to train on"))}}};
    const Run& run = *trial.run;
    const auto corrections = [](const Run& of) {
        return Paragraph{{plain(tr("Corrections per epoch: %1").arg(correctionsText(of)))}};
    };
    const Paragraph weights{{muted(learnedNeuronText(trial.kept.neuron, run))}};
    if (run.stop() == Stop::Converged)
        return {{{strong(tr("Converges at epoch %1").arg(countText(run.epochs())))}},
                corrections(run),
                weights};
    Prose prose{
        {{strong(tr("Rows wrong: %1 of %2")
                     .arg(countText(trial.kept.wrongRows), countText(run.data().size()))),
          plain(" · " + tr("the pocket's line, up to epoch %1").arg(countText(run.epochs())))}},
        weights};
    if (trial.kept.budgetReached)
        prose.append({{plain(tr("The pocket's budget was reached after %1 corrections.")
                                 .arg(countText(trial.kept.judgedCorrections)),
                             colours().warning)}});
    if (const RunPtr& rest = trial.withoutWrongRows; rest && rest->stop() == Stop::Converged)
        prose << Paragraph{{plain(
                     tr("Without rows %1 it converges.").arg(rowListText(trial.wrongRows)))}}
              << corrections(*rest);
    return prose;
}

}  // namespace plab
