#include "ui/import/preview.h"

#include <QStringList>

#include "core/table/best_pair.h"
#include "core/table/data_table.h"
#include "core/table/feature_reader.h"
#include "core/table/test_table.h"

namespace plab {

namespace {

void readTable(Preview& preview, const Progress& progress) {
    preview.choice = {};
    preview.featuresPicked = false;
    preview.usableColumns.clear();
    preview.sheets = sheetNames(*preview.bytes, progress);
    preview.table =
        std::make_shared<Table>(*preview.bytes, preview.encoding, progress, preview.sheet);
    if (preview.encoding.empty() && preview.sheets.size() < 2) preview.bytes.reset();
}

/// Finds the best pair, and takes it if the user wants a pair and has not picked one.
void proposePair(Preview& preview, const Progress& progress) {
    // Among more features than this, the search is made only when a pair is wanted.
    constexpr std::size_t quickFeatures = 100;
    const bool wantsPair = preview.wantsPair.value_or(false);
    std::vector<int>& features = preview.choice.features;
    TableChoice usual = preview.choice;
    usual.features = defaultFeatures(*preview.table, usual.label.value_or(0));
    const bool takesProposal = wantsPair && features.size() != 2;
    // A pair is in place before the search, which fails if the classes are not settled yet.
    if (takesProposal) {
        features = usual.features;
        features.resize(std::min<std::size_t>(2, features.size()));
    }
    if (usual.features.size() > 2 && (takesProposal || usual.features.size() <= quickFeatures))
        preview.bestPair = bestFeaturePair(*preview.table, usual, progress);
    if (takesProposal && preview.bestPair)
        features.assign(preview.bestPair->begin(), preview.bestPair->end());
    if (wantsPair && features.size() == 1) throw Fault(FaultCode::NeedsTwoFeatures, 1);
}

void carryTestRowsOver(Preview& preview, const Progress& progress) {
    preview.test = preview.testBefore.isFreshSample ? TestChoice() : preview.testBefore;
    preview.testFault.reset();
    const DataPtr rows = preview.test.data;
    if (!rows) return;
    try {
        const Dataset& training = *preview.imported->data;
        const TablePtr table =
            rows->names().origin ? tableOf(*rows, progress).origin.table : nullptr;
        preview.test.data =
            table ? importTestTable(*table, rows->names().title, training, progress).data
                  : asTestRows(rows, training);
    } catch (const Fault& fault) {
        preview.test = {};
        preview.testFault = fault;
    }
}

}  // namespace

Experiment Preview::experiment() const {
    Experiment chosen = defaultExperiment(imported->data);
    chosen.settings.test = test;
    if (shuffle) chosen.settings.shuffleSeed = 1;
    if (standardises()) chosen.settings.map = FeatureMap::Standardised;
    return chosen;
}

Preview completed(Preview preview, const Progress& progress) {
    preview.imported.reset();
    preview.fault.reset();
    preview.scalingTrial.reset();
    preview.classes.clear();
    preview.bestPair.reset();
    try {
        if (!preview.table) readTable(preview, progress);
        const Table& table = *preview.table;
        if (preview.usableColumns.empty())
            for (int column = 0; column < table.columns(); ++column)
                if (canBeFeature(table, column)) preview.usableColumns.push_back(column);
        if (!preview.featuresPicked) preview.choice.features.clear();
        preview.choice = guessChoice(table, preview.choice);
        if (auto classes = classesOf(table, preview.choice.label.value_or(0), progress))
            preview.classes = std::move(classes->all);
        if (!preview.wantsPair) preview.wantsPair = preview.choice.features.size() == 2;
        proposePair(preview, progress);
        preview.imported = std::make_shared<Imported>(
            preview.chosenBefore
                ? chooseAgain(*preview.chosenBefore, preview.origin, preview.choice, progress)
                : importTable(table, preview.choice, preview.title, progress));
        carryTestRowsOver(preview, progress);
        preview.scalingTrial = tryScaling(preview.experiment(), progress);
    } catch (const Fault& fault) {
        preview.fault = fault;
    }
    return preview;
}

}  // namespace plab
