#include "app/test_source.h"

#include <QFileInfo>

#include "app/table_source.h"
#include "core/data/built_in.h"
#include "core/table/data_table.h"
#include "core/table/test_table.h"
#include "ui/io/files.h"

namespace plab {

QList<QCommandLineOption> testOptions() {
    return {
        {"test",
         Cli::tr("Test on a built-in set, or on a second table that is read by the same choices."),
         "SOURCE"},
        {"test-share", Cli::tr("Hold back this share of the rows to test on, such as 0.3."), "P"},
        {"split-seed", Cli::tr("Which rows are held back. Default: 1."), "S"}};
}

void checkTestOptions(const Call& call) {
    if (call.has("test") && call.has("test-share"))
        throw WrongCall(Cli::tr("Give either --test or --test-share."));
    if (call.seed("split-seed") && !call.has("test-share"))
        throw WrongCall(Cli::tr("--split-seed goes with --test-share."));
    if (const auto share = call.number("test-share"); share && !(*share > 0 && *share < 1))
        throw call.badValue("test-share", Cli::tr("a number above 0 and below 1"));
}

TestChoice loadTestChoice(const Call& call, Source& source) {
    const Dataset& data = *source.experiment.data;
    if (const auto share = call.number("test-share")) {
        TestChoice test{.share = *share, .seed = call.seed("split-seed").value_or(1)};
        const RowSplit split = splitRows(data, test.share, test.seed);
        if (split.training.empty() || split.test.empty())
            throw Refused(
                Cli::tr("That share of %1 rows leaves none to train on, or none to test on.")
                    .arg(data.size()));
        return test;
    }
    if (!call.has("test")) return source.experiment.settings.test;
    const QString name = call.text("test");
    if (const DataPtr rows = builtInData(name.toStdString()))
        return {.data = asTestRows(rows, data)};

    std::string bytes = readFile(name);
    // Another workbook may keep its rows on a sheet of another name.
    std::string sheet = call.text("sheet").toStdString();
    if (source.isTable() && !sheet.empty())
        sheet = std::ranges::contains(sheetNames(bytes), source.sheet) ? source.sheet : "";
    const std::string encoding =
        call.has("encoding") ? call.text("encoding").toStdString() : choiceOf(data).encoding;
    const auto table = std::make_shared<Table>(std::move(bytes), encoding, Progress(), sheet);
    const Imported test = importTestTable(*table, QFileInfo(name).fileName().toStdString(), data,
                                          {}, decimalMarkOf(call));
    std::ranges::merge(test.skippedLines, test.otherClassLines,
                       std::back_inserter(source.leftOutTestLines));
    return {.data = test.data};
}

QString describeTest(const Confusion& score, Count rows) {
    return Cli::tr("Wrong test rows: %1 of %2 (caught: %3, missed: %4, false alarms: %5)")
        .arg(score.wrong())
        .arg(rows)
        .arg(score.caught)
        .arg(score.missed)
        .arg(score.falseAlarms);
}

void addTestJson(JsonObject& json, const Confusion& score) {
    json.add("test_misclassified", score.wrong())
        .add("test_caught", score.caught)
        .add("test_missed", score.missed)
        .add("test_false_alarms", score.falseAlarms);
}

}  // namespace plab
