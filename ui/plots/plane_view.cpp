#include "ui/plots/plane_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

#include "ui/plots/row_painter.h"
#include "ui/plots/scene_painter.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"

namespace plab {
namespace {

bool isCrowded(const Occupancy& occupancy, const QRectF& plane) {
    const Count inOneSpot = occupancy.rowsIn(occupancy.mostCrowded(plane.height() / 7));
    return inOneSpot > 50 && inOneSpot > 0.35 * occupancy.rowsIn(plane);
}

/// Whether `next` is `shown` with some rows edited, in which case the view should stay put.
bool isEditOf(const Dataset& next, const Dataset& shown) {
    const DataNames& a = next.names();
    const DataNames& b = shown.names();
    return a.origin == b.origin && a.subject == b.subject && a.features == b.features;
}

}  // namespace

PlaneView::PlaneView(QWidget* parent) : Plot(parent) {
    scene_.data = makePlaneData({}, {.title = "none"});
    setAccessibleName(tr("The plane"));
}

void PlaneView::setScene(PlaneScene scene) {
    const DataPtr shown = std::exchange(scene_, std::move(scene)).data;
    if (scene_.data == shown) return redrawMoving();
    hovered_.reset();
    redrawAll();
    if (ownFraming_) return;
    const DataWords words(*scene_.data);
    setAxes({words.axis(0)}, {words.axis(1)});
    const Framing framing = framingFor(*scene_.data);
    if (isEditOf(*scene_.data, *shown)) {
        framing_.home = framing.home;
        return;
    }
    framing_ = framing;
    crowded_.reset();
    magnifierBeside_ = false;
    goHome();
}

void PlaneView::setFraming(const Framing& framing, const QString& xTitle, const QString& yTitle) {
    setAxes({xTitle}, {yTitle});
    if (std::exchange(ownFraming_, true) && framing == framing_) return;
    framing_ = framing;
    goHome();
}

void PlaneView::zoom(double factor) {
    // An origin in the corner stays there: that is where the listings are.
    const Region& region = viewport().region;
    const bool fromOrigin = region.x.low == 0 && region.y.low == 0;
    steer(region.scaled(1 / factor, fromOrigin ? QPointF() : region.centre()));
}

void PlaneView::fitAll() {
    frame(regionOfRows(*scene_.data));
}

void PlaneView::goHome() {
    frame(framing_.home);
}

void PlaneView::setMagnifying(bool magnifying) {
    magnifying_ = magnifying;
    redrawAll();
}

bool PlaneView::magnifying() const {
    return magnifying_.value_or(crowded_.value_or(false));
}

void PlaneView::frame(const Region& region) {
    if (isDrawable(region)) wanted_ = region;
    steeredSize_.reset();
    redrawAll();
}

void PlaneView::steer(const Region& region) {
    if (!steerable_ || !isDrawable(region)) return;
    wanted_ = region;
    steeredSize_ = viewport().pixels.size();
    // At once, so that a second turn of the wheel builds on the first.
    setViewport({viewport().pixels, region});
    redrawAll();
}

Viewport PlaneView::viewportIn(const QRectF& room) const {
    if (!steeredSize_)
        return {room, framing_.equalScales ? withEqualScales(wanted_, room.size()) : wanted_};
    // The user's scale is kept: less room crops the view, and does not shrink it.
    const Viewport steered{{room.bottomLeft() - QPointF(0, steeredSize_->height()), *steeredSize_},
                           wanted_};
    return {room, steered.toRegion(room)};
}

void PlaneView::arrange() {
    // Within both estimates: the room decides the ticks, and the ticks decide the room.
    const QRectF firstRoom = roomFor(wanted_);
    const QRectF room = firstRoom & roomFor(viewportIn(firstRoom).region);
    const auto layOutIn = [this](const QRectF& area) {
        setViewport(viewportIn(area));
        rows_.show(viewport(), scene_.data);
        occupancy_ = Occupancy(rows_);
    };
    // Once beside the plane it stays there while the user steers, and does not hop about.
    magnifierBeside_ = magnifierBeside_ && magnifying() && (pan_ || steeredSize_);
    if (!magnifierBeside_) layOutIn(room);
    if (!crowded_) crowded_ = isCrowded(occupancy_, viewport().pixels);
    if (!magnifying()) return magnifier_.hide();
    if (!magnifierBeside_ && !pan_)
        magnifierBeside_ = !magnifier_.placeInCorner(viewport(), occupancy_);
    if (magnifierBeside_) layOutIn(magnifier_.placeBeside(room));
}

void PlaneView::paintStill(QPainter& painter) {
    rows_.paint(painter, markerSize(*scene_.data));
    rows_.paintOutside(painter);
    emit viewChanged();
}

void PlaneView::paintMoving(QPainter& painter) {
    const bool magnified = !magnifier_.frame().isEmpty();
    painter.save();
    painter.setClipRect(viewport().pixels.toRect());
    ScenePainter plane(painter, viewport(), scene_, markerSize(*scene_.data));
    plane.labels().keepClear(magnifier_.frame());
    plane.paintShapes(rows_);
    plane.paintRowsOutsideNote(rowsOutside(), occupancy_);
    for (int index = 0; index < std::ssize(scene_.lines); ++index) {
        if (const auto arrow = arrowOf(index)) {
            plane.paintArrow(scene_.lines[index], *arrow);
        } else if (!scene_.lines[index].arrow) {
            plane.paintLineLabel(scene_.lines[index]);
        }
    }
    if (!magnified || !scene_.follow) plane.paintCaptions();
    plane.paintSideNames(occupancy_);
    painter.restore();
    // What the plane says in passing, a screen reader should too.
    setAccessibleDescription(ScenePainter::missingLineNote(viewport(), scene_));

    if (magnified) {
        // Aiming anew at the crowd in each frame of a pan would make it jitter.
        if (!pan_ || scene_.follow) magnifier_.aim(viewport(), occupancy_, scene_);
        magnifier_.paint(painter, viewport(), scene_);
    }
    if (hovered_) {
        const Viewport& under = viewportAt(pointer_);
        const QPointF point = pointOf(*scene_.data, *hovered_);
        if (!under.region.contains(point)) return;
        if (theme().presenting) paintDimmedAround(painter, under.toPixel(point), rect());
        paintMarker(painter, under.toPixel(point), scene_.data->label(*hovered_),
                    1.7 * markerSize(*scene_.data));
        paintHoverCard(painter, hoverText(), under.toPixel(point), rect());
    }
}

Prose PlaneView::hoverText() const {
    return hovered_ ? DataWords(*scene_.data).row(*hovered_) : Prose();
}

std::optional<QLineF> PlaneView::arrowOf(int line) const {
    if (!scene_.lines[line].arrow) return std::nullopt;
    if (lineDrag_ && lineDrag_->index == line && lineDrag_->pivot) {
        const Line onScreen = viewport().toPixels(scene_.lines[line].line);
        return QLineF(*lineDrag_->pivot,
                      *lineDrag_->pivot + QPointF(onScreen.w1, onScreen.w2) * em(3));
    }
    return weightArrow(viewport(), scene_.lines[line].line, magnifier_.frame());
}

const Viewport& PlaneView::viewportAt(QPointF pixel) const {
    return magnifier_.frame().contains(pixel) ? magnifier_.viewport() : viewport();
}

std::optional<Count> PlaneView::rowAt(QPointF pixel) const {
    return rowNear(viewportAt(pixel), *scene_.data, pixel, markerSize(*scene_.data) / 2 + em(0.4));
}

std::optional<LineDrag> PlaneView::lineAt(QPointF pixel) const {
    if (!viewport().pixels.contains(pixel) || magnifier_.frame().contains(pixel))
        return std::nullopt;
    std::optional<LineDrag> nearest;
    double least = em(0.55);
    for (int index = 0; index < std::ssize(scene_.lines); ++index) {
        const Line& line = scene_.lines[index].line;
        if (!scene_.lines[index].draggable || !line.exists()) continue;
        if (const auto arrow = arrowOf(index);
            arrow && QLineF(arrow->p2(), pixel).length() < em(1.3))
            return LineDrag{index, line, pixel, arrow->p1()};
        if (const double distance = std::abs(viewport().toPixels(line).at(pixel));
            distance < least) {
            least = distance;
            nearest = LineDrag{index, line, pixel};
        }
    }
    return nearest;
}

void PlaneView::hover(std::optional<QPointF> pixel) {
    const auto line = pixel ? lineAt(*pixel) : std::nullopt;
    setCursor(!line ? Qt::ArrowCursor : line->pivot ? Qt::PointingHandCursor : Qt::SizeAllCursor);
    const auto row = pixel ? rowAt(*pixel) : std::nullopt;
    pointer_ = pixel.value_or(QPointF());
    if (std::exchange(hovered_, row) != row) redrawMoving();
}

void PlaneView::mousePressEvent(QMouseEvent* event) {
    if (lineDrag_ || pan_) return;
    lineDrag_ = event->button() == Qt::LeftButton ? lineAt(event->position()) : std::nullopt;
    if (lineDrag_) {
        emit draggingLine(true);
    } else {
        pan_ = Pan{viewport(), event->position()};
    }
}

void PlaneView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (lineDrag_) {
        hovered_.reset();
        emit lineDragged(lineDrag_->index, lineDrag_->follow(viewport(), pixel));
    } else if (!pan_) {
        hover(pixel);
    } else if (pan_->moved || (pixel - pan_->pressedAt).manhattanLength() > em(0.25)) {
        pan_->moved = true;
        hovered_.reset();
        if (steerable_) setCursor(Qt::ClosedHandCursor);
        steer(
            pan_->from.region.moved(pan_->from.toData(pan_->pressedAt) - pan_->from.toData(pixel)));
    }
}

void PlaneView::mouseReleaseEvent(QMouseEvent* event) {
    const QPointF pixel = event->position();
    if (std::exchange(lineDrag_, std::nullopt)) {
        emit draggingLine(false);
    } else if (const auto pan = std::exchange(pan_, std::nullopt); pan && !pan->moved) {
        if (const auto row = rowAt(pixel)) {
            emit rowClicked(*row);
        } else if (viewportAt(pixel).pixels.contains(pixel)) {
            emit planeClicked();
        }
    }
    hover(pixel);
    redrawAll();
}

void PlaneView::wheelEvent(QWheelEvent* event) {
    if (pan_ || lineDrag_) return;
    const double notches = event->angleDelta().y() / 120.0;
    const QPointF fixed = viewportAt(event->position()).toData(event->position());
    hovered_.reset();
    steer(viewport().region.scaled(std::pow(0.8, notches), fixed));
}

void PlaneView::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

}  // namespace plab
