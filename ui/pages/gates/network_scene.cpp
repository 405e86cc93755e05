#include "ui/pages/gates/network_scene.h"

#include <QPainter>

#include "ui/pages/gates/step_scene.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// The network's z at the corners of a grid of square cells over a viewport.
class OutputGrid {
public:
    OutputGrid(const NetworkRun& run, Count epoch, const Viewport& viewport)
        : origin_(viewport.pixels.topLeft()),
          cell_(em(0.55)),
          across_(qCeil(viewport.pixels.width() / cell_) + 1),
          down_(qCeil(viewport.pixels.height() / cell_) + 1) {
        std::vector<PlanePoint> points;
        for (int y = 0; y < down_; ++y)
            for (int x = 0; x < across_; ++x) {
                const QPointF point = viewport.toData(pixel({x, y}));
                points.push_back({point.x(), point.y()});
            }
        z_ = run.evaluate(epoch, points);
    }

    /// Tints each stretch of cells that have one answer. The border's stroke hides the steps.
    void paintRegions(QPainter& painter) const {
        // In thin strips, with z taken between the rows of the grid.
        constexpr int strip = 2;
        for (int top = 0; top < (down_ - 1) * cell_; top += strip) {
            const int y = top / cell_;
            const double share = (top % cell_ + strip / 2.0) / cell_;
            const auto z = [&](int x) { return std::lerp(at({x, y}), at({x, y + 1}), share); };
            int left = 0;
            double before = z(0);
            for (int x = 1; x < across_; ++x) {
                const double here = z(x);
                const bool crosses = (before >= 0) != (here >= 0);
                if (crosses || x == across_ - 1) {
                    const int right =
                        qRound((crosses ? x - 1 + zeroBetween(before, here) : x) * cell_);
                    painter.fillRect(
                        QRect(origin_.toPoint() + QPoint(left, top), QSize(right - left, strip)),
                        tints_[before >= 0]);
                    left = right;
                }
                before = here;
            }
        }
    }

    /// Where z = 0, by marching squares.
    QList<QLineF> border() const {
        QList<QLineF> pieces;
        for (int y = 0; y + 1 < down_; ++y)
            for (int x = 0; x + 1 < across_; ++x) {
                const std::array<QPoint, 4> corners{
                    {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}}};
                std::optional<QPointF> entry;
                for (int side = 0; side < 4; ++side) {
                    const QPoint from = corners[side];
                    const QPoint to = corners[(side + 1) % 4];
                    if ((at(from) >= 0) == (at(to) >= 0)) continue;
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
    QPointF pixel(QPoint corner) const { return origin_ + corner * cell_; }
    double at(QPoint corner) const { return z_[corner.y() * across_ + corner.x()]; }

    QPointF origin_;
    int cell_;
    int across_;
    int down_;
    std::vector<double> z_;
    std::array<QColor, 2> tints_{regionTint(-1), regionTint(1)};
};

}  // namespace

PlaneScene networkScene(const NetworkRunPtr& run, Count epoch) {
    PlaneScene scene{.data = run->data()};
    scene.underlay = [run, epoch](QPainter& painter, const Viewport& viewport) {
        if (viewport.pixels.isEmpty()) return;
        const OutputGrid grid(*run, epoch, viewport);
        painter.setRenderHint(QPainter::Antialiasing, false);
        grid.paintRegions(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours().text, em(0.2), Qt::SolidLine, Qt::SquareCap));
        painter.drawLines(grid.border());
    };
    int unit = 0;
    for (const Neuron& neuron : run->hiddenLines(epoch)) {
        scene.lines.push_back(
            {Line::of(neuron), hiddenColour(unit), Qt::DashLine, 0.11, hiddenName(unit)});
        ++unit;
    }
    if (!run->rowBudgetReached())
        scene.isWrong = [wrong = run->wrongRows(epoch)](Count row) {
            return std::ranges::binary_search(wrong, row);
        };
    return scene;
}

}  // namespace plab
