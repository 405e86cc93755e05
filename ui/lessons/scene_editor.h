#pragma once

#include "ui/lessons/lesson_controller.h"
#include "ui/widgets/dialogs.h"

class QListWidget;

namespace plab {

/// The list of scenes and the current one's words, end and views. It stands beside the window,
/// which stays in use for setting each scene up.
class SceneEditor : public Dialog {
    Q_OBJECT

public:
    SceneEditor(QWidget& window, LessonController& lessons, PageStack& pages, Workspace& workspace);
    ~SceneEditor() override;

    /// What is typed next replaces the caption.
    void startCaption();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* listPart();
    QWidget* wordsPart();
    QWidget* stepsPart();
    QWidget* viewsPart();
    /// The current scene, or an empty one outside a lesson.
    Scene scene() const;
    static QString momentName(Playhead playhead);

    LessonController& lessons_;
    PageStack& pages_;
    Workspace& workspace_;
    /// The field that a figure goes into.
    QString typedLast_ = "sceneCaption";
};

}  // namespace plab
