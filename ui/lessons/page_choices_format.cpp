#include "ui/lessons/fields.h"

namespace plab {

namespace {

void describePlaneNeuron(Fields& fields, const char* name, Neuron& neuron) {
    fields(name, neuron);
    fields.require(neuron.weights.size() == 2, name);
}

}  // namespace

void describe(Fields& fields, StepNetwork& network) {
    fields("hidden", network.hidden);
    for (const Neuron& neuron : network.hidden)
        fields.require(neuron.weights.size() == 2, "hidden");
    describePlaneNeuron(fields, "output", network.output);
    describeTie(fields, network.tie);
}

void describe(Fields& fields, NetworkSettings& settings) {
    fields.within("hidden", settings.hiddenUnits, minHiddenUnits, maxHiddenUnits);
    fields("seed", settings.seed);
    fields("rate", settings.rate);
    fields.require(settings.rate > 0, "rate");
    fields.within<Count>("epochs", settings.epochs, 1, maxEpochs);
}

void describe(Fields& fields, Listing& listing) {
    fields.within<int>("model", listing.model, 0, phoneModels.size() - 1);
    fields.within<int>("condition", listing.condition, 0, phoneConditions.size() - 1);
    fields.within<int>("memory", listing.memory, 0, phoneMemories.size() - 1);
    fields.within("year", listing.year, oldestPhoneYear, marketYear);
    fields.within("price", listing.price, 0.0, dearestProbePrice);
}

void describe(Fields& fields, Probe& probe) {
    fields("values", probe.values);
    fields("listing", probe.listing);
    if (probe.listing) probe = Probe::of(*probe.listing);
}

void describe(Fields& fields, TrainChoices& choices) {
    fields("side_by_side", choices.sideBySide);
    fields("probe", choices.probe);
    fields("pinned", choices.pinned);
    int steps = choices.stepTable ? 1 + static_cast<int>(*choices.stepTable) : 0;
    fields.named("step_table", steps, {"none", "corrections", "visits"});
    choices.stepTable = steps > 0 ? std::optional(static_cast<StepLines>(steps - 1)) : std::nullopt;
    fields("charts_wrong_rows", choices.chartsWrongRows);
}

void describe(Fields& fields, GateChoices& choices) {
    fields.named("topic", choices.topic, {"one-neuron", "three-neurons", "two-lines", "network"});
    fields.within("input", choices.input, 0, 3);
    fields("wanted", choices.wanted);
    describePlaneNeuron(fields, "by_hand", choices.byHand);
    fields("threshold_form", choices.thresholdForm);
    fields("learning", choices.learning);
    describePlaneNeuron(fields, "learning_start", choices.learningStart);
    fields("xor_network", choices.xorNetwork);
    fields("carried", choices.carried);
    fields("bait_network", choices.baitNetwork);
    fields.named("network_data", choices.networkData, {"xor", "listings", "train-page"});
    fields("network", choices.network);
}

void describe(Fields& fields, CompareChoices& choices) {
    fields.named("topic", choices.topic, {"lines", "logistic"});
    fields.named("method", choices.method,
                 {"rosenblatt", "scikit", "pocket", "logistic", "best", "baseline"});
    fields("c", choices.c);
    fields.require(choices.c > 0, "c");
    fields("threshold", choices.threshold);
    fields.require(choices.threshold > 0 && choices.threshold < 1, "threshold");
    fields("row", choices.row);
    fields.require(choices.row.value_or(0) >= 0, "row");
}

void describe(Fields& fields, WhyChoices& choices) {
    fields.named("topic", choices.topic, {"verdict", "weight-space", "features"});
    describeMap(fields, choices.previewMap);
}

void describe(Fields& fields, DataChoices& choices) {
    fields.named("tool", choices.tool, {"select", "add-positive", "add-negative"});
    bool cleaning = choices.tab == ListingsTab::RawTable;
    bool ratios = choices.tab == ListingsTab::PriceRatios;
    fields("cleaning", cleaning);
    fields("ratios", ratios);
    choices.tab = cleaning ? ListingsTab::RawTable
                  : ratios ? ListingsTab::PriceRatios
                           : ListingsTab::Rows;
    fields("selection", choices.selection);
    const std::vector<Count>& rows = choices.selection;
    fields.require(std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end() &&
                       (rows.empty() || rows[0] >= 0),
                   "selection");
}

void describe(Fields& fields, PageChoices& choices) {
    fields("train", choices.train);
    fields("gates", choices.gates);
    fields("compare", choices.compare);
    fields("why", choices.why);
    fields("rows", choices.rows);
}

}  // namespace plab
