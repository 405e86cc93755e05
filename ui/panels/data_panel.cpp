#include "ui/panels/data_panel.h"

#include "core/data/built_in.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

constexpr int ownIndex = builtInNames.size();

}  // namespace

DataPanel::DataPanel(Training& training) : training_(training), facts_(new ProseView("dataFacts")) {
    QStringList titles;
    for (const std::string_view name : builtInNames)
        titles << DataWords(*builtInData(name)).title();
    sets_ = choice("dataSet", tr("Data"), titles, [this](int index) { choose(index); });
    sets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column({heading(tr("Data")), sets_, facts_}, this);
    connect(&training, &Training::experimentChanged, this, &DataPanel::refresh);
    whenThemed(this, [this] { refresh(); });
}

void DataPanel::choose(int index) {
    if (index == ownIndex) return training_.open(Experiment(*own_));
    const Experiment& current = training_.experiment();
    const DataPtr dataset = builtInData(builtInNames[index]);
    if (dataset == current.data) return;
    // The two sets of listings are compared from one start, so the settings carry over.
    training_.open(dataset == companionData(*current.data) ? Experiment{dataset, current.settings}
                                                           : defaultExperiment(dataset));
}

void DataPanel::refresh() {
    const Dataset& dataset = *training_.experiment().data;
    const auto index = static_cast<int>(std::ranges::find(builtInNames, dataset.names().builtIn) -
                                        builtInNames.begin());
    if (index == ownIndex) {
        if (!own_) sets_->addItem({});
        own_ = training_.experiment();
        sets_->setItemText(ownIndex, DataWords(dataset).title());
    }
    sets_->setCurrentIndex(index);
    facts_->setProse(DataWords(dataset).census());
}

}  // namespace plab
