#include "ui/lessons/document.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLockFile>

#include "ui/lessons/lesson_format.h"
#include "ui/text/fault_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {
namespace {

/// The file that a lesson of that name is saved back to, as it stands now.
LessonFile lessonFileNamed(const QString& name) {
    if (name.isEmpty() || isBuiltInLesson(name) || isPipeOrDevice(name)) return {};
    return {QFileInfo(name).absoluteFilePath(), FileStamp::of(name)};
}

/// Returns the file as saved. Saves nothing if the file exists in another version than `expected`.
std::optional<LessonFile> saveUnlessChanged(const LessonFile& expected, const Lesson& lesson,
                                            UnusedColumns unused) {
    // The lock keeps another window from saving between the check and the write. If there can be no
    // lock, the save goes ahead, and reports whatever is wrong with the folder.
    constexpr int longestWaitMilliseconds = 35'000;
    QLockFile lock(expected.path + ".lock");
    lock.tryLock(longestWaitMilliseconds);
    const FileStamp found = FileStamp::of(expected.path);
    if (found != FileStamp() && found != expected.stamp) return std::nullopt;
    saveLesson(expected.path, lesson, unused);
    return lessonFileNamed(expected.path);
}

std::vector<DataPtr> dataInLesson(const Lesson& lesson) {
    std::vector<DataPtr> data;
    for (const Scene& scene : lesson.scenes) data.push_back(scene.experiment.data);
    for (const Experiment& experiment : lesson.aside) data.push_back(experiment.data);
    if (lesson.live) data.push_back(lesson.live->experiment.data);
    return data;
}

}  // namespace

Document::Document(QWidget& window, Lab& lab, LessonController& lessons)
    : window_(window), lab_(lab), lessons_(lessons) {
    connect(&lab.workspace.history(), &QUndoStack::indexChanged, this, &Document::noteChange);
    for (Job* job : {&reading_, &writing_})
        connect(job, &Job::failed, this,
                [this](const QString& message) { tell(window_, message); });
    connect(&writing_, &Job::failed, this, &Document::runWaiting);
}

bool Document::modified() const {
    return lessons_.scenes() != savedScenes_ || lab_.dataList.hasUnsavedRows();
}

void Document::noteChange() {
    if (recovery_) recovery_->touch();
    emit changed();
}

void Document::open(const QString& name) {
    const LessonFile file = lessonFileNamed(name);
    reading_.start<Lesson>([name](const Progress& progress,
                                  const Publish<Lesson>&) { return loadLesson(name, progress); },
                           [this, name, file](const Lesson& lesson) {
                               whenSafe([this, name, file, lesson] {
                                   // Saving the unsaved work may have changed the very file that
                                   // was read.
                                   if (lessonFileNamed(name) != file) return open(name);
                                   adopt(lesson, name, file.stamp);
                               });
                           });
}

void Document::adopt(const Lesson& lesson, const QString& name, const FileStamp& stamp) {
    lessons_.open(lesson);
    // Whatever columns a file holds were kept on purpose.
    unusedColumns_ = UnusedColumns::Keep;
    askedColumns_ = name.isEmpty() ? std::vector<std::string>() : unusedColumnsIn(lesson);
    markSaved(lesson, {lessonFileNamed(name).path, stamp});
}

void Document::startNew() {
    whenSafe([this] { adopt({.live = lessons_.snapshot().live}, {}); });
}

void Document::save(const Then& then) {
    afterWriting([this, then] {
        if (path().isEmpty() || isPipeOrDevice(path())) return saveAs(then);
        write(file_, then);
    });
}

void Document::saveAs(const Then& then) {
    chooseFileAndWrite(path().isEmpty() ? "lesson.plab" : path(), then);
}

void Document::chooseFileAndWrite(const QString& suggestion, const Then& then) {
    askWhereToSave(window_, tr("Save the lesson"), suggestion,
                   [this, then](const QString& chosen) { replace(chosen, then); });
}

void Document::replace(const QString& path, const Then& then) {
    afterWriting([this, path, then] { write(lessonFileNamed(path), then); });
}

void Document::write(const LessonFile& target, const Then& then) {
    Q_ASSERT(!isSaving());
    using Saved = std::optional<LessonFile>;
    const Lesson lesson = lessons_.snapshot();
    const std::vector<std::string> unused = unusedColumnsIn(lesson);
    const auto wasAsked = [this](const std::string& name) {
        return std::ranges::contains(askedColumns_, name);
    };
    if (!std::ranges::all_of(unused, wasAsked))
        return askAboutUnusedColumns(unused, [this, target, then] { write(target, then); });
    writing_.start<Saved>(
        [target, lesson, columns = unusedColumns_](const Progress&, const Publish<Saved>&) {
            return saveUnlessChanged(target, lesson, columns);
        },
        [this, target, lesson, then](const Saved& file) {
            if (!file) return askAboutChangedFile(target.path, then);
            markSaved(lesson, *file);
            if (recovery_) recovery_->writeNow();
            emit lab_.workspace.notice(tr("Saved as %1").arg(QFileInfo(file->path).fileName()));
            if (then) then();
            runWaiting();
        });
}

void Document::askAboutUnusedColumns(const std::vector<std::string>& columns, const Then& write) {
    const auto answer = [this, columns, write](UnusedColumns wanted) {
        return [this, columns, write, wanted] {
            unusedColumns_ = wanted;
            askedColumns_ = columns;
            afterWriting(write);
        };
    };
    ask(window_,
        tr("Your table has columns that are not in use: %1. Keep them in the file? They can then "
           "be chosen later, and anyone who gets the file can read them.")
            .arg(quotedList(columns)),
        {{"keepColumns", tr("Keep them"), answer(UnusedColumns::Keep)},
         {"dropColumns", tr("Leave them out"), answer(UnusedColumns::Drop)},
         {"keepWorking", tr("Cancel"), {}}});
}

void Document::askAboutChangedFile(const QString& path, const Then& then) {
    // Whatever waited for this save counted on its success.
    waiting_.clear();
    const QString name = QFileInfo(path).fileName();
    ask(window_,
        tr("Another window or program has changed “%1”. Replacing it loses those changes.")
            .arg(name),
        {{"saveElsewhere", tr("Save as…"), [this, name, then] { chooseFileAndWrite(name, then); }},
         {"replaceFile", tr("Replace it"), [this, path, then] { replace(path, then); }},
         {"keepWorking", tr("Cancel"), {}}});
}

void Document::afterWriting(const Then& then) {
    if (!isSaving()) return then();
    waiting_.push_back(then);
}

void Document::runWaiting() {
    for (const Then& then : std::exchange(waiting_, {})) afterWriting(then);
}

void Document::markSaved(const Lesson& lesson, const LessonFile& file) {
    savedScenes_ = lesson.scenes;
    lab_.dataList.setSavedData(dataInLesson(lesson));
    file_ = file;
    if (!path().isEmpty()) emit fileUsed(path());
    noteChange();
}

void Document::whenSafe(const Then& then) {
    afterWriting([this, then] {
        finishTyping();
        if (!modified()) return then();
        // Edits made while the file is being written are not in it, so the question may come again.
        const auto saveFirst = [this, then] { save([this, then] { whenSafe(then); }); };
        // The answer covers only the work that exists now, so it cannot wait for a save to end.
        const auto discard = [this, then] { isSaving() ? whenSafe(then) : then(); };
        ask(window_, tr("Your scenes or your own data have changes that are not saved."),
            {{"saveWork", tr("Save"), saveFirst},
             {"discardWork", tr("Don't save"), discard},
             {"keepWorking", tr("Cancel"), {}}});
    });
}

std::optional<UnsavedWork> Document::unsavedWork() const {
    const DataPtr typed = lab_.editor.rowsAsTyped();
    if (!modified() && !typed) return std::nullopt;
    UnsavedWork work{lessons_.snapshot(), file_};
    if (typed) work.lesson.live->experiment.data = typed;
    return work;
}

void Document::guardAgainstCrashes(const QString& folder) {
    recovery_ = std::make_unique<Recovery>(folder, [this] { return unsavedWork(); });
    connect(&lab_.editor, &DataEditor::typed, recovery_.get(), &Recovery::touch);
    connect(recovery_.get(), &Recovery::failed, &lab_.workspace, &Workspace::notice);
    offerAbandonedWork();
}

void Document::offerAbandonedWork() {
    const std::optional<AbandonedWork> work = recovery_->abandoned();
    if (!work) return;
    QStringList details{
        QLocale().toString(QFileInfo(work->copy).lastModified(), QLocale::ShortFormat)};
    if (!work->file.path.isEmpty()) details.prepend(QFileInfo(work->file.path).fileName());
    const auto drop = [this, work] {
        if (Recovery::removeCopy(work->copy)) offerAbandonedWork();
    };
    ask(window_,
        tr("The program ended last time with work that was not saved.") +
            QString(" (%1)").arg(details.join(", ")),
        {{"restoreWork", tr("Bring it back"), [this, work] { restore(*work); }},
         {"dropWork", tr("Delete it"), drop},
         {"decideLater", tr("Ask next time"), {}}});
}

void Document::restore(const AbandonedWork& work) {
    reading_.start<Lesson>(
        [work](const Progress& progress, const Publish<Lesson>&) {
            return loadLesson(work.copy, progress);
        },
        [this, work](const Lesson& lesson) {
            whenSafe([this, work, lesson] {
                lessons_.open(lesson);
                askedColumns_.clear();
                markSaved({}, work.file);
                recovery_->takeOver(work.copy);
            });
        });
}

}  // namespace plab
