#pragma once

#include <QString>
#include <array>

namespace plab {

struct Language {
    const char* code;
    /// In the language itself, so that its speakers can find it from any other.
    const char* name;
};

inline constexpr std::array<Language, 3> languages{
    {{"en", "English"}, {"uk", "Українська"}, {"zh", "简体中文"}}};

bool isLanguage(const QString& code);

/// Translates all text made from now on. An empty code follows the system.
/// Returns whether the language changed.
bool applyLanguage(const QString& code);

/// The code of the language that text is being translated into.
QString currentLanguage();

}  // namespace plab
