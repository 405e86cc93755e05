#include "ui/pages/why/weight_topic.h"

#include "core/analysis/weight_path.h"
#include "ui/pages/base/page.h"
#include "ui/pages/why/start_map_view.h"
#include "ui/panels/neuron_sliders.h"
#include "ui/panels/run_content.h"
#include "ui/panels/settings_panels.h"
#include "ui/panels/transport.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/refresh.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
WeightTopic::WeightTopic(Training& training, WhyState& state, Analyses& analyses)
    : AnalysisTopic(training, state),
      map_(analyses.starts),
      view_(new StartMapView),
      plane_(new PlaneView),
      mapWords_(new ProseView("mapWords")),
      pathWords_(new ProseView("pathWords")) {
    watch(map_, tr("Training from every start…"));
    plane_->setMagnifying(Magnifying::Never);
    QWidget* controls = SettingsPanels::all(training);
    QVBoxLayout* words =
        vbox({new Card({mapWords_}), stretched(new Card({pathWords_, stretched(plane_)}))});
    layOutPage(this, controls, new Card({view_}), boxed(words), new Transport(training));
    connect(view_, &StartMapView::startChosen, this, &WeightTopic::startFrom);
    refreshOn(this, {{training, &Training::frameChanged}}, [this] {
        if (isVisible() && this->training().hasPlane()) showMoment();
    });
}

void WeightTopic::showRowsOnly(const Prose& why) {
    view_->setMap(nullptr, NeuronReach::suiting(*inputs()).weights());
    mapWords_->setProse(why);
    showMoment();
}

void WeightTopic::refresh() {
    // The map is about all starting weights at once, so their sliders leave it alone.
    Experiment question = training().experiment();
    question.settings.start.weights = {0, 0};
    if (question.data->size() > 0) map_.ask(question);
    const StartMapPtr map = map_.answer().value_or(nullptr);
    const bool current = map && map->experiment().data == question.data &&
                         map->experiment().settings.map == question.settings.map;
    view_->setMap(current ? map : nullptr, NeuronReach::suiting(*inputs()).weights());
    showMapWords();
    showMoment();
}

void WeightTopic::showMapWords() {
    Prose prose{
        {{strong(tr("Every point here is a whole line"))}},
        {{plain(tr("Its colour tells how training goes from that start. Click one to try it."))}}};
    const StartMapPtr& map = view_->map();
    if (!map) return mapWords_->setProse(prose << Paragraph{{plain(map_.fault())}});
    const Settings& settings = map->experiment().settings;
    const std::vector<StartCell>& cells = map->trainedCells();
    prose.append(spaced({{muted(tr("Start b = %1, η = %2, epoch limit %3")
                                    .arg(numberText(settings.start.bias), numberText(settings.rate),
                                         countText(settings.epochLimit)))}}));
    prose.append({{muted(tr("Starts that converge: %1 of %2")
                             .arg(countText(std::ranges::count(cells, true, &StartCell::converged)),
                                  countText(std::ssize(cells))))}});
    if (map->budgetReached())
        prose.append({{plain(tr("The budget of %1 row visits was reached, so the map is coarser. A "
                                "lower epoch limit makes it finer.")
                                 .arg(countText(startMapBudget)),
                             colours().warning)}});
    mapWords_->setProse(prose);
}

void WeightTopic::showMoment() {
    const Run& run = *training().shown().run;
    const Moment& moment = training().moment();
    const bool sameData = run.problem().experiment().data == training().experiment().data;
    WeightPath path = sameData ? weightPath(run, moment.step) : WeightPath();
    const Interval range = NeuronReach::suiting(run.data()).weights();
    const std::vector<double>& weights = moment.after.neuron.weights;
    const bool onMap = Region{range, range}.contains({weights[0], weights[1]});
    pathWords_->setProse(
        {{{strong(moment.step == 0 ? tr("The start. Play to see the path.")
                                   : tr("Corrections: %1 · rows wrong: %2")
                                         .arg(countText(moment.corrections),
                                              countText(moment.after.wrongRows)))}},
         {{plain(neuronText(moment.after.neuron, moment.after.digits))}},
         {{muted(!onMap         ? tr("These weights are off the map.")
                 : path.thinned ? tr("The path is long, so it skips corrections.")
                 : run.problem().learner().traits().followsRosenblatt
                     ? tr("Each correction is one stride: η·y·x.")
                     : tr("The path follows the weights."))}}});
    view_->setPath(std::move(path.points));
    plane_->setContent(trainingContent(training()));
}

void WeightTopic::startFrom(PlanePoint start) {
    // The map's own settings, since it may be a moment behind the sliders.
    Experiment next = view_->map()->experiment();
    next.settings.start.weights = {start.x, start.y};
    training().edit(next, tr("change of the start"));
    training().player().seek(Playhead::end());
}

}  // namespace plab
