#pragma once

#include <QLockFile>
#include <QTimer>
#include <memory>

#include "ui/io/files.h"
#include "ui/lessons/scene.h"
#include "ui/state/job.h"

namespace plab {

/// The file that work is saved to, and the version of it that the work began from.
struct LessonFile {
    /// Empty if the work has no file yet.
    QString path;
    FileStamp stamp;

    bool operator==(const LessonFile&) const = default;
};

struct UnsavedWork {
    Lesson lesson;
    LessonFile file;
};

/// What a crash left: the path of the copy, and the file that the work belongs to.
struct AbandonedWork {
    QString copy;
    LessonFile file;
};

/// Keeps a copy of unsaved work while the program runs. A lock beside the copy tells a crashed
/// program's copy from a running one's.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `unsaved` gives the work to keep, or nothing if all is saved.
    Recovery(const QString& folder, std::function<std::optional<UnsavedWork>()> unsaved);
    /// An orderly end leaves no copy.
    ~Recovery() override;

    /// Says that the work has changed. The copy is written within a second.
    void touch();
    void writeNow();
    /// The newest copy that a crash left.
    std::optional<AbandonedWork> abandoned() const;

    /// Makes an abandoned copy this program's own, once its work has been brought back.
    void takeOver(const QString& copy);
    static bool removeCopy(const QString& copy);

signals:
    void failed(const QString& message);

private:
    QString folder_;
    QString path_;
    /// The copy that was taken over. It is removed once this program has written its own.
    QString inherited_;
    QLockFile lock_;
    std::function<std::optional<UnsavedWork>()> unsaved_;
    QTimer timer_;
    std::unique_ptr<Job> job_ = std::make_unique<Job>();
};

}  // namespace plab
