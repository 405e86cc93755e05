#include "ui/pages/gates/network_scene.h"

#include "ui/pages/gates/step_scene.h"
#include "ui/plots/curved_boundary.h"
#include "ui/theme.h"

namespace plab {

PlaneScene networkScene(const NetworkRunPtr& run, Count epoch) {
    PlaneScene scene{.data = run->data()};
    scene.underlay = [run, epoch](QPainter& painter, const Viewport& viewport) {
        paintCurvedBoundary(
            painter, viewport, Tie::Positive,
            [&](std::span<const PlanePoint> points) { return run->evaluate(epoch, points); });
    };
    int unit = 0;
    for (const Neuron& neuron : run->hiddenLines(epoch)) {
        scene.lines.push_back(
            {Line::of(neuron), hiddenColour(unit), Qt::DashLine, 0.11, hiddenName(unit)});
        ++unit;
    }
    if (!run->rowBudgetReached())
        scene.isWrong = [wrong = run->wrongRows(epoch)](Count row) {
            return std::ranges::binary_search(wrong, row);
        };
    return scene;
}

}  // namespace plab
