#pragma once

#include <gmock/gmock.h>

#include <QRegularExpression>

namespace plab {

/// Like ContainsRegex, whose syntax differs on Windows. A dot also matches the end of a line.
// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest's matchers have capitals.
MATCHER_P(ContainsPattern, pattern, "") {
    return QString::fromStdString(arg).contains(
        QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
}

}  // namespace plab
