#include "ui/pages/data/editing_plane.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/decimal.h"
#include "ui/plots/plane/dragging.h"
#include "ui/plots/row_painter.h"
#include "ui/theme.h"

namespace plab {
namespace {

bool isDrag(QPointF from, QPointF to) {
    return (to - from).manhattanLength() > em(0.25);
}

}  // namespace

EditingPlane::EditingPlane(DataEditor& editor) : editor_(editor) {
    setObjectName("editingPlane");
    setFocusPolicy(Qt::ClickFocus);
    // It would take a corner where the next row may be wanted.
    setMagnifying(Magnifying::Never);
}

void EditingPlane::paintSelection(QPainter& painter, const Viewport& view) const {
    if (editor_.rows().features() != 2) return;
    QList<QPointF> pixels;
    const std::vector<Count>& selection = editor_.selection();
    // A larger selection shows its extent just as well by a sample.
    constexpr std::size_t mostRings = 4000;
    for (std::size_t index = 0; index < selection.size(); index += 1 + selection.size() / mostRings)
        if (const QPointF point = editor_.placeOf(selection[index]); view.region.contains(point))
            pixels << view.toPixel(point);
    paintSelectionFrames(painter, pixels, markerSize(editor_.rows()));

    if (!press_ || press_->row || !press_->dragged) return;
    painter.setPen(QPen(colours().accent, em(0.1), Qt::DashLine));
    painter.setBrush(withAlpha(colours().accent, 0.1));
    painter.drawPolygon(view.visiblePart(press_->box().corners()));
}

void EditingPlane::paintMoving(QPainter& painter) {
    if (editor_.rows().features() != 2) return;
    PlaneView::paintMoving(painter);
    // A few selected rows are drawn again on a clear patch, since a crowd would cover them.
    constexpr std::size_t mostRaised = 12;
    if (editor_.selection().size() > mostRaised) return;
    const double size = markerSize(editor_.rows());
    const auto [x, y] = viewport().region;
    for (const Count row : editor_.selection()) {
        const QPointF point = editor_.placeOf(row);
        const QPointF pixel = viewport().toPixel(
            {std::clamp(point.x(), x.low, x.high), std::clamp(point.y(), y.low, y.high)});
        if (&viewportAt(pixel) != &viewport()) continue;
        // A row that is out of view gets only a frame, round its pointer at the edge.
        if (viewport().region.contains(point)) {
            painter.fillRect(QRectF(pixel - QPointF(size, size), 2 * QSizeF(size, size)),
                             colours().card);
            paintMarker(painter, pixel, editor_.rows().label(row), size);
            if (content().data.get() == &editor_.rows() && content().isWrong &&
                content().isWrong(row) && !editor_.isMoving())
                paintWrongRings(painter, viewport(), editor_.rows(), std::array{row}, size);
        }
        paintSelectionFrames(painter, {pixel}, size);
    }
}

std::optional<Count> EditingPlane::editedRowAt(QPointF pixel) const {
    // The plane may still show the rows before the last edit. While adding, a crowd leaves room.
    const double air = editor_.value().tool == Tool::Select ? em(0.4) : 0;
    return rowNear(viewportAt(pixel), editor_.rows(), pixel, markerSize(editor_.rows()) / 2 + air);
}

void EditingPlane::addAt(QPointF pixel) {
    const Viewport& view = viewportAt(pixel);
    const QPointF point = snapped(view.toData(pixel), placesIn(view));
    editor_.add({point.x(), point.y(), editor_.value().tool == Tool::AddPositive ? 1 : -1});
}

void EditingPlane::mousePressEvent(QMouseEvent* event) {
    if (press_) return;
    const QPointF pixel = event->position();
    const Viewport& view = viewportAt(pixel);
    addingAt_.reset();
    if (event->buttons() != Qt::LeftButton || !view.pixels.contains(pixel))
        return PlaneView::mousePressEvent(event);

    Press press{view, pixel, pixel,
                event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier),
                editedRowAt(pixel)};
    if (!press.row && !press.extends && editor_.value().tool != Tool::Select) {
        addingAt_ = pixel;
        return PlaneView::mousePressEvent(event);
    }
    if (press.row) press.offset = view.toPixel(pointOf(editor_.rows(), *press.row)) - pixel;
    press_ = press;
}

void EditingPlane::mouseMoveEvent(QMouseEvent* event) {
    if (!press_) return PlaneView::mouseMoveEvent(event);
    Press& press = *press_;
    const QRectF& bounds = press.view.pixels;
    press.to = {std::clamp(event->position().x(), bounds.left(), bounds.right()),
                std::clamp(event->position().y(), bounds.top(), bounds.bottom())};
    if (!press.dragged) {
        if (!isDrag(press.from, press.to)) return;
        press.dragged = true;
        leaveEvent(event);
        if (press.extends) press.row.reset();
        if (press.row && !editor_.isSelected(*press.row)) editor_.select({*press.row});
        if (press.row) editor_.beginMove();
    }
    if (!press.row) return redrawMoving();
    const QPoint places = placesIn(press.view);
    editor_.moveTo(*press.row, snapped(press.view.toData(press.to + press.offset), places), places);
}

void EditingPlane::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_) {
        const auto pixel = std::exchange(addingAt_, std::nullopt);
        if (pixel && !isDrag(*pixel, event->position())) addAt(*pixel);
        return PlaneView::mouseReleaseEvent(event);
    }
    if (event->button() != Qt::LeftButton) return;
    const Press press = *press_;
    press_.reset();
    finish(press);
    redrawMoving();
}

void EditingPlane::finish(const Press& press) {
    if (press.row && press.dragged) return editor_.endMove();
    std::vector<Count> chosen;
    if (press.extends) chosen = editor_.selection();
    if (press.row) {
        if (std::erase(chosen, *press.row) == 0) chosen.push_back(*press.row);
    } else if (press.dragged) {
        const Region box = press.box();
        const Count kept = std::ssize(chosen);
        for (Count row = 0; row < editor_.rows().size(); ++row)
            if (box.contains(pointOf(editor_.rows(), row))) chosen.push_back(row);
        std::ranges::inplace_merge(chosen, chosen.begin() + kept);
    }
    editor_.select(std::move(chosen));
}

void EditingPlane::mouseDoubleClickEvent(QMouseEvent* event) {
    // While adding, two quick clicks must not change the class of the row just made.
    const bool selecting = editor_.value().tool == Tool::Select;
    const auto row = editedRowAt(event->position());
    if (!row || !selecting || event->button() != Qt::LeftButton || event->modifiers())
        return mousePressEvent(event);
    press_.reset();
    editor_.select({*row});
    editor_.relabelSelection();
}

void EditingPlane::wheelEvent(QWheelEvent* event) {
    if (!press_) PlaneView::wheelEvent(event);
}

}  // namespace plab
