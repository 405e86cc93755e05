#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "core/training/experiment.h"
#include "core/training/playhead.h"
#include "ui/lessons/page_choices.h"
#include "ui/plots/viewport.h"
#include "ui/widgets/page_parts.h"

namespace plab {

/// One stop of a lesson: a state of the window, and how far to step through it.
struct Scene {
    /// Both may name figures of the live run, as in "{epochs} epochs".
    QString caption;
    QString note;
    QString page = "train";
    Experiment experiment;
    PageChoices choices;

    Playhead from;
    Playhead until = Playhead::end();
    Unit unit = Unit::Correction;
    /// The units that one click of a clicker passes.
    int stride = 1;

    QSet<PagePart> hidden;
    bool holdOutcome = false;
    /// What the page's plane shows, if not its opening view.
    std::optional<Region> zoom;

    bool operator==(const Scene&) const = default;
};

using Scenes = std::vector<Scene>;

/// Every page that a file may name.
inline const QStringList pageIds{"train", "gates", "compare", "why", "data"};

constexpr int maxScenes = 1000;
constexpr int maxStride = 1'000'000;
constexpr int longestCaption = 120;
constexpr int longestNote = 300;

/// What a .plab file holds. A built-in lesson is only scenes.
struct Lesson {
    Scenes scenes;
    /// The scene that was being shown, from 0.
    std::optional<int> current;
    /// The window as it stood when saved.
    std::optional<Scene> live;
    /// The user's own data that neither a scene nor the window shows.
    std::vector<Experiment> aside;

    bool holds(const DataPtr& data) const;

    bool operator==(const Lesson&) const = default;
};

/// "start", "end", "step:N", "correction:N" or "epoch:N".
QString playheadText(Playhead playhead);
std::optional<Playhead> parsePlayhead(const QString& text);

}  // namespace plab
