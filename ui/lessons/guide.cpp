#include "ui/lessons/guide.h"

#include "ui/plots/plane_view.h"

namespace plab {
namespace {

/// `stride` units on from `first`, which is the first of them.
Playhead strideFrom(Playhead first, Unit unit, int stride) {
    return first.unit == unit ? Playhead{unit, first.count + stride} : first;
}

}  // namespace

Guide::Guide(Lab& lab, PageStack& pages)
    : lab_(lab),
      pages_(pages),
      scenes_(lab.workspace, {}, [this] { announce(); }),
      index_(lab.workspace, {}, [this] {
          if (scene()) takePlace(*scene());
          announce();
      }) {
    // New data brings its own opening view, which must not replace the scene's.
    connect(&lab.training, &Training::runChanged, this, [this] {
        const bool arrived =
            lab_.training.run().problem().experiment().data == lab_.training.experiment().data;
        if (arrived && std::exchange(zoomAwaitsRun_, false)) applyZoom();
    });
}

std::optional<int> Guide::index() const {
    return *index_ && **index_ < std::ssize(scenes()) ? *index_ : std::nullopt;
}

Lesson Guide::snapshot() const {
    Lesson lesson{scenes(), index(), captured({}, true)};
    for (const Experiment& own : lab_.training.shelf().experiments())
        if (own.data->names().onlyCopy && !lesson.holds(own.data)) lesson.aside.push_back(own);
    return lesson;
}

void Guide::open(const Lesson& lesson) {
    Shelf& shelf = lab_.training.shelf();
    shelf.clear();
    scenes_.assign(lesson.scenes);
    for (const Experiment& own : lesson.aside) shelf.note(own);
    index_.assign(lesson.live ? lesson.current : lesson.current.value_or(0));
    const Scene& shown = lesson.live ? *lesson.live : *scene();
    shelf.note(shown.experiment);
    takeState(shown);
    takePlace(shown);
    lab_.workspace.history().clear();
}

void Guide::goTo(int wanted) {
    if (wanted < 0 || wanted >= std::ssize(scenes())) return;
    const Scene& next = scenes()[wanted];
    const Scene now = captured({}, false);
    if (index() != wanted || now.experiment != next.experiment || now.choices != next.choices)
        asOneStep(tr("change of scene"), [&] {
            takeState(next);
            index_.edit(wanted, {});
        });
    takePlace(next);
}

void Guide::reset() {
    if (index()) goTo(*index());
}

void Guide::leave() {
    index_.edit(std::nullopt, tr("change of scene"));
}

Player* Guide::scenePlayer() const {
    Player* player = pages_.currentId() == scene()->page ? pages_.current().player() : nullptr;
    return player && player->track() ? player : nullptr;
}

void Guide::goOn() {
    if (*index() + 1 < std::ssize(scenes())) return goTo(*index() + 1);
    emit lab_.workspace.notice(tr("This is the end of the lesson."));
}

void Guide::pageDown() {
    Player* player = scenePlayer();
    if (!player) return goOn();
    const Track& track = *player->track();
    const Count last = track.stepOf(scene()->until);
    if (track.stepOf(player->playhead()) >= last) return goOn();
    const Playhead target = strideFrom(track.next(player->playhead(), player->unit()),
                                       player->unit(), scene()->stride - 1);
    player->forwardTo(track.stepOf(target) > last ? scene()->until : target);
}

void Guide::pageUp() {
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

void Guide::addScene(bool replacingAll) {
    Scenes next = replacingAll ? Scenes() : scenes();
    if (std::ssize(next) == maxScenes) {
        emit lab_.workspace.notice(tr("A lesson holds at most %1 scenes.").arg(maxScenes));
        return;
    }
    const int place = index() ? *index() + 1 : static_cast<int>(next.size());
    Scene added = captured({.caption = tr("New scene")}, false);
    // A new scene is a still, until it is given an end.
    added.until = added.from;
    next.insert(next.begin() + place, added);
    asOneStep(tr("new scene"), [&] {
        scenes_.edit(next, {});
        index_.edit(place, {});
    });
}

void Guide::retakeScene() {
    editScene([this](Scene& scene) { scene = captured(scene, false); });
}

void Guide::endSceneHere() {
    editScene([this](Scene& scene) {
        const Playhead from = scene.from;
        scene = captured(scene, false);
        scene.until = std::exchange(scene.from, from);
    });
}

void Guide::editScene(const std::function<void(Scene&)>& change) {
    if (!index()) return;
    Scenes next = scenes();
    change(next[*index()]);
    scenes_.edit(next, tr("change of a scene"));
}

void Guide::moveScene(int to) {
    if (!index() || to < 0 || to >= std::ssize(scenes())) return;
    Scenes next = scenes();
    next.erase(next.begin() + *index());
    next.insert(next.begin() + to, *scene());
    asOneStep(tr("move of a scene"), [&] {
        scenes_.edit(next, {});
        index_.edit(to, {});
    });
}

void Guide::deleteScene() {
    const std::optional<int> place = index();
    if (!place) return;
    Scenes next = scenes();
    next.erase(next.begin() + *place);
    asOneStep(tr("deletion of a scene"), [&] {
        scenes_.edit(next, {});
        if (next.empty()) return leave();
        goTo(std::min(*place, static_cast<int>(next.size()) - 1));
    });
}

void Guide::asOneStep(const QString& what, const std::function<void()>& edits) {
    lab_.workspace.history().beginMacro(what);
    edits();
    lab_.workspace.history().endMacro();
}

Player& Guide::savedPlayer() const {
    Player* player = pages_.current().player();
    return player ? *player : lab_.training.player();
}

Scene Guide::captured(Scene scene, bool everyPage) const {
    scene.page = pages_.currentId();
    scene.experiment = lab_.training.experiment();
    scene.choices = PageChoices::of(lab_, everyPage ? QString() : scene.page);
    scene.from = savedPlayer().playhead();
    scene.unit = savedPlayer().unit();
    const PlaneView* plane = firstVisible<PlaneView>(pages_.current());
    scene.zoom = plane ? plane->chosenView() : std::nullopt;
    return scene;
}

void Guide::takeState(const Scene& scene) {
    lab_.training.edit(scene.experiment, {});
    scene.choices.applyTo(lab_);
}

void Guide::takePlace(const Scene& scene) {
    // Predict takes the place of the charts and the outcome, which this scene may be about.
    lab_.workspace.setPredicting(false);
    pages_.open(scene.page);
    savedPlayer().setUnit(scene.unit);
    savedPlayer().seek(scene.from);
    zoom_ = scene.zoom;
    zoomAwaitsRun_ = scene.experiment.data != lab_.training.run().problem().experiment().data;
    applyZoom();
}

void Guide::applyZoom() {
    auto* plane = firstVisible<PlaneView>(pages_.current());
    for (PlaneView* each : pages_.current().findChildren<PlaneView*>())
        if (each->isVisibleTo(&pages_.current())) each->goHome();
    if (plane && zoom_) plane->frame(*zoom_);
}

void Guide::announce() {
    std::vector<Experiment> held;
    for (const Scene& each : scenes()) held.push_back(each.experiment);
    lab_.training.shelf().setHeldByScenes(std::move(held));
    lab_.workspace.setOutcomeHeld(scene() && scene()->holdOutcome);
    emit changed();
}

}  // namespace plab
