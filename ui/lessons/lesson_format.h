#pragma once

// The .plab format, which docs/lesson-format.md describes.

#include <QByteArray>
#include <array>

#include "core/progress.h"
#include "ui/lessons/data_format.h"
#include "ui/lessons/scene.h"

namespace plab {

constexpr int lessonFormatVersion = 3;
inline constexpr std::array<const char*, 3> builtInLessons{"lesson-listings", "lesson-gates",
                                                           "lesson-pixels"};

/// The names of the columns that only the tables of the lesson's data hold.
std::vector<std::string> unusedColumnsIn(Lesson lesson);

QByteArray writeLesson(Lesson lesson, UnusedColumns unused = UnusedColumns::Keep);
/// Throws a Fault for a damaged or newer file.
Lesson readLesson(const QByteArray& bytes);

bool isBuiltInLesson(const QString& name);
/// Whether the name is a built-in lesson's, or ends in .plab.
bool namesLesson(const QString& name);
/// A built-in lesson or a file. Throws a Fault.
Lesson loadLesson(const QString& name, const Progress& progress = {});
/// Atomic. Throws a Fault.
void saveLesson(const QString& path, const Lesson& lesson,
                UnusedColumns unused = UnusedColumns::Keep);

}  // namespace plab
