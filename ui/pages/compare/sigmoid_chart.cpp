#include "ui/pages/compare/sigmoid_chart.h"

#include <QPainter>

#include "core/learners/logistic.h"
#include "ui/plots/labels.h"
#include "ui/plots/row_painter.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr double sigmoidReach = 7;

}  // namespace

SigmoidChart::SigmoidChart() {
    setAccessibleName(tr("The sigmoid beside the step"));
    setAxes({.title = "z = w·x + b", .grid = false}, {});
}

void SigmoidChart::setMarks(double threshold, std::optional<Mark> row) {
    threshold_ = threshold;
    row_ = row;
    redrawMoving();
}

void SigmoidChart::arrange() {
    const Region region{{-sigmoidReach - 0.5, sigmoidReach + 0.5}, {-0.08, 1.08}};
    setViewport({roomFor(region), region});
    Curve smooth{{}, QPen(colours().accent, em(0.2))};
    for (int step = -40; step <= 40; ++step) {
        const double z = step * sigmoidReach / 40;
        smooth.points.append({z, sigmoid(z)});
    }
    setCurves({{{{-sigmoidReach, 0}, {0, 0}, {0, 1}, {sigmoidReach, 1}},
                QPen(colours().text, em(0.12), Qt::DashLine)},
               smooth});
}

void SigmoidChart::paintMoving(QPainter& painter) {
    const auto onCurve = [this](double z) {
        return viewport().toPixel({std::clamp(z, -sigmoidReach, sigmoidReach), sigmoid(z)});
    };
    const QRectF area = viewport().pixels;
    const QPointF crossing = onCurve(-atThreshold({}, threshold_).bias);
    painter.setPen(QPen(colours().muted, em(0.1), Qt::DotLine));
    painter.drawLine(QPointF(area.left(), crossing.y()), crossing);
    painter.drawLine(crossing, QPointF(crossing.x(), area.bottom()));
    Labels labels(painter, area);
    labels.placeBeside({strong(tr("step"))}, viewport().toPixel({0, 0.92}), em(0.3), {-1, 0});
    labels.placeBeside({strong(tr("sigmoid"), colours().accent)}, onCurve(0.8), em(1.2));
    labels.placeBeside({muted(tr("threshold"))}, {area.left() + em(3), crossing.y()}, em(0.1),
                       {0, -1});
    if (row_) paintMarker(painter, onCurve(row_->z), row_->label, em(1));
}

}  // namespace plab
