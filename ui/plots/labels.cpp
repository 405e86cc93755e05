#include "ui/plots/labels.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <deque>

#include "ui/theme.h"

namespace plab {

namespace {

/// A label, and a picture of it for the screen.
struct LaidOutLabel {
    QList<Span> text;
    double width;
    bool backed;
    Theme madeFor = theme();
    ProseLayout layout{{{text}}, width};
    QImage picture;

    QSizeF size() const { return layout.size() + QSizeF(2 * em(0.25), 0); }

    void draw(QPainter& painter, QPoint topLeft) const {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours().card, 0.9));
        if (backed) painter.drawRoundedRect(QRectF(topLeft, size()), em(0.25), em(0.25));
        layout.paint(painter, topLeft + QPoint(em(0.25), 0));
    }

    void paint(QPainter& painter, QPoint topLeft) {
        const double ratio = painter.device()->devicePixelRatioF();
        if (painter.paintEngine()->type() != QPaintEngine::Raster ||
            painter.deviceTransform().m11() != ratio)
            return draw(painter, topLeft);
        if (picture.isNull() || picture.devicePixelRatio() != ratio) {
            picture = QImage((size() * ratio).toSize() + QSize(1, 1),
                             QImage::Format_ARGB32_Premultiplied);
            picture.setDevicePixelRatio(ratio);
            picture.fill(Qt::transparent);
            QPainter picturePainter(&picture);
            draw(picturePainter, {});
        }
        painter.drawImage(topLeft, picture);
    }
};

/// Most labels are the same from one frame to the next, so the recent ones are kept.
LaidOutLabel& laidOutLabel(const QList<Span>& text, double width, bool backed) {
    static std::deque<LaidOutLabel> recent;
    // Fonts must go before the application does.
    if (recent.empty()) qAddPostRoutine([] { recent.clear(); });
    const auto found = std::ranges::find_if(recent, [&](const LaidOutLabel& label) {
        return label.width == width && label.backed == backed && label.text == text &&
               label.madeFor == theme();
    });
    if (found != recent.end()) return *found;
    if (recent.size() >= 64) recent.pop_back();
    recent.push_front({text, width, backed});
    return recent.front();
}

}  // namespace

bool Labels::isClear(const QRectF& area) const {
    return bounds_.contains(area) && std::ranges::none_of(taken_, [&](const QRectF& other) {
               return other.intersects(area);
           });
}

bool Labels::place(const QList<Span>& text, const std::function<QList<QRectF>(QSizeF)>& offers,
                   bool backed, double widthShare) {
    LaidOutLabel& label = laidOutLabel(text, widthShare * (bounds_.width() - em(2)), backed);
    for (const QRectF& area : offers(label.size())) {
        if (!isClear(area)) continue;
        label.paint(painter_, area.topLeft().toPoint());
        keepClear(area);
        return true;
    }
    return false;
}

bool Labels::placeBeside(const QList<Span>& text, QPointF point, double gap, QPointF towards) {
    return place(text, [&](QSizeF size) {
        QList<QPointF> directions{{1, 0},      {-1, 0},      {0, -1},    {0, 1},
                                  {0.7, -0.7}, {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}};
        std::ranges::stable_sort(directions, std::greater(),
                                 [&](QPointF way) { return QPointF::dotProduct(way, towards); });
        const auto shift = [gap](double way, double length) {
            return way * gap + (way > 0 ? 0 : way < 0 ? -length : -length / 2);
        };
        QList<QRectF> areas;
        for (const QPointF way : directions)
            areas.append(
                {point + QPointF(shift(way.x(), size.width()), shift(way.y(), size.height())),
                 size});
        return areas;
    });
}

void paintDimmedAround(QPainter& painter, QPointF point, const QRectF& bounds) {
    const double radius = em(1.5);
    QPainterPath veil;
    veil.addRect(bounds);
    veil.addEllipse(point, radius, radius);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(veil, withAlpha(colours().card, 0.5));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().accent, em(0.2)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, radius, radius);
}

void paintWordBox(QPainter& painter, const Prose& prose, double widest,
                  const std::function<QRectF(QSizeF)>& locate) {
    const QPointF padding(em(0.55), em(0.35));
    const ProseLayout layout(prose, widest - 2 * padding.x() - 2);
    const QRectF box = locate(layout.size() + 2 * QSizeF(padding.x(), padding.y()));
    painter.setPen(QPen(colours().muted, 1));
    painter.setBrush(colours().card);
    painter.drawRoundedRect(box, em(0.35), em(0.35));
    layout.paint(painter, (box.topLeft() + padding).toPoint());
}

void paintHoverCard(QPainter& painter, const Prose& prose, QPointF point, const QRectF& bounds) {
    paintWordBox(painter, prose, bounds.width(), [&](QSizeF size) {
        const double gap = em(0.9);
        QRectF box(point + QPointF(gap, gap), size);
        if (box.right() > bounds.right() - 1) box.moveRight(point.x() - gap);
        if (box.bottom() > bounds.bottom() - 1) box.moveBottom(point.y() - gap);
        box.moveTo(std::max(box.left(), bounds.left() + 1), std::max(box.top(), bounds.top() + 1));
        return box;
    });
}

}  // namespace plab
