#pragma once

#include "ui/lessons/guide.h"
#include "ui/widgets/dialogs.h"

class QListWidget;

namespace plab {

/// The list of scenes and the current one's words, end and views. It stands beside the window,
/// which stays in use for setting each scene up.
class SceneEditor : public Sheet {
    Q_OBJECT

public:
    SceneEditor(QWidget& window, Guide& guide, PageStack& pages, Workspace& workspace);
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
    /// Calls `show` with the current scene, now and after each change.
    void follow(QWidget* owner, const std::function<void(const Scene&)>& show);
    static QString momentName(Playhead playhead);

    Guide& guide_;
    PageStack& pages_;
    Workspace& workspace_;
    /// The field that a figure goes into.
    QString typedLast_ = "sceneCaption";
};

}  // namespace plab
