#include "ui/plots/neuron/neuron_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "core/training/rule.h"
#include "ui/plots/labels.h"
#include "ui/plots/neuron/weight_bars.h"
#include "ui/plots/neuron/z_strip.h"
#include "ui/plots/row_painter.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"

namespace plab {

NeuronView::NeuronView() {
    setObjectName("neuronView");
    setAccessibleName(tr("The weights, and every row at its z"));
    setAxes({.title = tr("z of every row: the boundary is at 0")}, {.grid = false, .ticks = false});
    refreshOn(this, {partChanges()}, [this] { redrawAll(); });
}

void NeuronView::setContent(NeuronContent content) {
    const NeuronContent shown = std::exchange(content_, std::move(content));
    const bool sameData = content_.data == shown.data;
    if (!sameData) {
        hoveredRow_.reset();
        hoveredFeature_.reset();
    }
    const double before = reach_;
    if (content_.zBefore != shown.zBefore || content_.zAfter != shown.zAfter ||
        content_.testZ != shown.testZ) {
        // The axis holds still for as long as the rows fit it and are not lost in it.
        const double needed = std::max(1.04 * ZStrip::reachOf(content_), 1e-290);
        if (!sameData || needed > reach_ || needed < reach_ / 4)
            reach_ = needed > 1e-290 ? 1.35 * needed : 1;
    }
    const bool sameStill = sameData && reach_ == before && content_.margin == shown.margin &&
                           content_.drawing.empty() == shown.drawing.empty();
    sameStill ? redrawMoving() : redrawAll();
}

bool NeuronView::showsDrawing() const {
    // Nobody can draw in an exported picture.
    return !content_.drawing.empty() || (!isExporting() && !isPartHidden(PagePart::Drawing));
}

PixelPictures NeuronView::pictures() const {
    return {weightsArea_, content_, showsDrawing()};
}

void NeuronView::arrange() {
    const Region region{{-reach_, reach_}, {0, 1}};
    QRectF strip = roomFor(region);
    const double width = canvas().width() - 2;
    const double height =
        showsPictures()
            ? std::min(PixelPictures::heightFor(width, showsDrawing()), 0.62 * canvas().height())
            : 0.47 * canvas().height();
    weightsArea_ = {1, 0, width, std::round(height)};
    strip.setTop(std::min(weightsArea_.bottom() + em(1.9), strip.bottom() - 1));
    setViewport({strip, region});
}

void NeuronView::paintStill(QPainter& painter) {
    ZStrip(viewport(), content_).paintSides(painter);
}

void NeuronView::paintMoving(QPainter& painter) {
    showsPictures() ? pictures().paint(painter) : WeightBars(weightsArea_, content_).paint(painter);
    const ZStrip strip(viewport(), content_);
    strip.paintRows(painter);
    strip.paintMarks(painter);
    paintHover(painter);
}

void NeuronView::paintHover(QPainter& painter) const {
    if (hoveredFeature_) paintHoverCard(painter, hoverText(), pointer_, rect());
    if (!hoveredRow_) return;
    const QPointF pixel = pixelOfRow(*hoveredRow_);
    paintMarker(painter, pixel, content_.data->label(*hoveredRow_), em(1.2));
    paintHoverCard(painter, hoverText(), pixel, rect());
    if (!showsPictures()) return;
    QRectF frame({}, pictureSize(*content_.data, em(8)));
    frame.moveBottomRight(pixel - QPointF(em(0.7), em(0.7)));
    if (frame.left() < 0) frame.moveLeft(pixel.x() + em(0.7));
    paintRowPicture(painter, frame, *content_.data, *hoveredRow_);
}

Prose NeuronView::hoverText() const {
    if (hoveredFeature_) return WeightBars(weightsArea_, content_).details(*hoveredFeature_);
    if (!hoveredRow_) return {};
    Prose prose = DataWords(*content_.data).rowDetails(*hoveredRow_);
    if (showsPictures()) prose = prose.first(1);
    const double z = activation(content_.after, content_.data->rows(), *hoveredRow_);
    return prose << Paragraph{{strong("z = " + roundedText(z, 6))}};
}

QPointF NeuronView::pixelOfRow(Count row) const {
    return ZStrip(viewport(), content_).pixelOf(row);
}

QRectF NeuronView::drawingArea() const {
    return showsPictures() ? pictures().drawingArea() : QRectF();
}

QRectF NeuronView::clearButton() const {
    return showsPictures() && content_.probe ? pictures().clearButton() : QRectF();
}

void NeuronView::drawTo(QPointF pixel, bool erases) {
    const int width = content_.data->pictureWidth();
    const QRectF area = drawingArea();
    const auto inPicture = [&](QPointF point) {
        return (point - area.topLeft()) * width / area.width();
    };
    const QLineF stroke(inPicture(pen_.value_or(pixel)), inPicture(pixel));
    pen_ = pixel;
    // About as thick as the strokes of the letters and of MNIST's digits.
    const double radius = std::max(0.72, width / 20.0);
    std::vector<double> pixels = content_.drawing;
    pixels.resize(content_.data->features());
    const QPointF way = stroke.p2() - stroke.p1();
    for (int index = 0; index < std::ssize(pixels); ++index) {
        const int line = index / width;
        const QPointF offset = QPointF(index % width + 0.5, line + 0.5) - stroke.p1();
        const double along = std::clamp(
            QPointF::dotProduct(offset, way) / (QPointF::dotProduct(way, way) + 1e-9), 0.0, 1.0);
        if (QLineF(offset, along * way).length() <= radius)
            pixels[index] = erases ? 0 : content_.ink;
    }
    if (pixels != content_.drawing) emit drawn(pixels);
}

void NeuronView::mousePressEvent(QMouseEvent* event) {
    if (clearButton().contains(event->position())) {
        emit drawn({});
    } else if (drawingArea().contains(event->position())) {
        drawTo(event->position(), event->button() == Qt::RightButton);
    }
}

void NeuronView::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    if (pen_ && showsPictures())
        return drawTo(pointer_, event->buttons().testFlag(Qt::RightButton));
    setCursor(clearButton().contains(pointer_)   ? Qt::PointingHandCursor
              : drawingArea().contains(pointer_) ? Qt::CrossCursor
                                                 : Qt::ArrowCursor);
    const auto row = ZStrip(viewport(), content_).rowAt(pointer_);
    const auto feature =
        showsPictures() ? std::nullopt : WeightBars(weightsArea_, content_).featureAt(pointer_);
    if (row != hoveredRow_ || feature != hoveredFeature_) redrawMoving();
    hoveredRow_ = row;
    hoveredFeature_ = feature;
}

void NeuronView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    pen_.reset();
}

void NeuronView::leaveEvent(QEvent* /*event*/) {
    hoveredRow_.reset();
    hoveredFeature_.reset();
    redrawMoving();
}

}  // namespace plab
