#include "ui/lessons/fields.h"

namespace plab {

void describe(Fields& fields, StepNetwork& network) {
    fields("hidden", network.hidden);
    fields("output", network.output);
    describeTie(fields, network.tie);
}

void describe(Fields& fields, NetworkSettings& settings) {
    fields.within("hidden", settings.hiddenUnits, minHiddenUnits, maxHiddenUnits);
    fields("seed", settings.seed);
    fields("rate", settings.rate);
    fields.require(settings.rate > 0, "rate");
    fields.within<Count>("epochs", settings.epochs, 1, maxEpochs);
}

void describe(Fields& fields, TrainChoices& choices) {
    fields("side_by_side", choices.sideBySide);
}

void describe(Fields& fields, GateChoices& choices) {
    fields.named("topic", choices.topic, {"one-neuron", "three-neurons", "two-lines", "network"});
    fields.within("input", choices.input, 0, 3);
    fields("wanted", choices.wanted);
    fields("by_hand", choices.byHand);
    fields("threshold_form", choices.thresholdForm);
    fields("learning", choices.learning);
    fields("learning_start", choices.learningStart);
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
    fields("cleaning", choices.showsCleaning);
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
