#include "ui/lessons/recovery.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

#include "ui/lessons/lesson_format.h"

namespace plab {
namespace {

/// A small file beside each copy says which lesson file the work belongs to.
QString fileNotePath(const QString& copy) {
    return copy + ".ini";
}

void writeFileNote(const QString& copy, const LessonFile& file) {
    QSettings note(fileNotePath(copy), QSettings::IniFormat);
    note.setValue("path", file.path);
    note.setValue("size", file.stamp.size);
    note.setValue("modified", file.stamp.modifiedMilliseconds);
}

LessonFile readFileNote(const QString& copy) {
    const QSettings note(fileNotePath(copy), QSettings::IniFormat);
    return {note.value("path").toString(),
            {note.value("size").toLongLong(), note.value("modified").toLongLong()}};
}

/// A table's unused columns must not cost the user their edits.
void saveWithAllThatFits(const QString& path, const Lesson& lesson) {
    try {
        saveLesson(path, lesson, UnusedColumns::Keep);
    } catch (const Fault& fault) {
        if (fault.code == FaultCode::CannotWrite) throw;
        saveLesson(path, lesson, UnusedColumns::Drop);
    }
}

}  // namespace

Recovery::Recovery(const QString& folder, std::function<std::optional<UnsavedWork>()> unsaved)
    : folder_(folder),
      path_(QDir(folder).filePath(QUuid::createUuid().toString(QUuid::Id128) + ".plab")),
      lock_(path_ + ".lock"),
      unsaved_(std::move(unsaved)) {
    QDir().mkpath(folder);
    lock_.tryLock(0);
    timer_.setSingleShot(true);
    timer_.setInterval(1000);
    connect(&timer_, &QTimer::timeout, this, &Recovery::writeNow);
    // Once is enough to tell of a full disk.
    connect(job_.get(), &Job::failed, this, &Recovery::failed, Qt::SingleShotConnection);
}

Recovery::~Recovery() {
    job_.reset();
    removeCopy(path_);
    removeCopy(inherited_);
}

void Recovery::touch() {
    if (!timer_.isActive()) timer_.start();
}

void Recovery::writeNow() {
    timer_.stop();
    job_->start<bool>(
        [path = path_, inherited = inherited_, work = unsaved_()](const Progress&,
                                                                  const Publish<bool>&) {
            if (work) {
                writeFileNote(path, work->file);
                saveWithAllThatFits(path, work->lesson);
            } else {
                removeCopy(path);
            }
            return removeCopy(inherited);
        },
        [](bool /*removed*/) {});
}

void Recovery::takeOver(const QString& copy) {
    inherited_ = copy;
    writeNow();
}

bool Recovery::removeCopy(const QString& copy) {
    if (copy.isEmpty()) return false;
    const bool removed = QFile::remove(copy);
    QFile::remove(fileNotePath(copy));
    return removed;
}

std::optional<AbandonedWork> Recovery::abandoned() const {
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"*.plab"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        // Only the death of its owner frees a lock, never its age.
        lock.setStaleLockTime(0);
        // `tryLock` cannot judge a lock that is empty or names another machine. Removing one
        // succeeds only if no running program holds it open.
        if (lock.tryLock(0) || lock.removeStaleLockFile())
            return AbandonedWork{copy.filePath(), readFileNote(copy.filePath())};
    }
    return std::nullopt;
}

}  // namespace plab
