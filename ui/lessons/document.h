#pragma once

#include "ui/lessons/data_format.h"
#include "ui/lessons/lesson_controller.h"
#include "ui/lessons/recovery.h"

namespace plab {

/// The window's work as a file: opening, saving, and making sure that none is lost. Work is the
/// scenes and edited data; opening a table, or moving a slider or the playhead, is not.
class Document : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Document(QWidget& window, Lab& lab, LessonController& lessons);

    /// Empty until it has been saved, and for a built-in lesson.
    const QString& path() const { return file_.path; }
    bool modified() const;
    bool isSaving() const { return writing_.busy(); }
    bool isUnchangedBuiltIn() const {
        return path().isEmpty() && lessons_.scenes() == savedScenes_;
    }

    /// Opens a built-in lesson or a file, after asking about unsaved work. A failure changes
    /// nothing.
    void open(const QString& name);
    /// Shows a lesson that has just been read from `name`, without asking. `stamp` must be taken
    /// before the reading, so that any later change of the file is noticed.
    void adopt(const Lesson& lesson, const QString& name, const FileStamp& stamp = {});
    /// Leaves the scenes and the file behind. The window stays as it is.
    void startNew();
    /// Asks first if something else has changed the file. `then` runs only if the save succeeds.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Runs `then` once unsaved work has been saved or given up.
    void whenSafe(const Then& then);

    /// Keeps unsaved work in that folder from now on, and offers back what a crash left there.
    void guardAgainstCrashes(const QString& folder);
    Recovery* recovery() { return recovery_.get(); }

signals:
    void changed();
    /// A lesson file was opened or saved.
    void fileUsed(const QString& path);

private:
    void chooseFileAndWrite(const QString& suggestion, const Then& then);
    /// Saves over whichever version of the file is there now.
    void replace(const QString& path, const Then& then);
    /// Saves over that version of the file, and asks if it finds another.
    void write(const LessonFile& target, const Then& then);
    void askAboutUnusedColumns(const std::vector<std::string>& columns, const Then& write);
    void askAboutChangedFile(const QString& path, const Then& then);
    /// Runs `then` once no save is under way, so that saves and their outcomes keep their order.
    void afterWriting(const Then& then);
    void runWaiting();
    void markSaved(const Lesson& lesson, const LessonFile& file);
    void noteChange();
    std::optional<UnsavedWork> unsavedWork() const;
    void offerAbandonedWork();
    void restore(const AbandonedWork& work);

    QWidget& window_;
    Lab& lab_;
    LessonController& lessons_;
    LessonFile file_;
    Scenes savedScenes_;
    /// What the user wants done with unused columns, and the ones that they were asked about.
    UnusedColumns unusedColumns_ = UnusedColumns::Keep;
    std::vector<std::string> askedColumns_;
    std::vector<Then> waiting_;

    Job reading_;
    Job writing_;
    std::unique_ptr<Recovery> recovery_;
};

}  // namespace plab
