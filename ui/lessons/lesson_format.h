#pragma once

// The .plab format, which docs/lesson-format.md describes.

#include <QByteArray>
#include <array>

#include "core/progress.h"
#include "ui/lessons/scene.h"

namespace plab {

constexpr int lessonFormatVersion = 2;
inline constexpr std::array<const char*, 3> builtInLessons{"lesson-listings", "lesson-gates",
                                                           "lesson-pixels"};

QByteArray writeLesson(Lesson lesson);
/// Throws a Fault for a damaged or newer file.
Lesson readLesson(const QByteArray& bytes);

bool isBuiltInLesson(const QString& name);
/// Whether the name is a built-in lesson's, or ends in .plab.
bool namesLesson(const QString& name);
/// A built-in lesson or a file. Throws a Fault.
Lesson loadLesson(const QString& name, const Progress& progress = {});
/// Atomic. Throws a Fault.
void saveLesson(const QString& path, const Lesson& lesson);

}  // namespace plab
