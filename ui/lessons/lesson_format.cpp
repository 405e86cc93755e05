#include "ui/lessons/lesson_format.h"

#include <QJsonDocument>

#include "core/table/data_table.h"
#include "ui/io/files.h"
#include "ui/lessons/fields.h"
#include "ui/plots/framing.h"

namespace plab {

void describe(Fields& fields, Region& region) {
    fields("left", region.x.low);
    fields("right", region.x.high);
    fields("bottom", region.y.low);
    fields("top", region.y.high);
    fields.require(isDrawable(region), "right");
}

void describeHiddenParts(Fields& fields, QSet<PagePart>& hidden) {
    const QStringList known{"controls", "buttons", "timeline", "words",  "step",
                            "chart",    "outcome", "line",     "planes", "drawing"};
    QStringList names;
    for (const PagePart part : hidden) names << known[static_cast<int>(part)];
    names.sort();
    fields("hide", names);
    for (const QString& name : names) {
        fields.require(known.contains(name), "hide");
        hidden.insert(static_cast<PagePart>(known.indexOf(name)));
    }
}

void describe(Fields& fields, Scene& scene) {
    fields("caption", scene.caption);
    fields("note", scene.note);
    fields("page", scene.page);
    fields.require(scene.caption.size() <= longestCaption, "caption");
    fields.require(scene.note.size() <= longestNote, "note");
    fields.require(pageIds.contains(scene.page), "page");
    describe(fields, scene.experiment);
    describe(fields, scene.choices);
    fields("from", scene.from);
    fields("until", scene.until);
    fields.named("unit", scene.unit, {"row", "correction", "epoch"});
    fields.within("stride", scene.stride, 1, maxStride);
    describeHiddenParts(fields, scene.hidden);
    fields("hold_outcome", scene.holdOutcome);
    fields("zoom", scene.zoom);
}

void describe(Fields& fields, Lesson& lesson) {
    fields("scenes", lesson.scenes);
    fields("live", lesson.live);
    fields("aside", lesson.aside);
    fields.require(
        std::ssize(lesson.scenes) <= maxScenes && (lesson.live || !lesson.scenes.empty()),
        "scenes");
    int current = lesson.current ? *lesson.current + 1 : 0;
    fields.within("current", current, 0, static_cast<int>(lesson.scenes.size()));
    lesson.current = current > 0 ? std::optional(current - 1) : std::nullopt;
}

namespace {

constexpr const char* lessonFormatName = "perceptron-lab lesson";

}  // namespace

std::vector<std::string> unusedColumnsIn(Lesson lesson) {
    std::vector<DataPtr> data;
    Fields fields(data);
    describe(fields, lesson);
    std::vector<std::string> names;
    for (const DataPtr& set : data)
        for (const std::string& name : unusedColumnsOf(*set))
            if (!std::ranges::contains(names, name)) names.push_back(name);
    return names;
}

QByteArray writeLesson(Lesson lesson, UnusedColumns unused) {
    std::vector<DataPtr> data;
    Fields fields(data);
    describe(fields, lesson);
    // Whatever the reader would refuse is refused now, while the work is still in the window.
    Fields reader(data, fields.object(), {});
    Lesson readBack;
    describe(reader, readBack);

    std::vector<EmbeddedData> embedded;
    Count values = 0;
    for (const DataPtr& set : data) {
        embedded.push_back(EmbeddedData::of(*set, unused));
        values += set->size() * set->features();
        if (const auto& table = embedded.back().table)
            values += table->names.size() * table->columns[0].size();
    }
    fields("data", embedded);
    QJsonObject object = fields.object();
    object["format"] = lessonFormatName;
    object["version"] = lessonFormatVersion;
    // Indenting gives each number a line, which would treble a large file.
    return QJsonDocument(object).toJson(values > 400 ? QJsonDocument::Compact
                                                     : QJsonDocument::Indented);
}

Lesson readLesson(const QByteArray& bytes) {
    QJsonParseError error;
    const QJsonObject object = QJsonDocument::fromJson(bytes, &error).object();
    if (error.error != QJsonParseError::NoError && bytes.left(8).contains('{'))
        throw Fault(FaultCode::BrokenJson,
                    1 + bytes.left(std::max(0, error.offset - 1)).count('\n'));
    if (object.value("format") != lessonFormatName) throw Fault(FaultCode::NotALesson);
    std::vector<DataPtr> data;
    Fields fields(data, object, {});
    int version = 0;
    fields.within("version", version, 1, std::numeric_limits<int>::max());
    if (version > lessonFormatVersion) throw Fault(FaultCode::NewerLesson, version);

    std::vector<EmbeddedData> embedded;
    fields("data", embedded);
    for (EmbeddedData& set : embedded) data.push_back(set.take());
    Lesson lesson;
    describe(fields, lesson);
    return lesson;
}

bool isBuiltInLesson(const QString& name) {
    return std::ranges::any_of(builtInLessons,
                               [&](const char* builtIn) { return name == builtIn; });
}

bool namesLesson(const QString& name) {
    return isBuiltInLesson(name) || name.endsWith(".plab", Qt::CaseInsensitive);
}

Lesson loadLesson(const QString& name, const Progress& progress) {
    const std::string bytes =
        readFile(isBuiltInLesson(name) ? ":/lessons/" + name + ".plab" : name, progress);
    return readLesson(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
}

void saveLesson(const QString& path, const Lesson& lesson, UnusedColumns unused) {
    const QByteArray bytes = writeLesson(lesson, unused);
    // A file that could not be opened again must not pass for saved work.
    if (bytes.size() > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
    writeFile(path, [&](const WriteBytes& write) {
        write(std::string_view(bytes.constData(), bytes.size()));
    });
}

}  // namespace plab
