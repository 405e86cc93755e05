
#include "app/call.h"
#include "app/commands.h"
#include "app/json.h"
#include "app/offscreen.h"
#include "app/source.h"
#include "core/analysis/homework.h"
#include "ui/export/worksheet.h"
#include "ui/shell/language.h"
#include "ui/theme.h"

namespace plab {
namespace {

JsonObject problemJson(const Run& run) {
    const Dataset& data = run.data();
    std::vector<std::vector<double>> rows(data.size());
    for (Count row = 0; row < data.size(); ++row)
        rows[row] = {data.at(row, 0), data.at(row, 1), 1.0 * data.label(row)};
    const Neuron& start = run.settings().start;
    const Neuron last = run.finalNeuron();
    JsonObject json;
    return json.add("rows", rows)
        .add("start", std::vector{start.weights[0], start.weights[1], start.bias})
        .add("rate", run.settings().rate)
        .add("tie", tieNames[static_cast<int>(run.settings().tie)])
        .add("corrections_per_epoch", run.correctionsPerEpoch())
        .add("weights", last.weights)
        .add("bias", last.bias);
}

}  // namespace

void worksheetCommand(const QStringList& arguments) {
    Call call("worksheet --output FILE.pdf [options]",
              Cli::tr("Writes homework: a page for each student, each with a different problem to "
                      "work by hand."));
    call.addOptions({
        {"output", Cli::tr("The PDF of the worksheets."), "FILE"},
        {"key", Cli::tr("A second PDF, with the filled tables and the last lines."), "FILE"},
        {"json", Cli::tr("Print the problems and their answers as JSON.")},
        {"count", Cli::tr("The number of problems. Default: 30."), "N"},
        {"seed", Cli::tr("The same seed gives the same problems. Default: 1."), "S"},
        {"language", Cli::tr("The language of the pages: en, uk or zh."), "CODE"},
    });
    if (!call.parse(arguments)) return;
    if (call.operand()) throw WrongCall(Cli::tr("worksheet takes only options."));
    if (!call.has("output") && !call.has("key") && !call.has("json"))
        throw WrongCall(Cli::tr("Name the file to write with --output."));
    for (const char* option : {"output", "key"})
        if (call.has(option) && !call.text(option).endsWith(".pdf", Qt::CaseInsensitive))
            throw call.badValue(option, Cli::tr("a name that ends in .pdf"));
    call.refuseToOverwrite("key", {call.text("output")});
    checkLanguage(call);
    const Count count = call.count("count").value_or(30);
    if (count < 1 || count > maxHomeworkProblems)
        throw call.badValue("count",
                            Cli::tr("a number from %1 to %2").arg(1).arg(maxHomeworkProblems));
    const std::uint64_t seed = call.seed("seed").value_or(1);

    const std::vector<RunPtr> problems = homeworkProblems(count, seed);
    if (call.has("output") || call.has("key")) {
        const auto application = startOffscreen();
        loadPackagedFonts();
        applyLanguage(call.text("language"));
        for (const bool isKey : {false, true})
            if (const char* option = isKey ? "key" : "output"; call.has(option))
                Worksheet::save(Worksheet::numbered(problems, seed), isKey, call.text(option));
    }
    if (!call.has("json")) return;
    std::vector<JsonObject> objects;
    std::ranges::transform(problems, std::back_inserter(objects),
                           [](const RunPtr& run) { return problemJson(*run); });
    printLine(JsonObject().add("problems", objects).text());
}

}  // namespace plab
