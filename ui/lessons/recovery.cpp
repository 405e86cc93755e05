#include "ui/lessons/recovery.h"

#include <QDir>
#include <QUuid>

#include "ui/lessons/lesson_format.h"

namespace plab {

Recovery::Recovery(const QString& folder, std::function<std::optional<Lesson>()> unsaved)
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
    QFile::remove(path_);
}

void Recovery::touch() {
    if (!timer_.isActive()) timer_.start();
}

void Recovery::writeNow() {
    timer_.stop();
    job_->start<bool>(
        [path = path_, work = unsaved_()](const Progress&, const Publish<bool>&) {
            if (!work) return QFile::remove(path);
            saveLesson(path, *work);
            return true;
        },
        [](bool /*done*/) {});
}

void Recovery::takeOver(const QString& copy) {
    QFile::remove(path_);
    QFile::rename(copy, path_);
}

QString Recovery::abandoned() const {
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"*.plab"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        // Only the death of its owner frees a lock, never its age.
        lock.setStaleLockTime(0);
        if (lock.tryLock(0)) return copy.filePath();
    }
    return {};
}

}  // namespace plab
