#pragma once

#include "app/call.h"
#include "app/json.h"
#include "core/training/experiment.h"

namespace plab {

/// What SOURCE and the options that go with it come to.
struct Source {
    Experiment experiment;
    /// The file lines left out for a missing or unreadable value.
    std::vector<Count> skippedLines;
};

/// What SOURCE may be, for a command's help.
QString sourceHelp();
/// The options for the start, the conventions and tables.
void addSourceOptions(Call& call);

/// The SOURCE that the call names. Throws WrongCall if it names none.
QString sourceName(const Call& call);
/// Reads the data and checks the settings.
Source loadSource(const Call& call, const QString& name);

/// What was read and what was left out: the first lines of a report.
QStringList describeSource(const Source& source);
/// The same as the first fields of a JSON report.
JsonObject sourceJson(const Source& source);

}  // namespace plab
