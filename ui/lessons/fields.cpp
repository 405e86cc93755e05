#include "ui/lessons/fields.h"

#include "core/data/built_in.h"
#include "core/learners/all_learners.h"

namespace plab {

QJsonValue Fields::write(DataPtr& data) {
    if (!data) return {};
    if (!data->names().builtIn.empty()) return QString::fromStdString(data->names().builtIn);
    if (!std::ranges::contains(data_, data)) data_.push_back(data);
    return static_cast<int>(std::ranges::find(data_, data) - data_.begin()) + 1;
}

void Fields::read(const QJsonValue& json, DataPtr& data, const QString& path) {
    const int place = json.toInt();
    data = place >= 1 && place <= std::ssize(data_) ? data_[place - 1]
                                                    : builtInData(json.toString().toStdString());
    check(data != nullptr, path);
}

void Fields::read(const QJsonValue& json, std::string& text, const QString& path) {
    check(json.isString(), path);
    text = json.toString().toStdString();
}

void Fields::read(const QJsonValue& json, Playhead& playhead, const QString& path) {
    const auto parsed = parsePlayhead(json.toString());
    check(parsed.has_value(), path);
    playhead = *parsed;
}

void describeTie(Fields& fields, Tie& tie) {
    fields.named("tie", tie, {tieNames.begin(), tieNames.end()});
}

void describeMap(Fields& fields, FeatureMap& map) {
    fields.named("map", map, {featureMapNames.begin(), featureMapNames.end()});
}

void describe(Fields& fields, Neuron& neuron) {
    fields("weights", neuron.weights);
    fields("bias", neuron.bias);
}

void describe(Fields& fields, TestChoice& test) {
    fields("data", test.data);
    fields("share", test.share);
    fields.require(test.share >= 0 && test.share < 1, "share");
    fields("seed", test.seed);
    fields("fresh", test.isFreshSample);
}

void describe(Fields& fields, Settings& settings) {
    fields("start", settings.start);
    fields("rate", settings.rate);
    fields.require(settings.rate > 0, "rate");
    fields.within<Count>("epochs", settings.epochLimit, 1, maxEpochs);
    describeTie(fields, settings.tie);
    fields("fixed_bias", settings.fixedBias);
    fields("shuffle", settings.shuffleSeed);
    fields.named("arithmetic", settings.arithmetic, {"default", "exact", "float"});
    describeMap(fields, settings.map);
    std::string learner = settings.learner->traits().name;
    fields("learner", learner);
    fields.require(learnerNamed(learner) != nullptr, "learner");
    settings.learner = learnerNamed(learner);
    fields("margin", settings.margin);
    fields.require(settings.margin >= 0, "margin");
    fields("threshold_notation", settings.thresholdNotation);
    if (fields.reading() || settings.test != TestChoice()) fields("test", settings.test);
}

void describe(Fields& fields, Experiment& experiment) {
    fields("data", experiment.data);
    fields.require(experiment.data != nullptr, "data");
    if (fields.reading()) {
        // The defaults depend on the learner and the map, which are among the settings.
        fields("settings", experiment.settings = defaultSettings(*experiment.data));
        const Settings& read = experiment.settings;
        const int features = experiment.data->features();
        fields.require(std::ssize(read.start.weights) == features, "settings.start.weights");
        fields.require(!isCurved(read.map) || features == 2, "settings.map");
        fields.require(!read.test.data || read.test.data->features() == features,
                       "settings.test.data");
        experiment = withDefaults(experiment);
    }
    fields("settings", experiment.settings);
}

}  // namespace plab
