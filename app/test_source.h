#pragma once

#include "app/source.h"
#include "core/analysis/comparison.h"

// The rows that a command tests on, and what it reports about them.

namespace plab {

QList<QCommandLineOption> testOptions();

/// Throws WrongCall if those options are malformed, or do not go together.
void checkTestOptions(const Call& call);

/// The test rows that the call asks for, or else those that the source's experiment has.
TestChoice loadTestChoice(const Call& call, Source& source);

QString describeTest(const Confusion& score, Count rows);
void addTestJson(JsonObject& json, const Confusion& score);

}  // namespace plab
