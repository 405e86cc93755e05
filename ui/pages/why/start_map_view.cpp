#include "ui/pages/why/start_map_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr double rampRoom = 7.5;
/// Stripes mark the starts that do not converge, so that colour is not the only sign.
constexpr int stripeEvery = 6;

Count shadeValue(const StartCell& cell) {
    return cell.converged ? cell.epochs : cell.wrongRows;
}

}  // namespace

double StartMapView::Ramp::shareOf(Count value) const {
    return most > least
               ? std::log((1.0 + value) / (1 + least)) / std::log((1.0 + most) / (1 + least))
               : 0.5;
}

Count StartMapView::Ramp::valueAt(double share) const {
    return std::llround((1 + least) * std::pow((1.0 + most) / (1 + least), share)) - 1;
}

QColor StartMapView::Ramp::colourAt(double share) const {
    const QColor from = colours().card;
    const QColor to = converged ? colours().accent : colours().warning;
    const auto mix = [depth = 0.06 + 0.74 * share](int a, int b) {
        return qRound(a + (b - a) * depth);
    };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue())};
}

StartMapView::StartMapView() {
    setObjectName("startMap");
    setAccessibleName(tr("The start map. The sliders for w₁ and w₂ choose a start too."));
    setAxes({.title = "w₁", .grid = false}, {.title = "w₂", .grid = false});
    setCursor(Qt::CrossCursor);
}

void StartMapView::setMap(StartMapPtr map, Interval range) {
    if (map == map_ && range == range_) return;
    map_ = std::move(map);
    range_ = range;
    epochs_ = {true};
    wrong_ = {false};
    if (map_) {
        for (const StartCell& cell : map_->trainedCells()) {
            Ramp& ramp = cell.converged ? epochs_ : wrong_;
            ramp.least = std::min(ramp.least, shadeValue(cell));
            ramp.most = std::max(ramp.most, shadeValue(cell));
        }
    }
    redrawAll();
}

void StartMapView::setPath(std::vector<PlanePoint> path) {
    path_ = std::move(path);
    redrawMoving();
}

void StartMapView::arrange() {
    const Region region{range_, range_};
    const QRectF room = roomFor(region).adjusted(0, 0, -em(rampRoom), 0);
    const double side = std::floor(std::max(1.0, std::min(room.width(), room.height())));
    const QPointF corner = room.center() - QPointF(side, side) / 2;
    setViewport({{corner.toPoint(), QSizeF(side, side)}, region});
}

QImage StartMapView::mapImage() const {
    constexpr int side = StartMap::side;
    QImage image(side, side, QImage::Format_RGB32);
    // Neighbours mostly share a value, and a logarithm for every cell would cost a frame.
    std::pair<bool, Count> shaded{false, -1};
    QRgb colour = 0;
    QRgb stripe = 0;
    for (int row = 0; row < side; ++row) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(side - 1 - row));
        for (int column = 0; column < side; ++column) {
            const StartCell& cell = *map_->cell(column, row);
            if (const std::pair shade(cell.converged, shadeValue(cell)); shade != shaded) {
                shaded = shade;
                const Ramp& ramp = cell.converged ? epochs_ : wrong_;
                colour = ramp.colourAt(ramp.shareOf(shade.second)).rgb();
                stripe = cell.converged ? colour : ramp.colourAt(1).rgb();
            }
            pixels[column] = (column - row) % stripeEvery == 0 && epochs_.used() ? stripe : colour;
        }
    }
    return image;
}

void StartMapView::paintStill(QPainter& painter) {
    if (!map_ || map_->trainedCells().empty()) return;
    const QRectF square = viewport().pixels;
    painter.drawImage(square, mapImage());
    QRectF area(square.right() + em(0.9), square.top(), em(rampRoom),
                square.height() / 2 - em(0.5));
    for (const Ramp& ramp : {epochs_, wrong_}) {
        if (!ramp.used()) continue;
        paintRamp(painter, ramp, area);
        area.translate(0, square.height() / 2);
    }
}

void StartMapView::paintRamp(QPainter& painter, const Ramp& ramp, QRectF area) const {
    const ProseLayout title(
        {{{strong(ramp.converged ? tr("Epochs to converge") : tr("Rows wrong at the limit"))}}},
        area.width() - em(0.5));
    title.paint(painter, area.topLeft());
    area.setTop(area.top() + title.size().height() + em(0.7));
    area.setWidth(em(1.2));
    const bool single = ramp.least == ramp.most;
    if (single) area.setHeight(em(1.2));
    QLinearGradient gradient(area.bottomLeft(), area.topLeft());
    for (const double share : {0.0, 1.0})
        gradient.setColorAt(share, ramp.colourAt(single ? 0.5 : share));
    painter.fillRect(area, gradient);
    if (!ramp.converged && epochs_.used())
        painter.fillRect(area, QBrush(ramp.colourAt(1), Qt::BDiagPattern));
    painter.setFont(textFont());
    painter.setPen(colours().text);
    const Count middle = ramp.valueAt(0.5);
    for (const Count value : QSet<Count>{ramp.least, middle, ramp.most}) {
        const double y = area.bottom() - ramp.shareOf(value) * area.height();
        painter.drawText(QPointF(area.right() + em(0.4), y + em(0.35)), countText(value));
    }
}

void StartMapView::paintPath(QPainter& painter) const {
    // Painters draw nonsense for huge coordinates.
    constexpr double limit = 1e5;
    QPolygonF pixels;
    for (const auto [x, y] : path_) {
        const QPointF pixel = viewport().toPixel({x, y});
        pixels << QPointF(std::clamp(pixel.x(), -limit, limit),
                          std::clamp(pixel.y(), -limit, limit));
    }
    QList<QLineF> steps;
    for (int index = 1; index < pixels.size(); ++index)
        steps.append({pixels[index - 1], pixels[index]});
    // Thick lines are slow, and a long path would be a blot.
    const bool few = steps.size() <= 150;
    if (few) {
        painter.setPen(QPen(colours().card, em(0.28)));
        painter.drawLines(steps);
    }
    painter.setPen(few ? QPen(colours().text, em(0.12))
                       : QPen(withAlpha(colours().text, steps.size() > 600 ? 0.35 : 1), 0));
    painter.drawLines(steps);

    painter.setPen(QPen(colours().text, em(0.15)));
    painter.setBrush(colours().card);
    painter.drawEllipse(pixels.front(), em(0.4), em(0.4));
    Labels labels(painter, viewport().pixels);
    const QPointF away = pixels.front() - pixels.back();
    labels.placeBeside({strong(tr("start"))}, pixels.front(), em(0.7), away);
    if (steps.isEmpty()) return;
    painter.setPen(QPen(colours().card, em(0.15)));
    painter.setBrush(colours().text);
    painter.drawEllipse(pixels.back(), em(0.45), em(0.45));
    labels.placeBeside({strong(tr("now"))}, pixels.back(), em(0.7), -away);
}

void StartMapView::paintMoving(QPainter& painter) {
    painter.save();
    painter.setClipRect(viewport().pixels.toRect());
    if (!path_.empty()) paintPath(painter);
    painter.restore();
    if (const Prose prose = hoverText(); pointer_ && !prose.isEmpty())
        paintHoverCard(painter, prose, *pointer_, rect());
}

const StartCell* StartMapView::cellAt(QPointF pixel) const {
    if (!map_ || !viewport().pixels.contains(pixel)) return nullptr;
    const QPointF weights = viewport().toData(pixel);
    return map_->cell(map_->indexOf(weights.x()), map_->indexOf(weights.y()));
}

Prose StartMapView::hoverText() const {
    const StartCell* cell = pointer_ ? cellAt(*pointer_) : nullptr;
    if (!cell) return {};
    return {{{strong(tr("Start at w = (%1, %2)")
                         .arg(numberText(cell->start.x), numberText(cell->start.y)))}},
            {{plain(cell->converged
                        ? tr("Converges at epoch %1").arg(countText(cell->epochs))
                        : tr("Rows wrong at the limit: %1").arg(countText(cell->wrongRows)))}}};
}

void StartMapView::mousePressEvent(QMouseEvent* event) {
    if (const StartCell* cell = cellAt(event->position());
        cell && event->button() == Qt::LeftButton)
        emit startChosen(cell->start);
}

void StartMapView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    redrawMoving();
}

void StartMapView::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    redrawMoving();
}

}  // namespace plab
