#include "app/source.h"

#include <QFileInfo>

#include "app/table_source.h"
#include "app/test_source.h"
#include "core/data/built_in.h"
#include "core/learners/all_learners.h"
#include "ui/lessons/lesson_format.h"
#include "ui/shell/language.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

QString builtInList() {
    QStringList names;
    for (const std::string_view name : builtInNames) names << QString::fromUtf8(name);
    return names.join(", ");
}

/// The place of an option's value among the names, if the option is given.
std::optional<int> placeAmong(const Call& call, const QString& option,
                              std::span<const char* const> names) {
    if (!call.has(option)) return std::nullopt;
    const QStringList known(names.begin(), names.end());
    if (!known.contains(call.text(option))) throw call.badValue(option, known.join('|'));
    return known.indexOf(call.text(option));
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
    if (call.has("shuffle")) settings.shuffleSeed = call.seed("shuffle");
    settings.fixedBias |= call.has("fixed-bias");
    if (const auto tie = placeAmong(call, "tie", tieNames)) settings.tie = static_cast<Tie>(*tie);
    settings.margin = call.number("margin").value_or(settings.margin);
    if (call.has("arithmetic"))
        settings.arithmetic = call.oneOf<Arithmetic>(
            "arithmetic", {{"exact", Arithmetic::Exact}, {"float", Arithmetic::Float}});
    return settings;
}

/// The map and the learner come first, since the default start and rate depend on them.
Experiment withAllOptions(Experiment experiment, const Call& call) {
    if (const auto map = placeAmong(call, "map", featureMapNames))
        experiment = withInputs(experiment, experiment.data, static_cast<FeatureMap>(*map));
    if (const Learner* learner = learnerNamed(call.text("learner").toStdString()))
        experiment = withLearner(experiment, *learner);
    experiment.settings = withOptions(experiment.settings, call);
    return experiment;
}

void refuseTableOptions(const Call& call, const QString& name) {
    const QStringList forTestTable{"encoding", "decimal", "sheet"};
    for (const QCommandLineOption& option : tableOptions())
        if (call.has(option.names().first()) &&
            !(forTestTable.contains(option.names().first()) && call.has("test")))
            throw WrongCall(Cli::tr("--%1 is for table files, and %2 is not one.")
                                .arg(option.names().first(), name));
}

/// The call's options change the window that the lesson opens with, and not its scenes.
Source loadLessonSource(const Call& call, const QString& name) {
    refuseTableOptions(call, name);
    Lesson lesson = loadLesson(name);
    if (const auto number = call.count("scene")) {
        if (*number < 1 || *number > std::ssize(lesson.scenes))
            throw WrongCall(Cli::tr("There is no scene %1: the lesson has %2.")
                                .arg(*number)
                                .arg(lesson.scenes.size()));
        lesson.current = *number - 1;
        lesson.live.reset();
    }
    if (!lesson.live) {
        lesson.current = lesson.current.value_or(0);
        lesson.live = lesson.scenes[*lesson.current];
    }
    return {.experiment = lesson.live->experiment, .lesson = lesson};
}

Source loadData(const Call& call, const QString& name, SourceUse use) {
    if (const DataPtr data = builtInData(name.toStdString())) {
        refuseTableOptions(call, name);
        return {{data}};
    }
    if (QFileInfo::exists(name)) return loadTable(call, name, use);
    const QString reason = Cli::tr("no such file, nor one of the built-in data sets %1");
    throw Fault(FaultCode::CannotRead, 0,
                {name.toStdString(), reason.arg(builtInList()).toStdString()});
}

QString className(const std::string& name) {
    return name.empty() ? Cli::tr("the rest") : quotedText(name);
}

}  // namespace

QString sourceHelp() {
    return Cli::tr("SOURCE is a table file, a .plab lesson, %1, or a built-in data set:\n%2.")
        .arg(QStringList(builtInLessons.begin(), builtInLessons.end()).join(", "), builtInList());
}

QStringList learnerNames() {
    QStringList names;
    for (const Learner* learner : allLearners()) names << learner->traits().name;
    return names;
}

void requireLearnerAmong(const Call& call, const QStringList& names) {
    if (call.has("learner") && !names.contains(call.text("learner")))
        throw call.badValue("learner", names.join('|'));
}

void addSourceOptions(Call& call, const QStringList& learners) {
    call.addOptions({
        {"learner", Cli::tr("What learns: %1. Default: the first.").arg(learners.join(", ")),
         "NAME"},
        {"margin", Cli::tr("Also correct a row while y*z is no more than this."), "M"},
        {"weights", Cli::tr("The start weights, one for each feature."), "W1,W2,..."},
        {"bias", Cli::tr("The start bias."), "B"},
        {"rate", Cli::tr("The learning rate."), "R"},
        {"epochs", Cli::tr("The epoch limit."), "N"},
        {"random-start", Cli::tr("Start from random weights and bias."), "SEED"},
        {"shuffle", Cli::tr("Visit the rows in a new order each epoch."), "SEED"},
        {"tie", Cli::tr("What z = 0 counts as: positive, negative or mistake."), "RULE"},
        {"fixed-bias", Cli::tr("Never correct the bias.")},
        {"arithmetic", Cli::tr("exact or float. Default: exact while the numbers fit."), "KIND"},
        {"map",
         Cli::tr("The inputs that the neuron sees: none (the default), standardised, log-ratio, "
                 "sum-and-product or squares."),
         "NAME"},
        {"scene", Cli::tr("The scene of a lesson, from 1."), "N"},
        {"language", Cli::tr("The language of the window and of pictures: en, uk or zh."), "CODE"},
    });
    call.addOptions(testOptions());
    call.addOptions(tableOptions());
}

QString sourceName(const Call& call) {
    const auto name = call.operand();
    if (!name)
        throw WrongCall(Cli::tr("Name the data: a table file or one of %1.").arg(builtInList()));
    return *name;
}

QStringList inputFiles(const Call& call) {
    QStringList files{sourceName(call), call.text("test")};
    files.removeIf([](const QString& name) { return !QFileInfo::exists(name); });
    return files;
}

void checkLanguage(const Call& call) {
    if (call.has("language") && !isLanguage(call.text("language")))
        throw call.badValue("language", "en|uk|zh");
}

Source loadSource(const Call& call, const QString& name, SourceUse use) {
    // A mistyped option is reported before a long file is read.
    withOptions({}, call);
    placeAmong(call, "map", featureMapNames);
    checkTestOptions(call);
    checkLanguage(call);
    if (call.has("scene") && !namesLesson(name))
        throw WrongCall(Cli::tr("--scene is for lessons."));
    Source source = namesLesson(name) ? loadLessonSource(call, name) : loadData(call, name, use);
    if (!source.lesson) source.experiment = defaultExperiment(source.experiment.data);
    applyOptions(call, source);
    return source;
}

void applyOptions(const Call& call, Source& source) {
    Experiment& experiment = source.experiment;
    // The test rows come first, since a default rate must not depend on them.
    experiment.settings.test = loadTestChoice(call, source);
    experiment = withAllOptions(experiment, call);
    if (source.lesson) source.lesson->live->experiment = experiment;
    validate(experiment);
    source.mapped = mapData(experiment);
    if (experiment.data->size() > 0 && source.inputs()->size() == 0)
        throw Refused(Cli::tr(
            "This feature map can take none of the rows. A logarithm needs a ratio above zero."));
}

QStringList describeLeftOut(const Source& source) {
    QStringList lines;
    const auto describe = [&](const QString& pattern, const std::vector<Count>& leftOut) {
        if (!leftOut.empty()) lines << pattern.arg(leftOut.size()).arg(numberList(leftOut, 20));
    };
    describe(Cli::tr("Skipped for a missing or unreadable value: %1 (lines: %2)"),
             source.skippedLines);
    describe(Cli::tr("Left out as neither class: %1 (lines: %2)"), source.otherClassLines);
    describe(Cli::tr("Left out of the test table: %1 (lines: %2)"), source.leftOutTestLines);
    if (const std::vector<Count>& rows = source.mapped->test().leftOut; !rows.empty())
        lines << Cli::tr("Test rows left out by the feature map: %1").arg(rows.size());
    if (const std::vector<Count>& rows = source.mapped->leftOutRows(); !rows.empty())
        lines << Cli::tr("Left out by the feature map: %1 (rows: %2)")
                     .arg(rows.size())
                     .arg(numberList(rows, 20, 1));
    return lines;
}

QStringList describeSource(const Source& source) {
    const Dataset& data = *source.inputs();
    QStringList lines = QStringList(Cli::tr("Rows: %1").arg(data.size())) + describeLeftOut(source);
    if (data.names().map != FeatureMap::None)
        lines << Cli::tr("Feature map: %1. The weights are those of the mapped inputs.")
                     .arg(featureMapNames[static_cast<int>(data.names().map)]);
    if (!source.isTable()) return lines;
    if (source.sheets.size() > 1)
        lines
            << Cli::tr("Sheet: %1, of %2").arg(quotedText(source.sheet), quotedList(source.sheets));
    lines << Cli::tr("Features: %1").arg(quotedList(source.features))
          << Cli::tr("Label: %1, with %2 as +1 and %3 as -1")
                 .arg(quotedText(source.label), className(data.names().positive),
                      className(data.names().negative));
    if (!source.unusedColumns.empty())
        lines << Cli::tr("Columns not used: %1").arg(quotedList(source.unusedColumns));
    return lines;
}

JsonObject sourceJson(const Source& source) {
    const Dataset& data = *source.inputs();
    JsonObject json;
    json.add("rows", data.size()).add("skipped", source.skippedLines.size());
    if (source.testInputs())
        json.add("test_rows", source.testInputs()->size())
            .add("test_skipped",
                 source.leftOutTestLines.size() + source.mapped->test().leftOut.size());
    if (data.names().map != FeatureMap::None)
        json.add("map", featureMapNames[static_cast<int>(data.names().map)])
            .add("unmapped_rows", source.mapped->leftOutRows().size());
    if (data.names().map == FeatureMap::Standardised) {
        std::vector<double> means;
        std::vector<double> deviations;
        for (const Standardiser& feature : source.mapped->scaling()) {
            means.push_back(feature.mean);
            deviations.push_back(feature.deviation);
        }
        json.add("means", means).add("deviations", deviations);
    }
    if (!source.isTable()) return json;
    if (!source.sheets.empty()) json.add("sheet", source.sheet).add("sheets", source.sheets);
    return json.add("skipped_lines", source.skippedLines)
        .add("other_class_rows", source.otherClassLines.size())
        .add("features", source.features)
        .add("unused_columns", source.unusedColumns)
        .add("label", source.label)
        .add("positive", data.names().positive)
        .add("negative", data.names().negative);
}

}  // namespace plab
