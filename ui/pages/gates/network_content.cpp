#include "ui/pages/gates/network_content.h"

#include <QPainter>

#include "ui/pages/gates/step_content.h"
#include "ui/plots/curved_boundary.h"
#include "ui/theme.h"

namespace plab {

PlaneContent networkContent(const NetworkRunPtr& run, Count epoch) {
    PlaneContent content{.data = run->data()};
    content.underlay = [run, epoch](QPainter& painter, const Viewport& viewport) {
        const CurvedBoundary boundary(viewport, Tie::Positive,
                                      run->evaluate(epoch, CurvedBoundary::gridPoints(viewport)));
        boundary.paintSides(painter);
        painter.setPen(QPen(colours().text, em(0.2), Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(boundary.pieces());
    };
    int unit = 0;
    for (const Neuron& neuron : run->hiddenLines(epoch)) {
        content.lines.push_back(
            {Line::of(neuron), hiddenColour(unit), Qt::DashLine, 0.11, hiddenName(unit)});
        ++unit;
    }
    return content;
}

}  // namespace plab
