#include "ui/plots/plane/curved_boundary.h"

#include <QPainter>
#include <array>
#include <cassert>

#include "ui/theme.h"

namespace plab {
namespace {

int curveCell() {
    return em(0.45);
}

QSize curveGrid(const Viewport& viewport) {
    return {qCeil(viewport.pixels.width() / curveCell()) + 1,
            qCeil(viewport.pixels.height() / curveCell()) + 1};
}

double zeroBetween(double from, double to) {
    const double share = from / (from - to);
    return std::isfinite(share) ? share : 0.5;
}

}  // namespace

std::vector<PlanePoint> CurvedBoundary::gridPoints(const Viewport& viewport) {
    const QSize grid = curveGrid(viewport);
    const int cell = curveCell();
    std::vector<PlanePoint> points;
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x) {
            const QPointF point = viewport.toData(viewport.pixels.topLeft() + QPoint(x, y) * cell);
            points.push_back({point.x(), point.y()});
        }
    return points;
}

CurvedBoundary::CurvedBoundary(const Viewport& viewport, Tie tie, std::vector<double> z)
    : origin_(viewport.pixels.topLeft()),
      cell_(curveCell()),
      grid_(curveGrid(viewport)),
      tie_(tie),
      z_(std::move(z)) {
    assert(std::ssize(z_) == Count{grid_.width()} * grid_.height());
}

void CurvedBoundary::paintSides(QPainter& painter) const {
    // In thin strips, with z taken between the rows of the grid. The curve's stroke hides the
    // steps.
    constexpr int strip = 2;
    const std::array tints{sideTint(-1), sideTint(1)};
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int top = 0; top < (grid_.height() - 1) * cell_; top += strip) {
        const int y = top / cell_;
        const double share = (top % cell_ + strip / 2.0) / cell_;
        const auto z = [&](int x) { return at({x, y}) * (1 - share) + at({x, y + 1}) * share; };
        int left = 0;
        double before = z(0);
        for (int x = 1; x < grid_.width(); ++x) {
            const double here = z(x);
            const bool crosses = answer(before) != answer(here);
            if (crosses || x == grid_.width() - 1) {
                const int right = qRound((crosses ? x - 1 + zeroBetween(before, here) : x) * cell_);
                if (answer(before) != 0)
                    painter.fillRect(
                        QRect(origin_.toPoint() + QPoint(left, top), QSize(right - left, strip)),
                        tints[answer(before) > 0]);
                left = right;
            }
            before = here;
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

QList<QLineF> CurvedBoundary::pieces() const {
    // By marching squares.
    QList<QLineF> found;
    for (int y = 0; y + 1 < grid_.height(); ++y)
        for (int x = 0; x + 1 < grid_.width(); ++x) {
            // Nearly every square is wholly on one side.
            const double first = at({x, y});
            if (std::min({first * at({x + 1, y}), first * at({x, y + 1}),
                          first * at({x + 1, y + 1})}) > 0)
                continue;
            const std::array<QPoint, 4> corners{{{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
            std::optional<QPointF> entry;
            for (int side = 0; side < 4; ++side) {
                const QPoint from = corners[side];
                const QPoint to = corners[(side + 1) % 4];
                if (answer(at(from)) * answer(at(to)) >= 0) continue;
                const QPointF crossing =
                    QLineF(pixel(from), pixel(to)).pointAt(zeroBetween(at(from), at(to)));
                if (entry) found.append({*entry, crossing});
                entry = entry ? std::nullopt : std::optional(crossing);
            }
        }
    return found;
}

}  // namespace plab
