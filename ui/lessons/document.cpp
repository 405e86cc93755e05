#include "ui/lessons/document.h"

#include <QFileInfo>

#include "ui/lessons/lesson_format.h"
#include "ui/widgets/dialogs.h"

namespace plab {
namespace {

bool holdsData(const Lesson& lesson, const DataPtr& data) {
    const auto uses = [&](const Scene& scene) { return scene.experiment.data == data; };
    return std::ranges::any_of(lesson.scenes, uses) || (lesson.live && uses(*lesson.live)) ||
           (lesson.aside && lesson.aside->data == data);
}

}  // namespace

Document::Document(QWidget& window, Lab& lab, Guide& guide, Preferences& preferences)
    : window_(window),
      lab_(lab),
      guide_(guide),
      preferences_(preferences),
      saved_{.aside = lab.training.experiment()} {
    connect(&lab.workspace.history(), &QUndoStack::indexChanged, this, &Document::noteChange);
    for (Job* job : {&reading_, &writing_})
        connect(job, &Job::failed, this,
                [this](const QString& message) { tell(window_, message); });
}

bool Document::modified() const {
    return guide_.scenes() != saved_.scenes || unsavedData_;
}

void Document::noteChange() {
    const Experiment& now = lab_.training.experiment();
    if (now.data->names().builtIn.empty() && !holdsData(saved_, now.data)) {
        unsavedData_ = now;
    } else if (lab_.workspace.history().isClean()) {
        unsavedData_.reset();
    }
    if (recovery_) recovery_->touch();
    emit changed();
}

Lesson Document::work() const {
    Lesson lesson = guide_.snapshot();
    const std::optional<Experiment>& own =
        unsavedData_ ? unsavedData_ : lab_.training.ownExperiment();
    if (own && !holdsData(lesson, own->data)) lesson.aside = own;
    return lesson;
}

void Document::open(const QString& name) {
    load(name, [this, name](const Lesson& lesson) {
        whenSafe([this, lesson, name] { adopt(lesson, name); });
    });
}

void Document::load(const QString& name, const std::function<void(const Lesson&)>& loaded) {
    reading_.start<Lesson>([name](const Progress& progress,
                                  const Publish<Lesson>&) { return loadLesson(name, progress); },
                           loaded);
}

void Document::adopt(const Lesson& lesson, const QString& name) {
    guide_.open(lesson);
    markSaved(lesson, isBuiltInLesson(name) ? QString() : name);
}

void Document::startNew() {
    whenSafe([this] { adopt({.live = guide_.snapshot().live}, {}); });
}

void Document::save(const Then& then) {
    if (path_.isEmpty()) return saveAs(then);
    write(path_, then);
}

void Document::saveAs(const Then& then) {
    askWhereToSave(window_, tr("Save the lesson"), path_.isEmpty() ? "lesson.plab" : path_,
                   [this, then](const QString& path) { write(path, then); });
}

void Document::write(const QString& path, const Then& then) {
    writing_.start<Lesson>(
        [path, lesson = work()](const Progress&, const Publish<Lesson>&) {
            saveLesson(path, lesson);
            return lesson;
        },
        [this, path, then](const Lesson& lesson) {
            markSaved(lesson, path);
            emit lab_.workspace.notice(tr("Saved as %1").arg(QFileInfo(path).fileName()));
            if (then) then();
        });
}

void Document::markSaved(const Lesson& lesson, const QString& path) {
    saved_ = lesson;
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path_.isEmpty()) preferences_.noteRecentFile(path_);
    unsavedData_.reset();
    lab_.workspace.history().setClean();
    noteChange();
}

void Document::whenSafe(const Then& then) {
    if (!modified()) return then();
    ask(window_, tr("Your scenes or your own data have changes that are not saved."),
        {{"saveWork", tr("Save"), [this, then] { save(then); }},
         {"discardWork", tr("Don't save"), then},
         {"keepWorking", tr("Cancel"), {}}});
}

void Document::guardAgainstCrashes(const QString& folder) {
    recovery_ = std::make_unique<Recovery>(
        folder, [this] { return modified() ? std::optional(work()) : std::nullopt; });
    connect(recovery_.get(), &Recovery::failed, &lab_.workspace, &Workspace::notice);
    if (const QString copy = recovery_->abandoned(); !copy.isEmpty()) offerBack(copy);
}

void Document::offerBack(const QString& copy) {
    const auto restore = [this, copy] {
        load(copy, [this, copy](const Lesson& lesson) {
            guide_.open(lesson);
            markSaved({}, {});
            if (lesson.aside) unsavedData_ = lesson.aside;
            recovery_->takeOver(copy);
            noteChange();
        });
    };
    ask(window_, tr("The program ended last time with work that was not saved."),
        {{"restoreWork", tr("Bring it back"), restore},
         {"dropWork", tr("Delete it"), [copy] { QFile::remove(copy); }},
         {"decideLater", tr("Ask next time"), {}}});
}

}  // namespace plab
