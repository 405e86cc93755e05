#pragma once

#include <QLockFile>
#include <QTimer>
#include <memory>

#include "ui/lessons/scene.h"
#include "ui/state/job.h"

namespace plab {

/// Keeps a copy of unsaved work while the program runs. A lock beside the copy tells a crashed
/// program's copy from a running one's.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `unsaved` gives the work to keep, or nothing if all is saved.
    Recovery(const QString& folder, std::function<std::optional<Lesson>()> unsaved);
    /// An orderly end leaves no copy.
    ~Recovery() override;

    /// The work has changed: the copy follows within a moment.
    void touch();
    void writeNow();
    /// The newest copy that a crash left, or an empty path.
    QString abandoned() const;

    /// Makes an abandoned copy this program's own, once its work has been brought back.
    void takeOver(const QString& copy);

signals:
    void failed(const QString& message);

private:
    QString folder_;
    QString path_;
    QLockFile lock_;
    std::function<std::optional<Lesson>()> unsaved_;
    QTimer timer_;
    std::unique_ptr<Job> job_ = std::make_unique<Job>();
};

}  // namespace plab
