#include "app/table_source.h"

#include <QFileInfo>

#include "core/data/edits.h"
#include "core/table/import.h"
#include "ui/io/files.h"

namespace plab {
namespace {

TableChoice requestedChoice(const Call& call, const Table& table, SourceUse use) {
    TableChoice choice;
    for (const QString& column : call.texts("feature"))
        choice.features.push_back(table.findColumn(column.toStdString()));
    if (call.has("label")) choice.label = table.findColumn(call.text("label").toStdString());
    if (call.has("positive")) choice.positive = call.text("positive").toStdString();
    if (call.has("negative")) choice.negative = call.text("negative").toStdString();
    choice.decimalMark = decimalMarkOf(call);
    choice.allowOneClass = use == SourceUse::Window;
    return choice;
}

/// Whether the preview has a choice that settles the fault.
bool isMatterOfChoice(const Fault& fault) {
    using enum FaultCode;
    constexpr std::array codes{WrongEncoding, AmbiguousNumber, PointOrNumber,  NoFeatures,
                               OneClass,      StrayLabel,      TooManyClasses, UnclearLabel,
                               TwoLabels,     OneHotLabel,     NotALabel,      NoUsableRows};
    return std::ranges::contains(codes, fault.code);
}

}  // namespace

std::optional<DecimalMark> decimalMarkOf(const Call& call) {
    return call.oneOf<DecimalMark>("decimal",
                                   {{"point", DecimalMark::Point}, {"comma", DecimalMark::Comma}});
}

QList<QCommandLineOption> tableOptions() {
    return {
        {"feature",
         Cli::tr("A feature, by name or by number from 1. Repeat it for each. Default: the numeric "
                 "columns, less the label, identifiers and dates."),
         "COLUMN"},
        {"label",
         Cli::tr("The column of classes. Default: one named label, class or target; else the last "
                 "or the only one with two classes."),
         "COLUMN"},
        {"positive", Cli::tr("The +1 class. Default: the greater number or later name."), "VALUE"},
        {"negative", Cli::tr("The -1 class. With both, other classes are left out."), "VALUE"},
        {"decimal", Cli::tr("point or comma, for a table that leaves 1,234 in doubt."), "MARK"},
        {"sheet",
         Cli::tr("The sheet of a workbook, by name or by number from 1. Default: the first with a "
                 "table."),
         "SHEET"},
        {"picture-width",
         Cli::tr("The features are the pixels of a picture this wide. Default: 8, 20 or 28 for a "
                 "square one."),
         "N"},
        {"encoding", Cli::tr("For a table that is not UTF-8, such as windows-1251."), "NAME"},
    };
}

Source loadTable(const Call& call, const QString& path, SourceUse use) {
    Preview asked{.title = QFileInfo(path).fileName().toStdString(),
                  .encoding = call.text("encoding").toStdString(),
                  .sheet = call.text("sheet").toStdString()};
    std::string bytes = readFile(path);
    if (use == SourceUse::Window) asked.bytes = std::make_shared<std::string>(bytes);
    // A large table takes more memory than its rows, so only the window's data keeps it.
    std::optional<Table> unshared;
    Imported imported;
    try {
        if (use == SourceUse::Window)
            asked.table =
                std::make_shared<Table>(std::move(bytes), asked.encoding, Progress(), asked.sheet);
        else
            unshared.emplace(std::move(bytes), asked.encoding, Progress(), asked.sheet);
        const Table& read = asked.table ? *asked.table : *unshared;
        asked.choice = requestedChoice(call, read, use);
        imported = importTable(read, asked.choice, asked.title);
    } catch (const Fault& fault) {
        if (use != SourceUse::Window || !isMatterOfChoice(fault)) throw;
        asked.featuresPicked = call.has("feature");
        if (asked.table) asked.bytes.reset();
        throw NeedsChoice(fault, asked);
    }
    const Table& table = asked.table ? *asked.table : *unshared;
    if (const auto width = call.count("picture-width")) {
        if (*width < 0 || (*width > 0 && imported.data->features() % *width != 0))
            throw call.badValue("picture-width",
                                Cli::tr("0, or a number that divides the %1 features")
                                    .arg(imported.data->features()));
        imported.data = renameData(imported.data, [&](DataNames& names) {
            names.pictureWidth = static_cast<int>(*width);
        });
    }

    Source source{
        {imported.data}, std::move(imported.skippedLines), std::move(imported.otherClassLines)};
    source.sheet = table.sheet();
    source.sheets = table.sheets();
    source.label = table.nameOrNumber(imported.label);
    for (const int column : imported.features)
        source.features.push_back(table.nameOrNumber(column));
    for (int column = 0; column < table.columns(); ++column)
        if (column != imported.label && !std::ranges::contains(imported.features, column))
            source.unusedColumns.push_back(table.nameOrNumber(column));
    return source;
}

}  // namespace plab
