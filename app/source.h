#pragma once

#include "app/call.h"
#include "app/json.h"
#include "ui/import/preview.h"
#include "ui/lessons/scene.h"

namespace plab {

/// What SOURCE and the options that go with it come to.
struct Source {
    Experiment experiment;
    /// The file lines left out for a missing or unreadable value.
    std::vector<Count> skippedLines;
    std::vector<Count> otherClassLines;
    /// A table's columns, by name or number. Built-in data has none.
    std::string label;
    std::vector<std::string> features;
    std::vector<std::string> unusedColumns;
    /// For a workbook: the sheet that was read, and all of its sheets.
    std::string sheet;
    std::vector<std::string> sheets;
    /// The lines of a second table that gave no test row.
    std::vector<Count> leftOutTestLines;
    /// Set for a lesson, whose window or chosen scene gives the experiment.
    std::optional<Lesson> lesson;
    MappedDataPtr mapped;

    bool isTable() const { return !features.empty(); }
    /// The rows after the feature map.
    const DataPtr& inputs() const { return mapped->inputs(); }
    /// Null if there are none.
    const DataPtr& testInputs() const { return mapped->test().inputs; }
};

/// The window can show a table of one class, and add the other. A report needs both.
enum class SourceUse { Report, Window };

/// A table that the window could read, once the user has chosen from it.
struct NeedsChoice : Fault {
    NeedsChoice(const Fault& fault, Preview table) : Fault(fault), preview(std::move(table)) {}
    Preview preview;
};

/// What SOURCE may be, for a command's help.
QString sourceHelp();
/// The learners that work step by step.
QStringList learnerNames();
/// The options for the learner, the start, the conventions and tables.
void addSourceOptions(Call& call, const QStringList& learners = learnerNames());
/// Throws WrongCall if the call names another learner.
void requireLearnerAmong(const Call& call, const QStringList& names = learnerNames());

/// The SOURCE that the call names. Throws WrongCall if it names none.
QString sourceName(const Call& call);
/// The source and the test table, as far as they are files.
QStringList inputFiles(const Call& call);
/// Throws a WrongCall if --language names no language of the program.
void checkLanguage(const Call& call);
/// Reads the data and checks the settings.
Source loadSource(const Call& call, const QString& name, SourceUse use = SourceUse::Report);

/// Applies the call's test rows and settings to the source's experiment, and checks them.
void applyOptions(const Call& call, Source& source);

/// Which rows were left out and why. Empty if none was.
QStringList describeLeftOut(const Source& source);
/// What was read and what was left out: the first lines of a report.
QStringList describeSource(const Source& source);
/// The same as the first fields of a JSON report.
JsonObject sourceJson(const Source& source);

}  // namespace plab
