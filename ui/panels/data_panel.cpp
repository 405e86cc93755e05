#include "ui/panels/data_panel.h"

#include "core/data/built_in.h"
#include "ui/refresh.h"
#include "ui/state/data_list.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/text/separability_words.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

constexpr int ownIndex = builtInNames.size();

}  // namespace

DataPanel::DataPanel(Training& training, QWidget* besideTitle)
    : training_(training),
      facts_(new ProseView("dataFacts")),
      separability_(new ProseView("dataVerdict", 1.4)),
      mapView_(new ProseView("dataMap")) {
    QStringList titles;
    for (const std::string_view name : builtInNames) titles << DataWords::builtInTitle(name);
    sets_ = choice("dataSet", tr("Data"), titles, [this](int index) { choose(index); });
    sets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QVBoxLayout* lines = vbox({facts_, separability_});
    lines->setSpacing(0);
    QHBoxLayout* mapLine =
        hbox({stretched(mapView_),
              withLook(Look::Tight,
                       button("mapOff", tr("Turn off"), tr("Train on the features as they are"),
                              [&training] { training.setMap(FeatureMap::None); }))});
    mapRow_ = boxed(mapLine);
    vbox({boxed(hbox({heading(tr("Data")), nullptr, besideTitle})), sets_, boxed(lines), mapRow_},
         this);
    const Signal edited(training, &Training::experimentChanged);
    refreshOn(this, {edited, {training.workspace().dataList(), &DataList::changed}},
              [this] { listSets(); });
    refreshOn(this, {edited, {training, &Training::separabilityChanged}},
              [this] { showSeparability(); });
    refreshOn(this, {edited, {training, &Training::runChanged}}, [this] { showInputs(); });
}

void DataPanel::choose(int index) {
    const DataList::Entries own = training_.workspace().dataList().entriesOnOffer();
    if (index >= ownIndex) return training_.open(own[index - ownIndex].experiment);
    const Experiment& current = training_.experiment();
    const DataPtr dataset = builtInData(builtInNames[index]);
    if (dataset == current.data) return;
    // The two sets of listings are compared from one start, so the settings carry over.
    if (dataset == companionData(*current.data)) {
        Experiment next = withInputs(current, dataset, current.settings.map);
        if (TestChoice& test = next.settings.test; test.isFreshSample)
            test.data = freshSample(builtInNames[index], test.seed);
        return training_.open(next);
    }
    training_.open(withDefaults({dataset,
                                 {.learner = current.settings.learner,
                                  .thresholdNotation = current.settings.thresholdNotation}}));
}

void DataPanel::listSets() {
    const Dataset& dataset = *training_.experiment().data;
    const DataList::Entries own = training_.workspace().dataList().entriesOnOffer();
    while (sets_->count() > ownIndex + std::ssize(own)) sets_->removeItem(sets_->count() - 1);
    auto current = std::ranges::find(builtInNames, dataset.names().builtIn) - builtInNames.begin();
    for (int index = 0; index < std::ssize(own); ++index) {
        if (sets_->count() == ownIndex + index) sets_->addItem({});
        const QString title = DataWords(*own[index].experiment.data).title();
        sets_->setItemText(ownIndex + index, own.size() > 1
                                                 ? QString("%1. %2").arg(own[index].id).arg(title)
                                                 : title);
        if (own[index].experiment.data.get() == &dataset) current = ownIndex + index;
    }
    sets_->setCurrentIndex(static_cast<int>(current));
}

void DataPanel::showSeparability() {
    const SeparabilityReport* report = training_.separability();
    separability_->setProse(report ? SeparabilityWords::headline(*report) : Prose());
}

void DataPanel::showInputs() {
    const Experiment& experiment = training_.experiment();
    Prose facts = DataWords(*experiment.data).counts();
    if (const DataPtr& test = training_.run().problem().mapped()->test().kept;
        test && experiment.settings.test.isOn())
        facts.append({{plain(
            (experiment.settings.test.data ? tr("Test rows: %1") : tr("Held back to test: %1"))
                .arg(countText(test->size())),
            colours().warning)}});
    facts_->setProse(facts);

    const FeatureMap map = training_.settings().map;
    mapRow_->setVisible(map != FeatureMap::None);
    Prose prose{{{strong(DataWords::mapName(map), colours().accent)}}};
    if (const MappedData& mapped = *training_.run().problem().mapped();
        !mapped.leftOutRows().empty())
        prose.append({{plain(
            tr("Rows that it cannot take: %1").arg(countText(std::ssize(mapped.leftOutRows()))),
            colours().warning)}});
    mapView_->setProse(prose);
}

}  // namespace plab
