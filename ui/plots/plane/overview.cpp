#include "ui/plots/plane/overview.h"

#include <QPainter>

#include "ui/plots/arrow.h"
#include "ui/plots/labels.h"
#include "ui/plots/plane/boundary_painter.h"
#include "ui/plots/row_painter.h"
#include "ui/theme.h"

namespace plab {

void Overview::aim(const Framing& framing, const PlaneContent& content) {
    if (frame().isEmpty()) return;
    Region region = framing.overview.value_or(withOrigin(framing.home));
    if (framing.equalScales) region = withEqualScales(region, frame().size());
    for (const std::optional<Line>& line : {content.sides, content.nextLine})
        while (line && line->exists() && !showsLine(region.scaled(0.9, region.centre()), *line) &&
               isDrawable(region.scaled(1.5, region.centre())))
            region = region.scaled(1.5, region.centre());
    viewport_.region = region;
}

void Overview::paint(QPainter& painter, const PlaneContent& content) const {
    if (frame().isEmpty()) return;
    painter.save();
    painter.setClipRect(frame().toRect());
    painter.fillRect(frame().toRect(), colours().card);
    BoundaryPainter boundaries(painter, viewport_, content);
    boundaries.paintSides();
    const QPointF origin = viewport_.toPixel({0, 0});
    painter.setPen(QPen(withAlpha(colours().muted, 0.5), 1));
    painter.drawLine(QLineF(frame().left(), origin.y(), frame().right(), origin.y()));
    painter.drawLine(QLineF(origin.x(), frame().top(), origin.x(), frame().bottom()));
    boundaries.paintFan();

    // A few hundred rows are enough to show the shape of so small a picture.
    constexpr Count mostRows = 400;
    const Dataset& data = *content.data;
    std::vector<Count> rows;
    for (Count row = 0; row < data.size(); row += 1 + data.size() / mostRows)
        if (viewport_.region.contains(pointOf(data, row))) rows.push_back(row);
    paintRows(painter, viewport_, data, rows, em(0.25));
    const QRectF box = viewport_.toPixels(regionOfRows(data)).adjusted(-2, -2, 2, 2) & frame();
    painter.setPen(QPen(colours().accent, em(0.1)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    if (content.inputRow && viewport_.region.contains(pointOf(data, *content.inputRow)))
        paintArrow(painter, {origin, viewport_.toPixel(pointOf(data, *content.inputRow))},
                   colours().ofClass(data.label(*content.inputRow)), 0.12 * theme().textPixels);
    boundaries.paintLines();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().text);
    painter.drawEllipse(origin, em(0.22), em(0.22));

    Labels labels(painter, frame().adjusted(2, 2, -2, -2));
    labels.keepClear(box);
    labels.placeBeside({plain("(0, 0)")}, origin, em(0.45), origin - box.center());
    labels.place({plain(tr("zoomed out"), colours().muted)}, [this](QSizeF size) {
        const QRectF inner = frame().adjusted(4, 4, -4 - size.width(), -4 - size.height());
        return QList<QRectF>{{inner.topLeft(), size},
                             {inner.bottomRight(), size},
                             {inner.topRight(), size},
                             {inner.bottomLeft(), size}};
    });
    labels.place({plain(tr("rows"), colours().accent)}, [&](QSizeF size) {
        const double left = std::min(box.left(), frame().right() - size.width() - 3);
        return QList<QRectF>{{{left, box.bottom() + 2}, size},
                             {{left, box.top() - size.height() - 2}, size},
                             {{box.left() - size.width() - 2, box.top()}, size}};
    });
    painter.restore();
    painter.setPen(QPen(colours().muted, em(0.1)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(frame(), em(0.3), em(0.3));
}

}  // namespace plab
