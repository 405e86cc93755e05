#include "ui/pages/data/ratio_chart.h"

#include <QPainter>

#include "ui/plots/labels.h"
#include "ui/plots/row_painter.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

RatioChart::RatioChart() : rows_(makePlaneData({})) {
    setObjectName("ratioChart");
    setAccessibleName(tr("Price ratios"));
    setAxes({.title = tr("Listing price ÷ reference price")}, {.grid = false, .ticks = false});
}

void RatioChart::setRows(const DataPtr& rows) {
    Q_ASSERT(rows->features() == 2);
    if (std::exchange(rows_, rows) == rows) return;
    groups_ = {Group{1}, Group{-1}, Group{1}};
    for (Count row = 0; row < rows->size(); ++row) {
        if (!hasRatio(row)) continue;
        const double ratio = ratioOf(row);
        Group& group = groups_[rows->label(row) < 0 ? 1 : ratio <= 1 ? 0 : 2];
        ++group.rows;
        group.ratios = {std::min(group.ratios.low, ratio), std::max(group.ratios.high, ratio)};
    }
    setAccessibleDescription(labels().join("; "));
    redrawAll();
}

QString RatioChart::labelOf(int group) const {
    const QStringList patterns{tr("Cheap baits: %1"), tr("Honest: %1"), tr("Dear baits: %1")};
    const auto [low, high] = groups_[group].ratios;
    return patterns[group].arg(countText(groups_[group].rows)) +
           QString(" (%1–%2)").arg(low, 0, 'f', 2).arg(high, 0, 'f', 2);
}

QStringList RatioChart::labels() const {
    QStringList texts;
    for (int group = 0; group < 3; ++group)
        if (groups_[group].rows > 0) texts << labelOf(group);
    return texts;
}

void RatioChart::arrange() {
    // A few typing slips are ten times too dear, and would squash the rest.
    const double highest =
        std::clamp(std::max(groups_[1].ratios.high, groups_[2].ratios.high), 1.0, 4.0);
    const Region region{{0, 1.06 * highest}, {0, 1}};
    setViewport({roomFor(region), region});
}

void RatioChart::paintStill(QPainter& painter) {
    const Viewport& view = viewport();
    Labels texts(painter, view.pixels);
    const auto place = [&](const Span& text, double ratio, double height) {
        const ProseLayout layout({large({{text}})}, view.pixels.width());
        QRectF area({}, layout.size());
        area.moveCenter(view.toPixel({ratio, height}));
        area.moveLeft(std::max(view.pixels.left() + em(0.3),
                               std::min(area.left(), view.pixels.right() - area.width())));
        // Two labels that would meet stand one above the other.
        if (!texts.isClear(area)) area.translate(0, -area.height());
        texts.keepClear(area);
        layout.paint(painter, area.topLeft());
    };
    const Interval gap{groups_[0].ratios.high, groups_[1].ratios.low};
    if (groups_[0].rows > 0 && groups_[1].rows > 0 && groups_[2].rows == 0 && gap.length() > 0) {
        painter.fillRect(view.toPixels(Region{gap, {0, 1}}), withAlpha(colours().accent, 0.16));
        place(strong(tr("the gap"), colours().accent), gap.middle(), 0.5);
    }

    std::vector<PlacedMarker> markers;
    Count beyond = 0;
    for (Count row = 0; row < rows_->size(); ++row) {
        if (!hasRatio(row) || ratioOf(row) > view.region.x.high) {
            ++beyond;
            continue;
        }
        const double height = (rows_->label(row) > 0 ? 0.56 : 0.05) + 0.28 * evenScatter(row);
        markers.push_back({view.toPixel({ratioOf(row), height}), rows_->label(row)});
    }
    paintMarkers(painter, markers, markerSize(*rows_));
    for (int index = 0; index < 3; ++index)
        if (const Group& group = groups_[index]; group.rows > 0)
            place(strong(labelOf(index), colours().ofClass(group.label)),
                  std::min(group.ratios.middle(), group.label < 0 ? 1.0 : view.region.x.high),
                  group.label > 0 ? 0.89 : 0.385);
    if (beyond > 0)
        place(muted(tr("Rows out of view: %1").arg(countText(beyond))), view.region.x.high, 0.05);
}

}  // namespace plab
