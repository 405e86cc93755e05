#include "ui/lessons/scene.h"

#include <QStringList>

namespace plab {
namespace {

const QStringList playheadUnits{"step", "correction", "epoch"};

}  // namespace

bool Lesson::holds(const DataPtr& data) const {
    const auto uses = [&](const Scene& scene) { return scene.experiment.data == data; };
    return std::ranges::any_of(scenes, uses) || (live && uses(*live)) ||
           std::ranges::contains(aside, data, &Experiment::data);
}

QString playheadText(Playhead playhead) {
    if (playhead == Playhead::start()) return "start";
    if (playhead == Playhead::end()) return "end";
    return playheadUnits[static_cast<int>(playhead.unit)] + ':' + QString::number(playhead.count);
}

std::optional<Playhead> parsePlayhead(const QString& text) {
    if (text == "start") return Playhead::start();
    if (text == "end") return Playhead::end();
    bool isNumber = false;
    const Count count = text.section(':', 1).toLongLong(&isNumber);
    const auto unit = playheadUnits.indexOf(text.section(':', 0, 0));
    if (!isNumber || count < 0 || unit < 0) return std::nullopt;
    return Playhead{static_cast<Unit>(unit), count};
}

}  // namespace plab
