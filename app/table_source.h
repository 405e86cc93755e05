#pragma once

#include "app/source.h"

namespace plab {

QList<QCommandLineOption> tableOptions();
std::optional<DecimalMark> decimalMarkOf(const Call& call);

/// Reads a table file as the call's options say. The experiment gets its data, and no settings.
Source loadTable(const Call& call, const QString& path, SourceUse use);

}  // namespace plab
