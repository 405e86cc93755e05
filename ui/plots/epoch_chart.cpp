#include "ui/plots/epoch_chart.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/plots/labels.h"
#include "ui/plots/row_painter.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

double valueAt(const Series& series, Count epoch) {
    return series.extremes(epoch - 1, epoch).low;
}

/// A point for each epoch or, where epochs outnumber pixels, the extremes of each column of them.
QList<QPointF> curvePoints(const Series& series, Count epochsPerColumn) {
    QList<QPointF> points;
    if (series.start) points.append({0, *series.start});
    for (Count first = 0; first < series.epochs; first += epochsPerColumn) {
        const auto [low, high] =
            series.extremes(first, std::min(series.epochs, first + epochsPerColumn));
        points.append(QPointF(first + 1, high));
        if (low != high) points.append(QPointF(first + 1, low));
    }
    if (epochsPerColumn > 1 && series.epochs > 0)
        points.append(QPointF(series.epochs, valueAt(series, series.epochs)));
    return points;
}

}  // namespace

EpochChart::EpochChart() {
    setValueAxis({}, false);
    setCursor(Qt::PointingHandCursor);
}

void EpochChart::setValueAxis(const QString& title, bool wholeNumbers) {
    setAxes({.title = tr("Epoch"), .wholeNumbers = true, .grid = false},
            {.title = title, .wholeNumbers = wholeNumbers});
}

void EpochChart::setSeries(std::vector<Series> series) {
    series_ = std::move(series);
    redrawAll();
}

void EpochChart::setMarkedEpoch(Count epoch) {
    if (std::exchange(marked_, epoch) != epoch) redrawMoving();
}

Count EpochChart::longest() const {
    // An axis of one epoch would look broken.
    Count epochs = 5;
    for (const Series& series : series_) epochs = std::max(epochs, series.epochs);
    return epochs;
}

void EpochChart::arrange() {
    const Count epochsPerColumn = 1 + 2 * longest() / std::max(1, canvas().width());
    std::vector<Curve> curves;
    double top = 0;
    for (auto series = series_.rbegin(); series != series_.rend(); ++series) {
        const bool played = series + 1 == series_.rend();
        const double thickness = theme().textPixels * (played ? 0.16 : 0.11);
        const Curve& curve = curves.emplace_back(Curve{
            curvePoints(*series, epochsPerColumn),
            QPen(series->colour, thickness, epochsPerColumn > 1 ? Qt::SolidLine : series->style,
                 Qt::SquareCap, Qt::RoundJoin),
            epochsPerColumn > 8});
        for (const QPointF point : curve.points) top = std::max(top, point.y());
    }
    if (!(top > 0)) top = 5;
    const Region region{{0, 1.02 * longest()}, {-0.04 * top, 1.08 * top}};
    setViewport({roomFor(region).adjusted(0, 0, -labelMargin(), 0), region});
    setCurves(curves);
}

double EpochChart::labelMargin() const {
    double widest = 0;
    for (const Series& series : series_)
        if (series.epochs > longest() / 2 && !series.endLabel.isEmpty())
            widest = std::max(
                widest,
                ProseLayout({{{strong(series.endLabel)}}}, canvas().width()).size().width() +
                    em(1));
    return widest < 0.3 * canvas().width() ? widest : 0;
}

void EpochChart::paintStill(QPainter& painter) {
    const QRectF& axes = viewport().pixels;
    for (std::size_t index = series_.size(); index-- > 0;) {
        const auto& series = series_[index];
        if (canvas().width() / longest() < em(series.epochs < longest() ? 0.25 : 0.8)) continue;
        paintDots(painter, viewport().toPixels(QPolygonF(curvePoints(series, 1))), series.colour,
                  em(0.45));
    }
    const QRectF bounds(QPointF(axes.left(), 0), QPointF(canvas().width(), axes.bottom()));
    Labels labels(painter, bounds);
    // Where the curves leave no room, a label covers them, since an unnamed curve says nothing.
    Labels overCurves(painter, bounds);
    // Labels keep off the curves, which are taken a few pixels at a time.
    const Count stride = 1 + 4 * longest() / std::max<Count>(1, axes.width());
    for (const Series& series : series_)
        for (Count first = 0; first < series.epochs; first += stride) {
            const Count last = std::min(series.epochs, first + stride + 1);
            labels.keepClear(
                viewport()
                    .toPixels(Region{{first + 1.0, 1.0 * last}, series.extremes(first, last)})
                    .adjusted(-2, -2, 2, 2));
        }
    for (const Series& series : series_) {
        if (series.endLabel.isEmpty() || series.epochs == 0) continue;
        const QPointF end =
            viewport().toPixel(QPointF(series.epochs, valueAt(series, series.epochs)));
        const auto offers = [&](QSizeF size) {
            const double left = std::min(end.x() + em(0.4), canvas().width() - size.width());
            QList<QRectF> areas;
            for (int top = 0; top + size.height() <= axes.bottom() - em(0.2); top += 2)
                areas.append({{left, 1.0 * top}, size});
            std::ranges::stable_sort(areas, {}, [&](const QRectF& area) {
                return std::abs(area.center().y() - end.y());
            });
            return areas;
        };
        const Span text = strong(series.endLabel, series.colour);
        if (labels.place({text}, offers))
            overCurves.keepClear(labels.lastArea());
        else if (overCurves.place({text}, offers))
            labels.keepClear(overCurves.lastArea());
    }
}

void EpochChart::paintEpoch(QPainter& painter, Count epoch, const QPen& pen) const {
    const double x = viewport().toPixel(QPointF(epoch, 0)).x();
    painter.setPen(pen);
    painter.drawLine(QLineF(x, viewport().pixels.top(), x, viewport().pixels.bottom()));
    painter.setPen(QPen(colours().card, em(0.1)));
    for (const Series& series : series_) {
        if (epoch < 1 || epoch > series.epochs) continue;
        painter.setBrush(series.colour);
        painter.drawEllipse(viewport().toPixel(QPointF(epoch, valueAt(series, epoch))), em(0.36),
                            em(0.36));
    }
}

void EpochChart::paintMoving(QPainter& painter) {
    paintEpoch(painter, marked_, QPen(colours().text, em(0.12)));
    if (!hovered_) return;
    paintEpoch(painter, *hovered_, QPen(colours().muted, 1, Qt::DashLine));
    const QPointF anchor(viewport().toPixel(QPointF(*hovered_, 0)).x(),
                         viewport().pixels.center().y() - em(2));
    paintHoverCard(painter, hoverText(), anchor, rect());
}

Prose EpochChart::hoverText() const {
    if (!hovered_) return {};
    Prose prose{{{strong(tr("Epoch %1").arg(countText(*hovered_)))}}};
    for (const Series& series : series_)
        prose.append({{plain(series.name + ": ", series.colour),
                       *hovered_ <= series.epochs ? strong(roundedText(valueAt(series, *hovered_)))
                                                  : muted(tr("finished"))}});
    return prose;
}

Count EpochChart::epochAt(QPointF pixel) const {
    return std::clamp<Count>(std::llround(viewport().toData(pixel).x()), 0, longest());
}

void EpochChart::mousePressEvent(QMouseEvent* event) {
    emit epochChosen(epochAt(event->position()));
}

void EpochChart::mouseMoveEvent(QMouseEvent* event) {
    const Count epoch = epochAt(event->position());
    if (event->buttons() & Qt::LeftButton) emit epochChosen(epoch);
    hovered_ = std::max<Count>(1, epoch);
    redrawMoving();
}

void EpochChart::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    redrawMoving();
}

}  // namespace plab
