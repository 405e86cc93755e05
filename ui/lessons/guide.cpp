#include "ui/lessons/guide.h"

#include "ui/plots/plane_view.h"

namespace plab {

Guide::Guide(Lab& lab, PageStack& pages)
    : lab_(lab), pages_(pages), scenes_(lab.workspace, {}, [this] { setIndex(index_); }) {
    // New data brings its own opening view, which must not replace the scene's.
    connect(&lab.training, &Training::runChanged, this, [this] {
        if (std::exchange(zoomAwaitsRun_, false)) applyZoom();
    });
}

Lesson Guide::snapshot() const {
    return {scenes(), index_, captured({}, true)};
}

void Guide::open(const Lesson& lesson) {
    scenes_.edit(lesson.scenes, {});
    if (lesson.aside) lab_.training.open(*lesson.aside);
    if (lesson.live) {
        setUp(*lesson.live);
        setIndex(lesson.current);
    } else {
        goTo(lesson.current.value_or(0));
    }
    lab_.workspace.history().clear();
}

void Guide::goTo(int index) {
    if (index < 0 || index >= std::ssize(scenes())) return;
    setUp(scenes()[index]);
    setIndex(index);
}

void Guide::reset() {
    if (index_) goTo(*index_);
}

void Guide::leave() {
    setIndex(std::nullopt);
}

Player* Guide::scenePlayer() const {
    Player* player = pages_.currentId() == scene()->page ? pages_.current().player() : nullptr;
    return player && player->track() ? player : nullptr;
}

void Guide::pageDown() {
    Player* player = scenePlayer();
    const Track* track = player ? player->track() : nullptr;
    if (!track || track->stepOf(player->playhead()) >= track->stepOf(scene()->until))
        return goTo(*index_ + 1);
    const Count last = track->stepOf(scene()->until);
    Playhead target = player->playhead();
    for (int unit = 0; unit < scene()->stride && track->stepOf(target) < last; ++unit)
        target = track->next(target, player->unit());
    player->forwardTo(track->stepOf(target) > last ? scene()->until : target);
}

void Guide::pageUp() {
    Player* player = scenePlayer();
    const Track* track = player ? player->track() : nullptr;
    if (!track || track->stepOf(player->playhead()) <= track->stepOf(scene()->from)) {
        if (*index_ == 0) return;
        goTo(*index_ - 1);
        if (Player* earlier = pages_.current().player()) earlier->seek(scene()->until);
        return;
    }
    const Count first = track->stepOf(scene()->from);
    Playhead target = player->playhead();
    for (int unit = 0; unit < scene()->stride && track->stepOf(target) > first; ++unit)
        target = track->previous(target, player->unit());
    player->seek(track->stepOf(target) <= first ? scene()->from : target);
}

void Guide::addScene() {
    if (std::ssize(scenes()) == maxScenes) {
        emit lab_.workspace.notice(tr("A lesson holds at most %1 scenes.").arg(maxScenes));
        return;
    }
    const int place = index_ ? *index_ + 1 : static_cast<int>(scenes().size());
    Scene added = captured({.caption = tr("New scene")}, false);
    // A new scene is a still, until it is given an end.
    added.until = added.from;
    Scenes next = scenes();
    next.insert(next.begin() + place, added);
    scenes_.edit(next, tr("new scene"));
    setIndex(place);
}

void Guide::retakeScene() {
    editScene([this](Scene& scene) { scene = captured(scene, false); });
}

void Guide::editScene(const std::function<void(Scene&)>& change) {
    if (!index_) return;
    Scenes next = scenes();
    change(next[*index_]);
    scenes_.edit(next, tr("change of a scene"));
}

void Guide::moveScene(int to) {
    if (!index_ || to < 0 || to >= std::ssize(scenes())) return;
    Scenes next = scenes();
    next.erase(next.begin() + *index_);
    next.insert(next.begin() + to, *scene());
    scenes_.edit(next, tr("move of a scene"));
    setIndex(to);
}

void Guide::deleteScene() {
    if (!index_) return;
    Scenes next = scenes();
    next.erase(next.begin() + *index_);
    scenes_.edit(next, tr("deletion of a scene"));
    reset();
}

Scene Guide::captured(Scene scene, bool everyPage) const {
    scene.page = pages_.currentId();
    scene.experiment = lab_.training.experiment();
    scene.choices = PageChoices::of(lab_, everyPage ? QString() : scene.page);
    if (const Player* player = pages_.current().player()) {
        scene.from = player->playhead();
        scene.unit = player->unit();
    }
    const PlaneView* plane = firstVisible<PlaneView>(pages_.current());
    scene.zoom = plane ? plane->chosenView() : std::nullopt;
    return scene;
}

void Guide::setUp(const Scene& scene) {
    zoomAwaitsRun_ = scene.experiment.data != lab_.training.run().problem().experiment().data;
    lab_.training.edit(scene.experiment, tr("change of scene"));
    scene.choices.applyTo(lab_);
    pages_.open(scene.page);
    if (Player* player = pages_.current().player()) {
        player->setUnit(scene.unit);
        player->seek(scene.from);
    }
    zoom_ = scene.zoom;
    applyZoom();
}

void Guide::applyZoom() {
    auto* plane = firstVisible<PlaneView>(pages_.current());
    if (!plane) return;
    if (zoom_) {
        plane->frame(*zoom_);
    } else {
        plane->goHome();
    }
}

void Guide::setIndex(std::optional<int> index) {
    const int last = static_cast<int>(scenes().size()) - 1;
    index_ = index && last >= 0 ? std::optional(std::min(*index, last)) : std::nullopt;
    lab_.workspace.setOutcomeHeld(scene() && scene()->holdOutcome);
    emit changed();
}

}  // namespace plab
