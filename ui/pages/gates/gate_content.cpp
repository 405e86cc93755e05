#include "ui/pages/gates/gate_content.h"

#include <QPainter>

#include "ui/plots/plane/boundary_painter.h"
#include "ui/plots/plane/curved_boundary.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"

namespace plab {
namespace {

QPolygonF partAnswering(bool fires, const QPolygonF& area, const Neuron& neuron, Tie tie) {
    const Line line = Line::of(neuron);
    if (line.exists()) return positivePart(area, fires ? line : line.flipped());
    return (answerFor(line.b, tie) > 0) == fires ? area : QPolygonF();
}

}  // namespace

QString hiddenName(int unit) {
    return 'h' + subscript(unit);
}

QColor hiddenColour(int unit) {
    return colours().series[(unit + 1) % colours().series.size()];
}

PlaneContent stepContent(const DataPtr& data, const StepNetwork& network) {
    const StepJudge judge(data, network);
    PlaneContent content{.data = data,
                         .isWrong = [judge](Count row) { return judge.isWrong(row); }};
    for (const int unit : {0, 1})
        content.lines.push_back({.line = Line::of(network.hidden[unit]),
                                 .colour = hiddenColour(unit),
                                 .label = hiddenName(unit),
                                 .arrow = true,
                                 .draggable = true});
    content.underlay = [network, fires = judge.outputTable()](QPainter& painter,
                                                              const Viewport& viewport) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        for (int corner = 0; corner < 4; ++corner) {
            QPolygonF part = viewport.region.corners();
            part = partAnswering(corner >= 2, part, network.hidden[0], network.tie);
            part = partAnswering(corner % 2 == 1, part, network.hidden[1], network.tie);
            painter.setBrush(sideTint(fires[corner] ? 1 : -1));
            fillInBands(painter, viewport.toPixels(part));
        }
    };
    return content;
}

PlaneContent gateContent(const DataPtr& data, const Neuron& neuron, Tie tie) {
    return {
        .data = data,
        .sides = Line::of(neuron),
        .tie = tie,
        .lines = {{.line = Line::of(neuron),
                   .colour = colours().text,
                   .label = "w",
                   .arrow = true,
                   .draggable = true}},
        .isWrong = [judge = Judge(data, neuron, tie)](Count row) { return judge.isWrong(row); }};
}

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
