#include "ui/plots/plane/plane_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include "ui/plots/plane/dragging.h"
#include "ui/plots/plane/plane_painter.h"
#include "ui/plots/row_painter.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// Whether `next` is `shown` with some rows edited, in which case the view should stay put.
bool isEditOf(const Dataset& next, const Dataset& shown) {
    const DataNames& a = next.names();
    const DataNames& b = shown.names();
    return a.lineage == b.lineage && a.subject == b.subject && a.features == b.features &&
           a.map == b.map;
}

}  // namespace

PlaneView::PlaneView(QWidget* parent) : Plot(parent) {
    content_.data = makePlaneData({}, {.title = "none"});
    setAccessibleName(tr("The plane"));
}

void PlaneView::setContent(PlaneContent content) {
    Q_ASSERT(content.data->features() == 2);
    const PlaneContent shown = std::exchange(content_, std::move(content));
    const bool sameLines = content_.runLines == shown.runLines;
    if (content_.data == shown.data && content_.testRows == shown.testRows && sameLines)
        return redrawMoving();
    hovered_.reset();
    redrawAll();
    if (ownFraming_) return;
    const DataWords words(*content_.data);
    setAxes({words.axis(0)}, {words.axis(1)});
    const bool staysPut = isEditOf(*content_.data, *shown.data) &&
                          ((sameLines && content_.testRows == shown.testRows) || chosenView());
    framing_ =
        framingFor(*content_.data,
                   content_.runLines ? std::span(*content_.runLines) : std::span<const Neuron>(),
                   content_.testRows.get());
    if (!staysPut) frame(held_.value_or(framing_.home));
}

void PlaneView::setFraming(const Framing& framing, const QString& xTitle, const QString& yTitle) {
    setAxes({xTitle}, {yTitle});
    if (std::exchange(ownFraming_, true) && framing == framing_) return;
    framing_ = framing;
    goHome();
    redrawAll();
}

void PlaneView::zoom(double factor) {
    // An origin near the corner stays there: that is where the listings are.
    const Region& region = viewport().region;
    const bool fromOrigin = region.scaled(0.25, {region.x.low, region.y.low}).contains({0, 0});
    steer(region.scaled(1 / factor, fromOrigin ? QPointF() : region.centre()));
}

void PlaneView::fitAll() {
    held_.reset();
    frame(regionOfRows(*content_.data));
}

void PlaneView::holdView(const std::optional<Region>& region) {
    held_ = region;
    if (region) frame(*region);
}

void PlaneView::goHome() {
    held_.reset();
    frame(framing_.home);
}

void PlaneView::setMagnifying(Magnifying magnifying) {
    if (magnifying == insets_.magnifying()) return;
    insets_.setMagnifying(magnifying);
    redrawAll();
}

void PlaneView::frame(const Region& region) {
    if (region == wanted_ && !steeredSize_) return;
    if (isDrawable(region)) wanted_ = region;
    steeredSize_.reset();
    redrawAll();
}

void PlaneView::steer(const Region& region) {
    if (!steerable_ || !isDrawable(region)) return;
    held_.reset();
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
    const auto layOut = [&] {
        setViewport(viewportIn(insets_.takeRoom(room, overviewBeside_)));
        rows_.show(viewport(), content_.data);
        testRows_.show(viewport(), content_.testRows);
        occupancy_ = Occupancy(rows_);
    };
    // While the user steers, the overview neither leaves the side nor goes there: the plane would
    // jump.
    const bool steering = pan_ || steeredSize_;
    overviewBeside_ = overviewBeside_ && framing_.overview && steering;
    layOut();
    if (!framing_.overview || overviewBeside_ ||
        insets_.placeOverviewInCorner(viewport(), occupancy_) || steering)
        return;
    overviewBeside_ = true;
    layOut();
}

void PlaneView::paintStill(QPainter& painter) {
    testRows_.paint(painter);
    rows_.paint(painter, markerSize(*content_.data));
    rows_.paintOutside(painter);
    emit viewChanged();
}

void PlaneView::paintMoving(QPainter& painter) {
    insets_.follow(viewport(), occupancy_, content_, framing_);
    const QString note = PlanePainter::noteFor(viewport(), content_);
    painter.save();
    painter.setClipRect(viewport().pixels.toRect());
    PlanePainter plane(painter, viewport(), content_, markerSize(*content_.data));
    for (const QRectF& frame : insets_.frames()) plane.labels().keepClear(frame);
    plane.paintShapes(rows_);
    testRows_.paintWrong(painter, content_.isTestRowWrong);
    if (insets_.magnifier().frame().isEmpty() || !content_.follow) plane.paintCaptions();
    plane.paintInputArrow();
    plane.paintNote(note, occupancy_);
    plane.paintRowsOutsideNote(rowsOutside(), occupancy_);
    for (int index = 0; index < std::ssize(content_.lines); ++index) {
        if (const auto arrow = arrowOf(index)) {
            plane.paintWeightArrow(content_.lines[index], *arrow);
        } else if (!content_.lines[index].arrow) {
            plane.paintLineLabel(content_.lines[index]);
        }
    }
    plane.paintSideNames(occupancy_);
    painter.restore();
    // What the plane says in passing, a screen reader should too.
    setAccessibleDescription(note);

    insets_.paint(painter, viewport(), content_);
    if (content_.probe) paintProbe(painter, *content_.probe);
    if (hovered_) {
        const Viewport& under = viewportAt(pointer_);
        const QPointF point = pointOf(*content_.data, *hovered_);
        if (!under.region.contains(point)) return;
        if (theme().presenting) paintDimmedAround(painter, under.toPixel(point), rect());
        paintMarker(painter, under.toPixel(point), content_.data->label(*hovered_),
                    1.7 * markerSize(*content_.data));
        paintHoverCard(painter, hoverText(), under.toPixel(point), rect());
    }
}

void PlaneView::paintProbe(QPainter& painter, const ProbeMark& probe) const {
    // A probe that is out of view stands at the nearest edge.
    const auto [x, y] = viewport().region;
    const QPointF pixel = viewport().toPixel(
        {std::clamp(probe.at.x(), x.low, x.high), std::clamp(probe.at.y(), y.low, y.high)});
    // The margins leave room for the names of the sides, and for the notes.
    const QRectF room = viewport().pixels.adjusted(em(0.4), em(2), -em(0.4), -em(2));
    paintWordBox(painter, probe.words, room.width(), [&](QSizeF size) {
        QList<QRectF> places;
        for (const double left : {room.right() - size.width(), room.left()})
            for (const double down : {0.5, 0.75, 0.25, 1.0, 0.0})
                places.append({{left, room.top() + down * (room.height() - size.height())}, size});
        // The line has no say, so that the box holds still while the line moves.
        const QRectF box = std::ranges::min(places, {}, [&](const QRectF& place) {
            const auto isCovered = [&](const QRectF& frame) { return frame.intersects(place); };
            return std::tuple(place.adjusted(-em(1), -em(1), em(1), em(1)).contains(pixel),
                              std::ranges::any_of(insets_.frames(), isCovered),
                              occupancy_.rowsIn(place));
        });
        // Curved, so that nobody takes it for a decision line.
        const QPointF end(std::clamp(pixel.x(), box.left(), box.right()),
                          std::clamp(pixel.y(), box.top(), box.bottom()));
        const QPointF way = end - pixel;
        QPainterPath leader(pixel);
        leader.quadTo(pixel + way / 2 + QPointF(way.y(), -way.x()) / 6, end);
        painter.strokePath(leader, QPen(colours().muted, 1));
        return box;
    });
    if (viewport().region.contains(probe.at)) paintProbeMarker(painter, pixel, probe.answer);
}

Prose PlaneView::hoverText() const {
    return hovered_ ? DataWords(*content_.data).rowDetails(*hovered_) : Prose();
}

std::optional<QLineF> PlaneView::arrowOf(int line) const {
    if (!content_.lines[line].arrow || content_.curvedBy) return std::nullopt;
    if (lineDrag_ && lineDrag_->index == line && lineDrag_->pivot) {
        const Line onScreen = viewport().toPixels(content_.lines[line].line);
        return QLineF(*lineDrag_->pivot,
                      *lineDrag_->pivot + QPointF(onScreen.w1, onScreen.w2) * em(3));
    }
    return weightArrow(viewport(), content_.lines[line].line, insets_.frames());
}

const Viewport& PlaneView::viewportAt(QPointF pixel) const {
    const Magnifier& magnifier = insets_.magnifier();
    return magnifier.frame().contains(pixel) ? magnifier.viewport() : viewport();
}

std::optional<Count> PlaneView::rowAt(QPointF pixel) const {
    if (insets_.overview().frame().contains(pixel)) return std::nullopt;
    return rowNear(viewportAt(pixel), *content_.data, pixel,
                   markerSize(*content_.data) / 2 + em(0.4));
}

std::optional<LineDrag> PlaneView::lineAt(QPointF pixel) const {
    const auto covers = [pixel](const QRectF& frame) { return frame.contains(pixel); };
    if (!covers(viewport().pixels) || std::ranges::any_of(insets_.frames(), covers))
        return std::nullopt;
    std::optional<LineDrag> nearest;
    double least = em(0.55);
    for (int index = 0; index < std::ssize(content_.lines); ++index) {
        const Line& line = content_.lines[index].line;
        if (!content_.lines[index].draggable || !line.exists()) continue;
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
        } else if (const Viewport& view = viewportAt(pixel);
                   view.pixels.contains(pixel) && !insets_.overview().frame().contains(pixel)) {
            emit planeClicked(snapped(view.toData(pixel), placesIn(view)));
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
