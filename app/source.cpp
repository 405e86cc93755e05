#include "app/source.h"

#include <QFileInfo>

#include "app/table_source.h"
#include "core/data/built_in.h"
#include "ui/text/fault_text.h"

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

Source loadData(const Call& call, const QString& name, FeatureCount featureCount) {
    if (const DataPtr data = builtInData(name.toStdString())) {
        for (const QCommandLineOption& option : tableOptions())
            if (call.has(option.names().first()))
                throw WrongCall(Cli::tr("--%1 is for table files, and %2 is built in.")
                                    .arg(option.names().first(), name));
        return {{data}};
    }
    if (QFileInfo::exists(name)) return loadTable(call, name, featureCount);
    const QString reason = Cli::tr("no such file, nor one of the built-in data sets %1");
    throw Fault(FaultCode::CannotRead, 0,
                {name.toStdString(), reason.arg(builtInList()).toStdString()});
}

QString lineList(const std::vector<Count>& lines) {
    constexpr std::size_t most = 20;
    QStringList shown;
    for (const Count line : std::span(lines).first(std::min(most, lines.size())))
        shown << QString::number(line);
    if (lines.size() > most) shown << QStringLiteral("…");
    return shown.join(", ");
}

QString className(const std::string& name) {
    return name.empty() ? Cli::tr("the rest") : quotedText(name);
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
    call.addOptions(tableOptions());
}

QString sourceName(const Call& call) {
    const auto name = call.operand();
    if (!name)
        throw WrongCall(Cli::tr("Name the data: a table file or one of %1.").arg(builtInList()));
    return *name;
}

Source loadSource(const Call& call, const QString& name, FeatureCount featureCount) {
    // A mistyped option is reported before a long file is read.
    withOptions({}, call);
    Source source = loadData(call, name, featureCount);
    source.experiment.settings = withOptions(defaultSettings(*source.experiment.data), call);
    validate(source.experiment);
    return source;
}

QStringList describeLeftOut(const Source& source) {
    QStringList lines;
    const auto describe = [&](const QString& pattern, const std::vector<Count>& leftOut) {
        if (!leftOut.empty()) lines << pattern.arg(leftOut.size()).arg(lineList(leftOut));
    };
    describe(Cli::tr("Skipped for a missing or unreadable value: %1 (lines: %2)"),
             source.skippedLines);
    describe(Cli::tr("Left out as neither class: %1 (lines: %2)"), source.otherClassLines);
    return lines;
}

QStringList describeSource(const Source& source) {
    const Dataset& data = *source.experiment.data;
    QStringList lines = QStringList(Cli::tr("Rows: %1").arg(data.size())) + describeLeftOut(source);
    if (source.features.empty()) return lines;
    lines << Cli::tr("Features: %1").arg(quotedList(source.features))
          << Cli::tr("Label: %1, with %2 as +1 and %3 as -1")
                 .arg(quotedText(source.label), className(data.names().positive),
                      className(data.names().negative));
    if (!source.unusedColumns.empty())
        lines << Cli::tr("Columns not used: %1").arg(quotedList(source.unusedColumns));
    return lines;
}

JsonObject sourceJson(const Source& source) {
    const Dataset& data = *source.experiment.data;
    JsonObject json;
    json.add("rows", data.size()).add("skipped", source.skippedLines.size());
    if (source.features.empty()) return json;
    return json.add("skipped_lines", source.skippedLines)
        .add("other_class_rows", source.otherClassLines.size())
        .add("features", source.features)
        .add("unused_columns", source.unusedColumns)
        .add("label", source.label)
        .add("positive", data.names().positive)
        .add("negative", data.names().negative);
}

}  // namespace plab
