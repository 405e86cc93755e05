#include "ui/shell/slides.h"

#include <QDir>
#include <QFileInfo>
#include <QPagedPaintDevice>
#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

#include "core/fault.h"
#include "ui/export/picture.h"
#include "ui/lessons/lesson_format.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/dialogs.h"

namespace plab {
namespace {

/// Returns why it failed, or nothing.
QString renderInOwnProcess(const Lesson& lesson, const QString& language, const QString& path,
                           const Progress& progress) {
    const QTemporaryDir folder;
    const QString copy = folder.filePath("lesson.plab");
    if (!folder.isValid())
        throw Fault(FaultCode::CannotWrite, 0,
                    {QDir::tempPath().toStdString(), folder.errorString().toStdString()});
    saveLesson(copy, lesson, UnusedColumns::Drop);
    QProcess render;
    render.start(QCoreApplication::applicationDirPath() + "/perceptron-lab",
                 {"render", copy, "--all-scenes", "--language", language, "--output", path});
    while (render.state() != QProcess::NotRunning && !render.waitForFinished(50))
        if (progress.stop.stop_requested()) render.kill();
    progress.throwIfCancelled();
    if (render.error() == QProcess::FailedToStart || render.exitStatus() == QProcess::CrashExit)
        return render.errorString();
    return render.exitCode() == 0 ? QString()
                                  : QString::fromUtf8(render.readAllStandardError()).trimmed();
}

}  // namespace

bool Slides::save(MainWindow& window, QSize size, const QString& path) {
    LessonController& lessons = window.commands().lessons;
    window.lab().workspace.clock().setReducedMotion(true);
    // Counting is much quicker than drawing, so a lesson that is too long is refused early.
    int pages = 0;
    for (int scene = 0; scene < std::ssize(lessons.scenes()); ++scene) {
        lessons.goTo(scene);
        MainWindow::settle();
        pages += lessons.clicksOfScene(mostPages + 1).value_or(1);
        if (pages > mostPages) return false;
    }

    lessons.goTo(0);
    savePdf(path, size, [&](QPagedPaintDevice& pdf) {
        QPainter painter(&pdf);
        for (int page = 1; page <= mostPages; ++page) {
            MainWindow::settle();
            paintWindow(window, size, painter);
            if (lessons.isAtEndOfLesson()) return;
            lessons.pageDown();
            pdf.newPage();
        }
    });
    return true;
}

void Slides::saveInBackground(QWidget& window, Workspace& workspace, const Lesson& lesson,
                              const QString& path) {
    auto* job = new Job(&window);
    QObject::connect(job, &Job::failed, &window,
                     [&window](const QString& message) { tell(window, message); });
    job->start<QString>(
        [lesson, language = currentLanguage(), path](const Progress& progress,
                                                     const Publish<QString>&) {
            return renderInOwnProcess(lesson, language, path, progress);
        },
        [&window, &workspace, path](const QString& failure) {
            if (!failure.isEmpty()) return tell(window, failure);
            emit workspace.notice(tr("Saved as %1").arg(QFileInfo(path).fileName()));
        });
    QObject::connect(job, &Job::busyChanged, job, &QObject::deleteLater);
    showProgress(window, *job, tr("Making the slides…"), true);
}

}  // namespace plab
