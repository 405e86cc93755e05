#include "app/source.h"

#include <QFileInfo>

#include "core/data/built_in.h"
#include "core/fault.h"

namespace plab {
namespace {

QString builtInList() {
    QStringList names;
    for (const std::string_view name : builtInNames) names << QString::fromUtf8(name);
    return names.join(", ");
}

Settings withOptions(Settings settings, const Call& call) {
    if (call.has("random-start") && call.has("weights"))
        throw WrongCall(Cli::tr("Give either --random-start or --weights."));
    if (const auto seed = call.seed("random-start"))
        settings.start = randomNeuron(static_cast<int>(settings.start.weights.size()), *seed);
    settings.start.weights = call.numbers("weights").value_or(settings.start.weights);
    settings.start.bias = call.number("bias").value_or(settings.start.bias);
    settings.rate = call.number("rate").value_or(settings.rate);
    settings.epochLimit = call.count("epochs").value_or(settings.epochLimit);
    settings.shuffleSeed = call.seed("shuffle");
    settings.fixedBias = call.has("fixed-bias");
    settings.tie = call.oneOf<Tie>("tie", {{"positive", Tie::Positive},
                                           {"negative", Tie::Negative},
                                           {"mistake", Tie::Mistake}})
                       .value_or(settings.tie);
    settings.arithmetic = call.oneOf<Arithmetic>(
        "arithmetic", {{"exact", Arithmetic::Exact}, {"float", Arithmetic::Float}});
    return settings;
}

}  // namespace

QString sourceHelp() {
    return Cli::tr("SOURCE is a table file or a built-in data set:\n%1.").arg(builtInList());
}

void addSourceOptions(Call& call) {
    call.addOptions({
        {"weights", Cli::tr("The start weights, one for each feature."), "W1,W2,..."},
        {"bias", Cli::tr("The start bias."), "B"},
        {"rate", Cli::tr("The learning rate."), "R"},
        {"epochs", Cli::tr("The epoch limit."), "N"},
        {"random-start", Cli::tr("Start from random weights and bias."), "SEED"},
        {"shuffle", Cli::tr("Visit the rows in a new order each epoch."), "SEED"},
        {"tie", Cli::tr("What z = 0 counts as: positive, negative or mistake."), "RULE"},
        {"fixed-bias", Cli::tr("Never correct the bias.")},
        {"arithmetic", Cli::tr("exact or float. Default: exact while the numbers fit."), "KIND"},
    });
}

QString sourceName(const Call& call) {
    const auto name = call.operand();
    if (!name)
        throw WrongCall(Cli::tr("Name the data: a table file or one of %1.").arg(builtInList()));
    return *name;
}

Source loadSource(const Call& call, const QString& name) {
    // A mistyped option is reported before a long file is read.
    withOptions({}, call);
    Source source{{builtInData(name.toStdString())}};
    if (!source.experiment.data) {
        const QString reason = Cli::tr("no such file, nor one of the built-in data sets %1");
        throw Fault(FaultCode::CannotRead, 0,
                    {name.toStdString(), reason.arg(builtInList()).toStdString()});
    }
    source.experiment.settings = withOptions(defaultSettings(*source.experiment.data), call);
    validate(source.experiment);
    return source;
}

QStringList describeSource(const Source& source) {
    return {Cli::tr("Rows: %1").arg(source.experiment.data->size())};
}

JsonObject sourceJson(const Source& source) {
    JsonObject json;
    json.add("rows", source.experiment.data->size()).add("skipped", source.skippedLines.size());
    return json;
}

}  // namespace plab
