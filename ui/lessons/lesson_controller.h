#pragma once

#include <QPointer>
#include <QTimer>

#include "ui/lessons/scene.h"
#include "ui/pages/page_stack.h"

namespace plab {

class PlaneView;

/// Leads the window through a list of scenes, and edits that list. A scene only sets the window
/// up: everything stays live, and `reset` sets it up again.
class LessonController : public QObject {
    Q_OBJECT

public:
    LessonController(Lab& lab, PageStack& pages);

    const Scenes& scenes() const { return *scenes_; }
    /// Nothing outside a lesson.
    std::optional<int> index() const;
    const Scene* scene() const { return index() ? &scenes()[*index()] : nullptr; }

    /// The scenes and the window as they stand.
    Lesson snapshot() const;
    /// Replaces them, with an empty undo history.
    void open(const Lesson& lesson);

    void goTo(int wanted);
    void reset();
    void leave();
    /// What a clicker's two keys do: step through the scene, and then on to the next.
    void pageDown();
    void pageUp();
    /// The clicks from the start of the current scene to the next scene, counted up to `most`.
    /// Nothing while its page is not on show.
    std::optional<int> clicksOfScene(int most) const;
    bool isAtEndOfLesson() const { return index() == std::ssize(scenes()) - 1 && isAtEndOfScene(); }
    /// Goes to the first scene if the lesson stands at its end only because it was saved or written
    /// that way. A place that the user went to is kept.
    void rewindIfFinished();
    /// Counts the current place as one that the user went to.
    void keepPlace() { placeChosen_ = true; }

    /// Makes the next scene's page and results, so that the click that leads there is quick. It is
    /// called by itself whenever a scene has come to rest.
    void prepareNextScene();

    /// Adds the window as it stands, after the current scene or in place of them all.
    void addScene(bool replacingAll = false);
    /// Gives the current scene the window's state, and keeps its words and its end.
    void retakeScene();
    /// Ends the current scene at the moment on show, and takes the run that the moment belongs to.
    void endSceneHere();
    void editScene(const std::function<void(Scene&)>& change);
    void moveScene(int to);
    void deleteScene();

signals:
    /// The list of scenes or the current scene has changed.
    void changed();
    /// A page has a new run, which a scene may take another number of clicks through.
    void runArrived();

private:
    /// `scene` with the window's state. A saved window keeps the choices of every page.
    Scene withWindowState(Scene scene, bool everyPage) const;
    /// Sets the scene's experiment and choices, which can be undone.
    void applyEdits(const Scene& scene);
    /// Sets the scene's page, playhead and zoom, which cannot be undone.
    void applyView(const Scene& scene);
    /// Where one click forward leads, within the current scene.
    Playhead afterClick(const Track& track, Playhead from, Unit unit) const;
    void goToNextScene();
    void applyZoom();
    void followScenes();
    /// Whether the scene's player still has the run of an earlier experiment.
    bool awaitsRun() const;
    bool isAtEndOfScene() const;
    /// The player whose place a scene stores: the page's own, or else the Train page's.
    Player& savedPlayer() const;
    /// The player, while the scene's own page is on show.
    Player* scenePlayer() const;

    Lab& lab_;
    PageStack& pages_;
    Editable<Scenes> scenes_;
    Editable<std::optional<int>> index_;
    std::optional<Region> zoom_;
    QPointer<PlaneView> zoomed_;
    bool zoomAwaitsRun_ = false;
    bool placeChosen_ = false;
    QTimer idle_;
    Job preparing_;
};

}  // namespace plab
