#include <cstdlib>

#include "core/fault.h"
#include "ui/lessons/lesson_format.h"

/// Any bytes either are refused with a Fault, or give a lesson that can be trained and that saves
/// and reads back unchanged.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    using namespace plab;
    Lesson lesson;
    try {
        lesson = readLesson(QByteArray(reinterpret_cast<const char*>(bytes), size));
    } catch (const Fault&) {
        return 0;
    }
    for (const Scene& scene : lesson.scenes) validate(scene.experiment);
    const QByteArray saved = writeLesson(lesson);
    if (writeLesson(readLesson(saved)) != saved) std::abort();
    return 0;
}
