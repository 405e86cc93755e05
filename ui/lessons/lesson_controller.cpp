#include "ui/lessons/lesson_controller.h"

#include "ui/lessons/scene_results.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

/// `stride` units on from `first`, which is the first of them.
Playhead strideFrom(Playhead first, Unit unit, int stride) {
    return first.unit == unit ? Playhead{unit, first.count + stride} : first;
}

}  // namespace

LessonController::LessonController(Lab& lab, PageStack& pages)
    : lab_(lab),
      pages_(pages),
      scenes_(lab.workspace, {}, [this] { followScenes(); }),
      index_(lab.workspace, {}, [this] {
          if (scene()) applyView(*scene());
          followScenes();
      }) {
    for (const Training* training : {&lab.training, &lab.gates.gateTraining()})
        connect(training, &Training::runChanged, this, &LessonController::runArrived);
    connect(&lab.sideBySide, &SideBySide::changed, this, &LessonController::runArrived);
    connect(&lab.gates, &Gates::networkRunChanged, this, &LessonController::runArrived);
    idle_.setSingleShot(true);
    idle_.setInterval(300);
    connect(&idle_, &QTimer::timeout, this, [this] {
        lab_.workspace.clock().isNeeded() || Job::anyBusy() ? idle_.start() : prepareNextScene();
    });
    // A scene's zoom is for its own data only.
    connect(&lab.training, &Training::experimentChanged, this, [this] {
        if (zoomed_) zoomed_->holdView(std::nullopt);
    });
    // The plane to zoom may come into view only once the page has taken in the scene's run.
    connect(
        &lab.training, &Training::runChanged, this,
        [this] {
            const bool arrived =
                lab_.training.run().problem().experiment().data == lab_.training.experiment().data;
            if (arrived && std::exchange(zoomAwaitsRun_, false)) applyZoom();
        },
        Qt::QueuedConnection);
}

std::optional<int> LessonController::index() const {
    return *index_ && **index_ < std::ssize(scenes()) ? *index_ : std::nullopt;
}

Lesson LessonController::snapshot() const {
    Lesson lesson{scenes(), index(), withWindowState({}, true)};
    for (const OwnData& own : lab_.dataList.entries())
        if (lab_.dataList.belongsInFile(own) && !lesson.holds(own.experiment.data))
            lesson.aside.push_back(own.experiment);
    return lesson;
}

void LessonController::open(const Lesson& lesson) {
    Q_ASSERT(lesson.live || !lesson.scenes.empty());
    scenes_.assign(lesson.scenes);
    index_.assign(lesson.live ? lesson.current : lesson.current.value_or(0));
    const Scene& shown = lesson.live ? *lesson.live : *scene();
    std::vector<Experiment> own = lesson.aside;
    own.push_back(shown.experiment);
    lab_.dataList.reset(own);
    placeChosen_ = false;
    applyEdits(shown);
    applyView(shown);
    lab_.workspace.history().clear();
}

void LessonController::goTo(int wanted) {
    if (wanted < 0 || wanted >= std::ssize(scenes())) return;
    placeChosen_ = true;
    preparing_.cancel();
    const Scene& next = scenes()[wanted];
    const Scene now = withWindowState({}, false);
    if (index() != wanted || now.experiment != next.experiment || now.choices != next.choices)
        lab_.workspace.history().asOneStep(tr("change of scene"), [&] {
            applyEdits(next);
            index_.edit(wanted, {});
        });
    applyView(next);
}

void LessonController::prepareNextScene() {
    if (!index() || *index() + 1 == std::ssize(scenes())) return;
    const Scene& next = scenes()[*index() + 1];
    prepareResults(preparing_, lab_, next);
    pages_.prepare(next.page);
}

void LessonController::reset() {
    if (index()) goTo(*index());
}

void LessonController::leave() {
    index_.edit(std::nullopt, tr("change of scene"));
}

Player* LessonController::scenePlayer() const {
    Player* player = pages_.currentId() == scene()->page ? pages_.current().player() : nullptr;
    return player && player->track() ? player : nullptr;
}

void LessonController::goToNextScene() {
    if (*index() + 1 < std::ssize(scenes())) return goTo(*index() + 1);
    emit lab_.workspace.notice(tr("This is the end of the lesson."));
}

bool LessonController::awaitsRun() const {
    const Training& training = pages_.training();
    return scenePlayer() == &training.player() &&
           training.run().problem().experiment() != training.experiment();
}

bool LessonController::isAtEndOfScene() const {
    const Player* player = scenePlayer();
    return !player ||
           player->track()->stepOf(player->playhead()) >= player->track()->stepOf(scene()->until);
}

void LessonController::rewindIfFinished() {
    if (placeChosen_ || index() != std::ssize(scenes()) - 1) return;
    if (awaitsRun() || isAtEndOfScene()) goTo(0);
}

void LessonController::pageDown() {
    Q_ASSERT(scene());
    // The run on show is still the last scene's, and says nothing of where this one ends.
    if (awaitsRun()) return;
    placeChosen_ = true;
    Player* player = scenePlayer();
    if (isAtEndOfScene()) {
        // The playhead arrives before its animation, so the class may not have seen the ending yet.
        const bool animating =
            player && (player->frame().phase < 1 || player->frame().at != player->playhead());
        return animating ? player->seek(player->playhead()) : goToNextScene();
    }
    player->forwardTo(afterClick(*player->track(), player->playhead(), player->unit()));
}

Playhead LessonController::afterClick(const Track& track, Playhead from, Unit unit) const {
    const Playhead target = strideFrom(track.next(from, unit), unit, scene()->stride - 1);
    return track.stepOf(target) > track.stepOf(scene()->until) ? scene()->until : target;
}

std::optional<int> LessonController::clicksOfScene(int most) const {
    if (!scene() || pages_.currentId() != scene()->page) return std::nullopt;
    const Player* player = scenePlayer();
    int clicks = 1;
    if (!player) return clicks;
    const Track& track = *player->track();
    const Unit unit = player->epochsOnly() ? Unit::Epoch : scene()->unit;
    for (Playhead at = scene()->from;
         clicks < most && track.stepOf(at) < track.stepOf(scene()->until); ++clicks)
        at = afterClick(track, at, unit);
    return clicks;
}

void LessonController::pageUp() {
    Q_ASSERT(scene());
    Player* player = scenePlayer();
    const Count first = player ? player->track()->stepOf(scene()->from) : 0;
    if (!player || player->track()->stepOf(player->playhead()) <= first) {
        if (index() == 0) return;
        goTo(*index() - 1);
        if (Player* earlier = pages_.current().player()) earlier->seek(scene()->until);
        return;
    }
    const Track& track = *player->track();
    const Playhead target = strideFrom(track.previous(player->playhead(), player->unit()),
                                       player->unit(), 1 - scene()->stride);
    player->seek(track.stepOf(target) <= first ? scene()->from : target);
}

void LessonController::addScene(bool replacingAll) {
    Scenes next = replacingAll ? Scenes() : scenes();
    if (std::ssize(next) == maxScenes) {
        emit lab_.workspace.notice(tr("A lesson holds at most %1 scenes.").arg(maxScenes));
        return;
    }
    const int place = index() ? *index() + 1 : static_cast<int>(next.size());
    Scene added = withWindowState({.caption = tr("New scene")}, false);
    // A new scene is a still, until it is given an end.
    added.until = added.from;
    next.insert(next.begin() + place, added);
    placeChosen_ = false;
    lab_.workspace.history().asOneStep(tr("new scene"), [&] {
        scenes_.edit(next, {});
        index_.edit(place, {});
    });
}

void LessonController::retakeScene() {
    editScene([this](Scene& scene) { scene = withWindowState(scene, false); });
}

void LessonController::endSceneHere() {
    editScene([this](Scene& scene) {
        const Playhead from = scene.from;
        scene = withWindowState(scene, false);
        scene.until = std::exchange(scene.from, from);
    });
}

void LessonController::editScene(const std::function<void(Scene&)>& change) {
    if (!index()) return;
    Scenes next = scenes();
    change(next[*index()]);
    scenes_.edit(next, tr("change of a scene"));
}

void LessonController::moveScene(int to) {
    if (!index() || to < 0 || to >= std::ssize(scenes())) return;
    Scenes next = scenes();
    next.erase(next.begin() + *index());
    next.insert(next.begin() + to, *scene());
    lab_.workspace.history().asOneStep(tr("move of a scene"), [&] {
        scenes_.edit(next, {});
        index_.edit(to, {});
    });
}

void LessonController::deleteScene() {
    const std::optional<int> place = index();
    if (!place) return;
    Scenes next = scenes();
    next.erase(next.begin() + *place);
    lab_.workspace.history().asOneStep(tr("deletion of a scene"), [&] {
        scenes_.edit(next, {});
        if (next.empty()) return leave();
        goTo(std::min(*place, static_cast<int>(next.size()) - 1));
    });
}

Player& LessonController::savedPlayer() const {
    Player* player = pages_.current().player();
    return player ? *player : lab_.training.player();
}

Scene LessonController::withWindowState(Scene scene, bool everyPage) const {
    scene.page = pages_.currentId();
    scene.experiment = lab_.training.experiment();
    scene.choices = PageChoices::of(lab_, everyPage ? QString() : scene.page);
    scene.from = savedPlayer().playhead();
    scene.unit = savedPlayer().unit();
    const PlaneView* plane = firstVisible<PlaneView>(pages_.current());
    scene.zoom = plane ? plane->chosenView() : std::nullopt;
    return scene;
}

void LessonController::applyEdits(const Scene& scene) {
    lab_.training.edit(scene.experiment, {});
    scene.choices.applyTo(lab_);
}

void LessonController::applyView(const Scene& scene) {
    // Predict takes the place of the charts and the outcome, which this scene may be about.
    lab_.workspace.setPredicting(false);
    pages_.open(scene.page);
    savedPlayer().setUnit(scene.unit);
    savedPlayer().seek(scene.from);
    zoom_ = scene.zoom;
    zoomAwaitsRun_ = scene.experiment.data != lab_.training.run().problem().experiment().data;
    applyZoom();
}

void LessonController::applyZoom() {
    if (zoomed_) zoomed_->holdView(std::nullopt);
    zoomed_ = firstVisible<PlaneView>(pages_.current());
    for (PlaneView* each : pages_.current().findChildren<PlaneView*>())
        if (each->isVisibleTo(&pages_.current())) each->goHome();
    if (zoomed_) zoomed_->holdView(zoom_);
}

void LessonController::followScenes() {
    std::vector<Experiment> held;
    for (const Scene& each : scenes()) held.push_back(each.experiment);
    lab_.dataList.setSceneData(std::move(held));
    if (scene()) idle_.start();
    lab_.workspace.setOutcomeHeld(scene() && scene()->holdOutcome);
    emit changed();
}

}  // namespace plab
