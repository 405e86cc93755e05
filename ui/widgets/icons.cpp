#include "ui/widgets/icons.h"

#include <QIconEngine>
#include <QPainterPath>
#include <QSvgRenderer>

#include "ui/theme.h"

namespace plab {
namespace {

class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Icon which) : which_(which) {}

    QIconEngine* clone() const override { return new DrawnIcon(which_); }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        paintIcon(*painter, which_, area, mode != QIcon::Disabled);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

private:
    Icon which_;
};

}  // namespace

QIcon icon(Icon which) {
    return QIcon(new DrawnIcon(which));
}

void paintIcon(QPainter& painter, Icon which, const QRectF& area, bool enabled) {
    // Shapes are given in a square from −8 to 8; mirrored pairs are given once.
    const bool mirrored = which == Icon::Start || which == Icon::Back;
    const QColor ink = enabled ? colours().text : withAlpha(colours().muted, 0.45);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale((mirrored ? -1 : 1) * area.width() / 16, area.height() / 16);
    painter.setPen(QPen(ink, 1.7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    const auto stroke = [&](const QList<QPointF>& points) { painter.drawPolyline(points); };
    const auto fill = [&](const QList<QPointF>& points) {
        QPainterPath path;
        path.addPolygon(points);
        painter.fillPath(path, ink);
    };
    switch (which) {
    case Icon::Start:
    case Icon::End:
        fill({{-6, -6}, {4, 0}, {-6, 6}});
        stroke({{5.5, -5.5}, {5.5, 5.5}});
        break;
    case Icon::Back:
    case Icon::Forward: fill({{-4, -6}, {6, 0}, {-4, 6}}); break;
    case Icon::Right: stroke({{-3, -4}, {1, 0}, {-3, 4}}); break;
    case Icon::Down: stroke({{-5, -2}, {-1, 2}, {3, -2}}); break;
    case Icon::Plus: stroke({{0, -5.5}, {0, 5.5}}); [[fallthrough]];
    case Icon::Minus: stroke({{-5.5, 0}, {5.5, 0}}); break;
    case Icon::Home:
        stroke({{-5.5, -1}, {0, -6}, {5.5, -1}, {5.5, 6}, {-5.5, 6}, {-5.5, -1}});
        break;
    case Icon::Magnifier:
        painter.drawEllipse(QPointF(-1.5, -1.5), 4.7, 4.7);
        stroke({{2.2, 2.2}, {6.5, 6.5}});
        break;
    }
    painter.restore();
}

QIcon programIcon() {
    // QIcon would need a plug-in to read SVG, and not every system has it.
    QPixmap pixmap(128, 128);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QString(":/desktop/perceptron-lab.svg")).render(&painter);
    painter.end();
    return pixmap;
}

}  // namespace plab
