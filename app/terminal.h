#pragma once

// Text into and out of the process. Windows has its own ways for all that is not ASCII.

#include <QStringList>
#include <cstdio>

namespace plab {

/// Those after the program's name.
QStringList programArguments(int argc, char** argv);

/// A file or a pipe gets the same UTF-8 on every system. False if the text could not be written.
bool writeText(std::FILE* stream, const QString& text);

/// Shows a message box on Windows, if the program was started with no standard error.
void showIfNoTerminal(const QString& text);

}  // namespace plab
