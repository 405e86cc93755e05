#pragma once

#include "ui/lessons/guide.h"
#include "ui/lessons/recovery.h"
#include "ui/shell/preferences.h"

namespace plab {

/// The window's work as a file: opening, saving, and making sure that none is lost. Work is the
/// scenes and edited data; opening a table, or moving a slider or the playhead, is not.
class Document : public QObject {
    Q_OBJECT

public:
    using Then = std::function<void()>;

    Document(QWidget& window, Lab& lab, Guide& guide, Preferences& preferences);

    /// Empty until it has been saved, and for a built-in lesson.
    const QString& path() const { return path_; }
    bool modified() const;
    bool isUnchangedBuiltIn() const { return path_.isEmpty() && guide_.scenes() == saved_.scenes; }

    /// A built-in lesson or a file, after asking about unsaved work. A failure changes nothing.
    void open(const QString& name);
    void adopt(const Lesson& lesson, const QString& name);
    /// No scenes and no file; the window stays as it is.
    void startNew();
    /// `then` runs only if the save succeeds.
    void save(const Then& then = {});
    void saveAs(const Then& then = {});
    /// Runs `then` once unsaved work has been saved or given up.
    void whenSafe(const Then& then);

    /// Keeps unsaved work in that folder from now on, and offers back what a crash left there.
    void guardAgainstCrashes(const QString& folder);
    Recovery* recovery() { return recovery_.get(); }

signals:
    void changed();

private:
    void load(const QString& name, const std::function<void(const Lesson&)>& loaded);
    void write(const QString& path, const Then& then);
    void markSaved(const Lesson& lesson, const QString& path);
    void noteChange();
    void offerBack(const QString& copy);

    QWidget& window_;
    Lab& lab_;
    Guide& guide_;
    Preferences& preferences_;
    QString path_;
    Lesson saved_;

    Job reading_;
    Job writing_;
    std::unique_ptr<Recovery> recovery_;
};

}  // namespace plab
