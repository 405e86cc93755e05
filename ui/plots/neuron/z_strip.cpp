#include "ui/plots/neuron/z_strip.h"

#include <QPainter>

#include "ui/plots/arrow.h"
#include "ui/plots/labels.h"
#include "ui/plots/row_painter.h"
#include "ui/text/data_words.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// More rows than this are drawn as dots.
constexpr Count mostStripMarkers = 1500;

/// How far down the strip a row stands, from 0 to 1.
double depthOf(Count row, int label) {
    return (label > 0 ? 0.08 : 0.58) + 0.34 * evenScatter(row);
}

}  // namespace

double ZStrip::reachOf(const NeuronContent& content) {
    double reach = content.margin;
    for (const ZValues& values : {content.zBefore, content.zAfter, content.testZ})
        if (values)
            for (const double z : *values) reach = std::max(reach, std::abs(z));
    return std::min(reach, 1e300);
}

QPointF ZStrip::place(double z, Count row, int label) const {
    const Interval range = viewport_.region.x;
    const QRectF& area = viewport_.pixels;
    // A z that overflowed is not a number, and is drawn at the left end.
    const double share = std::min(1.0, std::max(0.0, (z - range.low) / range.length()));
    return {area.left() + share * area.width(), area.top() + depthOf(row, label) * area.height()};
}

void ZStrip::paintSides(QPainter& painter) const {
    const QRectF& area = viewport_.pixels;
    const double zero = viewport_.toPixel({0, 0}).x();
    painter.fillRect(QRectF(area.topLeft(), QPointF(zero, area.bottom())), sideTint(-1));
    painter.fillRect(QRectF(QPointF(zero, area.top()), area.bottomRight()), sideTint(1));
    if (content_.margin > 0)
        painter.fillRect(
            viewport_.toPixels(Region{{-content_.margin, content_.margin}, viewport_.region.y}),
            withAlpha(colours().warning, 0.18));
    painter.setPen(QPen(colours().text, em(0.2), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(zero, area.top(), zero, area.bottom()));
    for (const int label : {1, -1}) {
        const ProseLayout name(
            {{{strong(tr("called %1").arg(DataWords(*content_.data).className(label)),
                      colours().ofClass(label))}}},
            area.width() / 2);
        name.paint(painter, {label > 0 ? area.right() - name.size().width() : area.left(),
                             area.top() - name.size().height()});
        paintMarker(painter,
                    {area.left() - em(1), area.top() + (label > 0 ? 0.25 : 0.75) * area.height()},
                    label, em(0.95));
    }
}

void ZStrip::paintRows(QPainter& painter) const {
    std::vector<PlacedMarker> markers;
    if (const DataPtr& test = content_.testRows) {
        for (Count row = 0; row < test->size(); row += 1 + test->size() / mostStripMarkers)
            markers.push_back(
                {place((*content_.testZ)[row], -1 - row, test->label(row)), test->label(row)});
        paintTestMarkers(painter, markers, markerSize(*test));
        markers.clear();
    }
    const Dataset& data = *content_.data;
    if (data.size() > mostStripMarkers) return paintAsDots(painter);
    for (Count row = 0; row < data.size(); ++row)
        markers.push_back({pixelOf(row), data.label(row)});
    paintMarkers(painter, markers, markerSize(data));
}

void ZStrip::paintAsDots(QPainter& painter) const {
    const QRectF& area = viewport_.pixels;
    QImage dots((area.size() / std::max(2, em(0.2))).toSize().expandedTo({1, 1}),
                QImage::Format_ARGB32_Premultiplied);
    dots.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(dots.bits());
    const std::array inks{qPremultiply(withAlpha(colours().negative, 0.85).rgba()),
                          qPremultiply(withAlpha(colours().positive, 0.85).rgba())};
    const ZStrip grid({{0, 0, dots.width() - 0.01, dots.height() - 0.01}, viewport_.region},
                      content_);
    const Count width = dots.width();
    for (Count row = 0; row < content_.data->size(); ++row) {
        const QPointF at = grid.pixelOf(row);
        pixels[static_cast<Count>(at.y()) * width + static_cast<Count>(at.x())] =
            inks[content_.data->label(row) > 0];
    }
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    painter.drawImage(area, dots);
    painter.restore();
}

void ZStrip::paintMarks(QPainter& painter) const {
    const QRectF& area = viewport_.pixels;
    Labels labels(painter, area);
    if (const std::optional<MarkedRow>& visited = content_.visited) {
        const int label = content_.data->label(visited->row);
        const QPointF now = pixelOf(visited->row);
        const double radius = em(0.8);
        QLineF way(place((*content_.zBefore)[visited->row], visited->row, label), now);
        if (way.length() > radius + em(0.4)) {
            way.setLength(way.length() - radius);
            paintArrow(painter, way, colours().accent, 0.2 * theme().textPixels);
        }
        labels.keepClear(QRectF(way.p1(), now).normalized().adjusted(0, -em(0.3), 0, em(0.3)));
        paintMarker(painter, now, label, em(0.8));
        painter.setPen(QPen(colours().accent, em(0.22)));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(now, radius + em(2.5) * (1 - visited->arrival),
                            radius + em(2.5) * (1 - visited->arrival));
        if (!visited->caption.isEmpty())
            labels.placeBeside(visited->caption, now, radius + em(0.3), {0, 1.0 * label});
    }
    if (const std::optional<ProbeMark>& probe = content_.probe) {
        const QPointF pixel(place(probe->at.x(), 0, 1).x(), area.center().y());
        paintProbeMarker(painter, pixel, probe->answer);
        if (content_.data->pictureWidth() == 0) labels.placeBeside({probe->brief}, pixel, em(0.9));
    }
}

std::optional<Count> ZStrip::rowAt(QPointF pixel) const {
    std::optional<Count> nearest;
    double least = em(0.8);
    if (!viewport_.pixels.contains(pixel)) return nearest;
    for (Count row = 0; row < content_.data->size(); ++row)
        if (const double distance = (pixelOf(row) - pixel).manhattanLength(); distance < least) {
            least = distance;
            nearest = row;
        }
    return nearest;
}

}  // namespace plab
