#include "ui/lessons/lesson_format.h"

#include <QJsonDocument>

#include "core/data/listings.h"
#include "ui/io/files.h"
#include "ui/lessons/fields.h"
#include "ui/plots/framing.h"

namespace plab {

/// A data set as it is saved: one array for each column.
struct EmbeddedData {
    DataNames names;
    std::vector<double> x1, x2, labels;
    std::vector<int> listings;

    static EmbeddedData of(const Dataset& data) {
        return {data.names(),
                {data.column(0).begin(), data.column(0).end()},
                {data.column(1).begin(), data.column(1).end()},
                data.columns().labels,
                data.columns().listings};
    }
    DataPtr take() {
        x1.insert(x1.end(), x2.begin(), x2.end());
        return std::make_shared<Dataset>(
            2, DataColumns{std::move(x1), std::move(labels), std::move(listings)}, names);
    }
};

void describe(Fields& fields, EmbeddedData& data) {
    fields.named("subject", data.names.subject, {"table", "listings", "gate"});
    fields("title", data.names.title);
    fields("features", data.names.features);
    fields("positive", data.names.positive);
    fields("negative", data.names.negative);
    fields("x1", data.x1);
    fields("x2", data.x2);
    fields("labels", data.labels);
    fields("listings", data.listings);
    const auto isListing = [known = std::ssize(lessonListings().listings)](int index) {
        return index >= -1 && index < known;
    };
    fields.require(data.x2.size() == data.x1.size(), "x2");
    fields.require(
        data.labels.size() == data.x1.size() &&
            std::ranges::all_of(data.labels, [](double label) { return std::abs(label) == 1; }),
        "labels");
    fields.require(data.listings.empty() || (data.listings.size() == data.x1.size() &&
                                             std::ranges::all_of(data.listings, isListing)),
                   "listings");
}

void describe(Fields& fields, Region& region) {
    fields("left", region.x.low);
    fields("right", region.x.high);
    fields("bottom", region.y.low);
    fields("top", region.y.high);
    fields.require(isDrawable(region), "right");
}

void describeHiddenParts(Fields& fields, QSet<PagePart>& hidden) {
    const QStringList known{"controls", "buttons", "timeline", "words", "step", "chart", "outcome"};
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

QByteArray writeLesson(Lesson lesson) {
    std::vector<DataPtr> data;
    Fields fields(data);
    describe(fields, lesson);
    std::vector<EmbeddedData> embedded;
    Count rows = 0;
    for (const DataPtr& set : data) {
        embedded.push_back(EmbeddedData::of(*set));
        rows += set->size();
    }
    fields("data", embedded);
    QJsonObject object = fields.object();
    object["format"] = lessonFormatName;
    object["version"] = lessonFormatVersion;
    // Indenting gives each number a line, which would treble a large file.
    return QJsonDocument(object).toJson(rows > 200 ? QJsonDocument::Compact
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

void saveLesson(const QString& path, const Lesson& lesson) {
    const QByteArray bytes = writeLesson(lesson);
    // A file that could not be opened again must not pass for saved work.
    if (bytes.size() > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
    writeFile(path, [&](const WriteBytes& write) {
        write(std::string_view(bytes.constData(), bytes.size()));
    });
}

}  // namespace plab
