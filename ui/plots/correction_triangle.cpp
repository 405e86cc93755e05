#include "ui/plots/correction_triangle.h"

#include <QPainter>
#include <array>

#include "ui/plots/arrow.h"
#include "ui/plots/framing.h"
#include "ui/plots/labels.h"
#include "ui/refresh.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// The points, centred in the area at equal scales.
Viewport fitting(const QPolygonF& points, const QRectF& area) {
    const QRectF box = points.boundingRect();
    const double perPixel = std::max(box.width() / area.width(), box.height() / area.height());
    const QPointF reach(perPixel * area.width() / 2, perPixel * area.height() / 2);
    const QPointF low = box.center() - reach;
    const QPointF high = box.center() + reach;
    return {area, {{low.x(), high.x()}, {low.y(), high.y()}}};
}

QPointF unitOf(QPointF way) {
    const double length = std::hypot(way.x(), way.y());
    return length > 0 ? way / length : QPointF();
}

/// The last stretch of an arrow. Painters mishandle a start that is very far away.
QLineF lastStretch(const QLineF& arrow, double longest) {
    return arrow.length() <= longest
               ? arrow
               : QLineF(arrow.p2() - unitOf(arrow.p2() - arrow.p1()) * longest, arrow.p2());
}

}  // namespace

CorrectionTriangle::CorrectionTriangle() {
    setObjectName("correctionTriangle");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    whenThemed(this, [this] { update(); });
}

void CorrectionTriangle::setChange(const std::optional<WeightChange>& change) {
    if (std::exchange(change_, change) == change) return;
    setAccessibleName(change ? tr("w before %1 gives w after").arg(change->name) : QString());
    update();
}

bool CorrectionTriangle::hasRoom() const {
    return height() >= em(3);
}

QRectF CorrectionTriangle::wholeArea() const {
    // The margins are for the names, which stand at the sides when there is little height.
    const double above = std::clamp<double>((height() - em(4)) / 2.0, em(0.3), em(1.3));
    return QRectF(rect()).adjusted(em(4.8), above, -em(4.8), -above);
}

Viewport CorrectionTriangle::wholeIn(const QRectF& area) const {
    return fitting(QList{QPointF(), change_->before, change_->after}, area);
}

bool CorrectionTriangle::enlargesTip() const {
    if (!change_ || change_->before == change_->after || height() < em(4.5)) return false;
    const Viewport view = wholeIn(wholeArea());
    const auto pixels = [&](QPointF from, QPointF to) {
        return QLineF(view.toPixel(from), view.toPixel(to)).length();
    };
    return pixels(change_->before, change_->after) <
           std::min<double>(em(2.6), 0.4 * pixels({}, change_->after));
}

std::array<QLineF, 3> CorrectionTriangle::arrowsIn(const Viewport& view, double share) const {
    const QPointF origin = view.toPixel({});
    const QPointF before = view.toPixel(change_->before);
    const QPointF after = view.toPixel(change_->after);
    const QPointF reached = QLineF(before, after).pointAt(share);
    std::array arrows{QLineF(origin, before), QLineF(origin, reached), QLineF(before, reached)};
    // In a flat triangle the arrows would hide one another, so they are set a little apart.
    const QPointF along = unitOf(after - before);
    const QPointF across(along.y(), -along.x());
    const double offLine = QPointF::dotProduct(origin - before, across);
    const double longest = std::max(
        {arrows[0].length(), QLineF(origin, after).length(), QLineF(before, after).length()});
    if (std::abs(offLine) * QLineF(before, after).length() < em(0.4) * longest &&
        QLineF(before, after).length() > em(1.5)) {
        const QPointF shift = (offLine > 0 ? -1 : 1) * em(0.7) * across;
        arrows[2].translate(shift);
        if (QPointF::dotProduct(before - origin, after - origin) > 0) arrows[0].translate(-shift);
    }
    return arrows;
}

void CorrectionTriangle::paintArrows(QPainter& painter, const Viewport& view,
                                     double thickness) const {
    const auto [before, after, change] = arrowsIn(view, change_->share);
    const double longest = width() + height();
    paintArrow(painter, lastStretch(after, longest), colours().text, thickness);
    paintArrow(painter, lastStretch(before, longest), colours().muted, 0.75 * thickness);
    paintArrow(painter, change, change_->colour, thickness);
}

void CorrectionTriangle::paintNames(QPainter& painter, const Viewport& view, const QRectF& bounds,
                                    double shaft) const {
    const QPointF origin = view.toPixel({});
    const QPointF before = view.toPixel(change_->before);
    const QPointF after = view.toPixel(change_->after);
    Labels labels(painter, bounds);
    std::array<QLineF, 3> arrows = arrowsIn(view, 1);
    for (const int index : {0, 1}) arrows[index] = lastStretch(arrows[index], shaft);
    for (const QLineF& arrow : arrows)
        for (int part = 0, parts = 1 + arrow.length() / 4; part <= parts; ++part)
            labels.keepClear({arrow.pointAt(1.0 * part / parts) - QPointF(2, 2), QSizeF(4, 4)});
    // Each name goes on the side of its arrow that faces away from the triangle's third corner.
    const auto name = [&](const Span& text, const QLineF& arrow, QPointF third) {
        const QPointF along = unitOf(arrow.p2() - arrow.p1());
        QPointF outward =
            along.isNull() ? unitOf(arrow.p1() - third) : QPointF(along.y(), -along.x());
        if (!along.isNull() && QPointF::dotProduct(outward, third - arrow.p2()) > 0)
            outward = -outward;
        labels.place(
            {text},
            [&](QSizeF size) {
                const double reach =
                    (std::abs(outward.x()) * size.width() + std::abs(outward.y()) * size.height()) /
                        2 +
                    em(0.35);
                QList<QRectF> areas;
                for (const double side : {1, -1})
                    for (const double share : {0.5, 0.7, 0.3, 0.9, 0.1, 1.15, -0.15}) {
                        QRectF area(arrow.pointAt(share) + side * reach * outward -
                                        QPointF(size.width(), size.height()) / 2,
                                    size);
                        area.moveTo(
                            std::clamp(area.left(), bounds.left(),
                                       std::max(bounds.left(), bounds.right() - size.width())),
                            std::clamp(area.top(), bounds.top(),
                                       std::max(bounds.top(), bounds.bottom() - size.height())));
                        areas << area;
                    }
                return areas;
            },
            false);
    };
    name(strong(change_->name, change_->colour), arrows[2], origin);
    name(muted(change_->before.isNull() ? tr("w before = 0") : tr("w before")), arrows[0], after);
    name(strong(change_->after.isNull() ? tr("w after = 0") : tr("w after")), arrows[1], before);
}

void CorrectionTriangle::paintTip(QPainter& painter) const {
    const QRectF frame = QRectF(rect()).adjusted(0.35 * width(), em(0.3), -1, -em(0.3));
    const Viewport whole =
        wholeIn(QRectF(em(0.6), em(0.9), frame.left() - em(2.2), height() - em(2.9)));
    // The change takes part of the frame, and the two shafts come in through the rest.
    const double length = QLineF(change_->before, change_->after).length();
    const QPointF back = -1.3 * length * unitOf(change_->after);
    const Viewport close = fitting(
        QList{change_->before, change_->after, change_->before + back, change_->after + back},
        frame.adjusted(em(3.6), em(1.2), -em(3.6), -em(0.6)));

    paintArrows(painter, whole, 0.1 * theme().textPixels);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().text);
    painter.drawEllipse(whole.toPixel({}), em(0.16), em(0.16));
    const QPointF tip = whole.toPixel((change_->before + change_->after) / 2);
    const double radius = std::max<double>(
        em(0.6),
        0.75 * QLineF(whole.toPixel(change_->before), whole.toPixel(change_->after)).length());
    painter.setPen(QPen(colours().accent, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(tip, radius, radius);
    painter.drawLine(tip + QPointF(radius, 0),
                     QPointF(frame.left(),
                             std::clamp(tip.y(), frame.top() + em(0.4), frame.bottom() - em(0.4))));
    painter.drawRoundedRect(frame, em(0.3), em(0.3));

    const ProseLayout caption({{{plain(tr("the tip, enlarged"), colours().accent)}}},
                              frame.left() - em(0.4));
    caption.paint(painter, QPointF(0, height() - caption.size().height()));
    painter.setClipRect(frame);
    paintArrows(painter, close, 0.16 * theme().textPixels);
    paintNames(painter, close, frame.adjusted(2, 1, -2, -1),
               2 * QLineF(close.toPixel({}), close.toPixel(back)).length());
}

void CorrectionTriangle::paintEvent(QPaintEvent* /*event*/) {
    if (!change_ || !hasRoom()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Viewport view = wholeIn(wholeArea());
    if (change_->before == change_->after || !isDrawable(view.region)) {
        const ProseLayout words({{{muted(tr("This correction leaves w as it was."))}}}, width());
        return words.paint(painter, {0, (height() - words.size().height()) / 2});
    }
    if (enlargesTip()) return paintTip(painter);
    const QPointF origin = view.toPixel({});
    const QRectF axes = view.toPixels(QList{QPointF(), change_->before, change_->after})
                            .boundingRect()
                            .adjusted(-em(0.6), -em(0.6), em(0.6), em(0.6));
    painter.setPen(QPen(colours().border, 1));
    painter.drawLine(QLineF(axes.left(), origin.y(), axes.right(), origin.y()));
    painter.drawLine(QLineF(origin.x(), axes.top(), origin.x(), axes.bottom()));
    paintArrows(painter, view, 0.16 * theme().textPixels);
    paintNames(painter, view, rect(), width() + height());
}

}  // namespace plab
