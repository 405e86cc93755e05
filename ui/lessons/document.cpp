#include "ui/lessons/document.h"

#include <QDateTime>
#include <QFileInfo>

#include "ui/lessons/lesson_format.h"
#include "ui/widgets/dialogs.h"

namespace plab {

Document::Document(QWidget& window, Lab& lab, Guide& guide, Preferences& preferences)
    : window_(window), lab_(lab), guide_(guide), preferences_(preferences) {
    connect(&lab.workspace.history(), &QUndoStack::indexChanged, this, &Document::noteChange);
    connect(&lab.workspace.history(), &QUndoStack::cleanChanged, this, &Document::noteChange);
    for (Job* job : {&reading_, &writing_})
        connect(job, &Job::failed, this,
                [this](const QString& message) { tell(window_, message); });
}

bool Document::modified() const {
    if (lab_.workspace.history().isClean()) return false;
    const auto unsaved = [this](const Experiment& own) {
        return own.data->names().onlyCopy && !saved_.holds(own.data);
    };
    return guide_.scenes() != saved_.scenes ||
           std::ranges::any_of(lab_.training.shelf().experiments(), unsaved);
}

void Document::noteChange() {
    if (recovery_) recovery_->touch();
    emit changed();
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
        [path, lesson = guide_.snapshot()](const Progress&, const Publish<Lesson>&) {
            saveLesson(path, lesson);
            return lesson;
        },
        [this, path, then](const Lesson& lesson) {
            markSaved(lesson, path);
            if (recovery_) recovery_->writeNow();
            emit lab_.workspace.notice(tr("Saved as %1").arg(QFileInfo(path).fileName()));
            if (then) then();
        });
}

void Document::markSaved(const Lesson& lesson, const QString& path) {
    saved_ = lesson;
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    if (!path_.isEmpty()) preferences_.noteRecentFile(path_);
    // Edits made while the file was being written are not in it.
    lab_.workspace.history().resetClean();
    if (!modified()) lab_.workspace.history().setClean();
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
        folder, [this] { return modified() ? std::optional(guide_.snapshot()) : std::nullopt; });
    connect(recovery_.get(), &Recovery::failed, &lab_.workspace, &Workspace::notice);
    if (const QString copy = recovery_->abandoned(); !copy.isEmpty()) offerBack(copy);
}

void Document::offerBack(const QString& copy) {
    const auto restore = [this, copy] {
        load(copy, [this, copy](const Lesson& lesson) {
            guide_.open(lesson);
            markSaved({}, {});

            recovery_->takeOver(copy);
        });
    };
    ask(window_,
        tr("The program ended last time with work that was not saved.") +
            QString(" (%1)").arg(
                QLocale().toString(QFileInfo(copy).lastModified(), QLocale::ShortFormat)),
        {{"restoreWork", tr("Bring it back"), restore},
         {"dropWork", tr("Delete it"), [copy] { QFile::remove(copy); }},
         {"decideLater", tr("Ask next time"), {}}});
}

}  // namespace plab
