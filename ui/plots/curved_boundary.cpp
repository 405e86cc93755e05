#include "ui/plots/curved_boundary.h"

#include <QPainter>

#include "ui/theme.h"

namespace plab {
namespace {

/// z at the corners of a grid of square cells over a viewport.
class SampledPlane {
public:
    SampledPlane(const Viewport& viewport, Tie tie, const PlaneFunction& z)
        : origin_(viewport.pixels.topLeft()),
          cell_(em(0.45)),
          across_(qCeil(viewport.pixels.width() / cell_) + 1),
          down_(qCeil(viewport.pixels.height() / cell_) + 1),
          tie_(tie) {
        std::vector<PlanePoint> points;
        for (int y = 0; y < down_; ++y)
            for (int x = 0; x < across_; ++x) {
                const QPointF point = viewport.toData(pixel({x, y}));
                points.push_back({point.x(), point.y()});
            }
        z_ = z(points);
    }

    /// In thin strips, with z taken between the rows of the grid. The curve's stroke hides the
    /// steps.
    void paintRegions(QPainter& painter) const {
        constexpr int strip = 2;
        for (int top = 0; top < (down_ - 1) * cell_; top += strip) {
            const int y = top / cell_;
            const double share = (top % cell_ + strip / 2.0) / cell_;
            const auto z = [&](int x) { return at({x, y}) * (1 - share) + at({x, y + 1}) * share; };
            int left = 0;
            double before = z(0);
            for (int x = 1; x < across_; ++x) {
                const double here = z(x);
                const bool crosses = answer(before) != answer(here);
                if (crosses || x == across_ - 1) {
                    const int right =
                        qRound((crosses ? x - 1 + zeroBetween(before, here) : x) * cell_);
                    if (answer(before) != 0)
                        painter.fillRect(QRect(origin_.toPoint() + QPoint(left, top),
                                               QSize(right - left, strip)),
                                         sideTint(answer(before)));
                    left = right;
                }
                before = here;
            }
        }
    }

    /// By marching squares.
    QList<QLineF> curve() const {
        QList<QLineF> pieces;
        for (int y = 0; y + 1 < down_; ++y)
            for (int x = 0; x + 1 < across_; ++x) {
                const std::array<QPoint, 4> corners{
                    {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
                std::optional<QPointF> entry;
                for (int side = 0; side < 4; ++side) {
                    const QPoint from = corners[side];
                    const QPoint to = corners[(side + 1) % 4];
                    if (answer(at(from)) * answer(at(to)) >= 0) continue;
                    const QPointF crossing =
                        QLineF(pixel(from), pixel(to)).pointAt(zeroBetween(at(from), at(to)));
                    if (entry) pieces.append({*entry, crossing});
                    entry = entry ? std::nullopt : std::optional(crossing);
                }
            }
        return pieces;
    }

private:
    static double zeroBetween(double from, double to) {
        const double share = from / (from - to);
        return std::isfinite(share) ? share : 0.5;
    }
    /// 0 where z has no value.
    int answer(double z) const { return std::isnan(z) ? 0 : answerFor(z, tie_); }
    QPointF pixel(QPoint corner) const { return origin_ + corner * cell_; }
    double at(QPoint corner) const { return z_[corner.y() * across_ + corner.x()]; }

    QPointF origin_;
    int cell_;
    int across_;
    int down_;
    Tie tie_;
    std::vector<double> z_;
};

}  // namespace

void paintCurvedBoundary(QPainter& painter, const Viewport& viewport, Tie tie,
                         const PlaneFunction& z) {
    if (viewport.pixels.isEmpty()) return;
    const SampledPlane plane(viewport, tie, z);
    painter.setRenderHint(QPainter::Antialiasing, false);
    plane.paintRegions(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().text, em(0.2), Qt::SolidLine, Qt::SquareCap));
    painter.drawLines(plane.curve());
}

}  // namespace plab
