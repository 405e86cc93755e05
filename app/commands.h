#pragma once

#include <QStringList>

namespace plab {

// Each command takes the arguments after its name, and throws WrongCall or a Fault.

void trainCommand(const QStringList& arguments);
void analyzeCommand(const QStringList& arguments);
void renderCommand(const QStringList& arguments);
void generateCommand(const QStringList& arguments);
void worksheetCommand(const QStringList& arguments);

/// `subcommands` are named in the help, and when there is no display. Returns the exit code.
int windowCommand(char* program, const QStringList& arguments, const QStringList& subcommands);

}  // namespace plab
