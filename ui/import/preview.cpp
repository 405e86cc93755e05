#include "ui/import/preview.h"

#include <QStringList>

namespace plab {

Experiment Preview::experiment() const {
    Experiment chosen = defaultExperiment(imported->data);
    if (shuffle) chosen.settings.shuffleSeed = 1;
    if (standardises()) chosen.settings.map = FeatureMap::Standardised;
    return chosen;
}

Preview completed(Preview preview, const Progress& progress) {
    preview.imported.reset();
    preview.fault.reset();
    preview.scalingTrial.reset();
    preview.classes.clear();
    try {
        if (!preview.table) {
            preview.table = std::make_shared<Table>(*preview.bytes, preview.encoding, progress);
            preview.choice = {};
            if (preview.encoding.empty()) preview.bytes.reset();
        }
        const Table& table = *preview.table;
        preview.choice = guessChoice(table, preview.choice);
        if (auto classes = classesOf(table, preview.choice.label.value_or(0), progress))
            preview.classes = std::move(classes->all);
        if (preview.choice.features.size() == 1) throw Fault(FaultCode::NeedsTwoFeatures, 1);
        preview.imported =
            std::make_shared<Imported>(importTable(table, preview.choice, preview.title, progress));
        preview.scalingTrial = tryScaling(preview.experiment(), progress);
    } catch (const Fault& fault) {
        preview.fault = fault;
    }
    return preview;
}

}  // namespace plab
