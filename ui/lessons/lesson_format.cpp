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
    std::vector<std::vector<double>> columns{{}, {}};
    std::vector<double> labels;
    std::vector<int> listings;

    static EmbeddedData of(const Dataset& data) {
        EmbeddedData embedded{data.names(), {}, data.columns().labels, data.columns().listings};
        for (int feature = 0; feature < data.features(); ++feature)
            embedded.columns.push_back(data.column(feature));
        return embedded;
    }

    DataPtr take() {
        std::vector<double> values;
        values.reserve(columns.size() * labels.size());
        forEachValue(static_cast<int>(columns.size()), std::ssize(labels),
                     [&](Count row, int feature) { values.push_back(columns[feature][row]); });
        return std::make_shared<Dataset>(
            std::ssize(columns),
            DataColumns{std::move(values), std::move(labels), std::move(listings)}, names);
    }
};

void describe(Fields& fields, EmbeddedData& data) {
    fields.named("subject", data.names.subject, {"table", "listings", "gate"});
    fields("title", data.names.title);
    fields("features", data.names.features);
    fields("positive", data.names.positive);
    fields("negative", data.names.negative);
    fields("picture_width", data.names.pictureWidth);
    int features = static_cast<int>(data.columns.size());
    fields.within<int>("feature_count", features, 1, maxColumns);
    fields.require(features == 2 || data.names.subject == Subject::Table, "feature_count");
    data.columns.resize(features);
    for (int feature = 0; feature < features; ++feature) {
        const std::string name = 'x' + std::to_string(feature + 1);
        fields(name.c_str(), data.columns[feature]);
        fields.require(data.columns[feature].size() == data.columns[0].size(), name.c_str());
    }
    fields("labels", data.labels);
    fields("listings", data.listings);
    const auto isListing = [known = std::ssize(lessonListings().listings)](int index) {
        return index >= -1 && index < known;
    };
    fields.require(
        data.labels.size() == data.columns[0].size() &&
            std::ranges::all_of(data.labels, [](double label) { return std::abs(label) == 1; }),
        "labels");
    fields.require(data.listings.empty() || (data.listings.size() == data.columns[0].size() &&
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

QByteArray writeLesson(Lesson lesson) {
    std::vector<DataPtr> data;
    Fields fields(data);
    describe(fields, lesson);
    std::vector<EmbeddedData> embedded;
    Count values = 0;
    for (const DataPtr& set : data) {
        embedded.push_back(EmbeddedData::of(*set));
        values += set->size() * set->features();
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

void saveLesson(const QString& path, const Lesson& lesson) {
    const QByteArray bytes = writeLesson(lesson);
    // A file that could not be opened again must not pass for saved work.
    if (bytes.size() > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
    writeFile(path, [&](const WriteBytes& write) {
        write(std::string_view(bytes.constData(), bytes.size()));
    });
}

}  // namespace plab
