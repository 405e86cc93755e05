#pragma once

#include "ui/lessons/lesson_controller.h"
#include "ui/widgets/parts.h"

class QListWidget;

namespace plab {

/// The list of scenes and the current one's words, end and parts. It stands above the page, which
/// stays in use for setting each scene up.
class SceneEditor : public Card {
    Q_OBJECT

public:
    SceneEditor(LessonController& lessons, PageStack& pages, Workspace& workspace);
    ~SceneEditor() override;

    /// What is typed next replaces the caption.
    void startCaption();

private:
    QWidget* listPart();
    QWidget* wordsPart();
    QWidget* stepsPart();
    QPushButton* partsButton();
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
