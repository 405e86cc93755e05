#include "ui/plots/row_layer.h"

#include <QPainter>

#include "ui/plots/row_painter.h"

namespace plab {
namespace {

/// Rows are lone if their class fills at most two patches of a block this many patches a side.
constexpr int loneBlock = 4;

/// From a value to its place along the grid, counting the border as 0.
struct GridAxis {
    GridAxis(double start, double end, int cells)
        : from(start), scale(cells / (end - start) * (1 - 1e-12)), last(cells + 1) {}

    int operator()(double value) const {
        const double place = (value - from) * scale + 1;
        const double aboveLeast = place > 0 ? place : 0;
        return static_cast<int>(aboveLeast < last ? aboveLeast : last);
    }

    double from;
    double scale;
    double last;
};

}  // namespace

void RowLayer::show(const Viewport& viewport, const DataPtr& data) {
    if (viewport == viewport_ && data == data_ && theme() == theme_) return;
    viewport_ = viewport;
    data_ = data;
    theme_ = theme();
    markers_.clear();
    patches_.clear();
    outside_.clear();
    if (data->size() <= mostMarkers) return listRows();
    binRows();
    readBorder();
    if (std::ssize(markers_) <= mostMarkers) return;
    readPatches();
    shadePatches();
}

void RowLayer::listRows() {
    for (Count row = 0; row < data_->size(); ++row)
        (viewport_.region.contains(pointOf(*data_, row)) ? markers_ : outside_).push_back(row);
    rowsOutside_ = std::ssize(outside_);
}

void RowLayer::binRows() {
    grid_ = (viewport_.pixels.size() / em(0.2)).toSize().expandedTo({1, 1});
    const int stride = grid_.width() + 2;
    bins_.assign(std::size_t{2} * stride * (grid_.height() + 2), {});
    const Region region = viewport_.region;
    const GridAxis across(region.x.low, region.x.high, grid_.width());
    const GridAxis down(region.y.high, region.y.low, grid_.height());

    // In pieces, so that finding the bins is a loop that the compiler can vectorise.
    std::array<int, 512> places{};
    const Rows rows = data_->rows();
    Bin* const bins = bins_.data();
    for (Count first = 0; first < rows.count; first += std::ssize(places)) {
        const int count = std::min<Count>(std::ssize(places), rows.count - first);
        const double* x = rows.values + first;
        const double* y = x + rows.count;
        const double* labels = rows.labels + first;
        for (int index = 0; index < count; ++index)
            places[index] = 2 * (down(y[index]) * stride + across(x[index])) +
                            static_cast<int>(0.5 * labels[index] + 0.5);
        for (int index = 0; index < count; ++index) {
            Bin& bin = bins[places[index]];
            bin = {bin.rows + 1, static_cast<int>(first + index)};
        }
        if (std::ssize(markers_) > mostMarkers) continue;
        for (int index = 0; index < count; ++index)
            if (isWithin(region, x[index], y[index])) markers_.push_back(first + index);
    }
}

void RowLayer::readBorder() {
    rowsOutside_ = 0;
    for (int y = -1; y <= grid_.height(); ++y) {
        const bool wholeLine = y < 0 || y == grid_.height();
        for (int x = -1; x <= grid_.width(); x += wholeLine ? 1 : grid_.width() + 1)
            for (const int side : {0, 1})
                if (const Bin& bin = binAt(x, y, side); bin.rows > 0) {
                    rowsOutside_ += bin.rows;
                    outside_.push_back(bin.row);
                }
    }
}

void RowLayer::readPatches() {
    for (int y = 0; y < grid_.height(); ++y)
        for (int x = 0; x < grid_.width(); ++x)
            for (const int side : {0, 1})
                if (const Bin& bin = binAt(x, y, side); bin.rows > 0)
                    patches_.push_back({x, y, side, bin.rows, bin.row});

    // Blocks count patches and not rows: many rows on one spot are as easily missed as one.
    const int blocksAcross = grid_.width() / loneBlock + 1;
    std::vector<int> blocks(std::size_t{2} * blocksAcross * (grid_.height() / loneBlock + 1));
    const auto blockOf = [&](const Patch& patch) -> int& {
        return blocks[2 * (patch.y / loneBlock * blocksAcross + patch.x / loneBlock) + patch.side];
    };
    for (const Patch& patch : patches_) ++blockOf(patch);
    markers_.clear();
    std::erase_if(patches_, [&](const Patch& patch) {
        if (blockOf(patch) > 2) return false;
        markers_.push_back(patch.row);
        return true;
    });
}

void RowLayer::shadePatches() {
    if (patches_.empty()) return;
    constexpr int shades = 64;
    constexpr double faintest = 0.3;
    std::array<std::array<QRgb, shades + 1>, 2> palette{};
    for (const int side : {0, 1})
        for (int shade = 0; shade <= shades; ++shade)
            palette.at(side).at(shade) =
                qPremultiply(withAlpha(colours().ofClass(2 * side - 1),
                                       std::lerp(faintest, 1.0, 1.0 * shade / shades))
                                 .rgba());
    const float perLog =
        shades / std::log(1.0F + std::ranges::max(patches_, {}, &Patch::rows).rows);

    density_ = QImage(grid_, QImage::Format_ARGB32_Premultiplied);
    density_.fill(Qt::transparent);
    auto* const pixels = reinterpret_cast<QRgb*>(density_.bits());
    for (const Patch& patch : patches_) {
        // Where the classes mix they share the patches as a chessboard, so neither hides the other.
        QRgb& pixel = pixels[patch.y * grid_.width() + patch.x];
        if (pixel != 0 && (patch.x + patch.y) % 2 == 0) continue;
        const auto shade = static_cast<int>(perLog * std::log(static_cast<float>(patch.rows)));
        pixel = palette.at(patch.side).at(shade);
    }
}

QRectF RowLayer::areaOf(const Patch& patch) const {
    const QRectF& pixels = viewport_.pixels;
    const QSizeF size(pixels.width() / grid_.width(), pixels.height() / grid_.height());
    return {pixels.topLeft() + QPointF(patch.x * size.width(), patch.y * size.height()), size};
}

double RowLayer::sizeAmongDensity(double markerSize) const {
    return isDensity() ? 0.7 * markerSize : markerSize;
}

void RowLayer::paint(QPainter& painter, double markerSize) const {
    if (isDensity()) {
        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
        painter.drawImage(viewport_.pixels, density_);
        painter.restore();
    }
    paintRows(painter, viewport_, *data_, markers_, sizeAmongDensity(markerSize));
}

void RowLayer::paintWrong(QPainter& painter, double markerSize,
                          const std::function<bool(Count)>& isWrong) const {
    // One row speaks for its patch, which is no wider than a line that could cut it.
    QList<QRectF> runs;
    const Patch* last = nullptr;
    for (const Patch& patch : patches_) {
        if (!isWrong(patch.row)) continue;
        if (last && last->y == patch.y && patch.x <= last->x + 1) {
            runs.last().setRight(areaOf(patch).right());
        } else {
            runs << areaOf(patch);
        }
        last = &patch;
    }
    paintWrongHatching(painter, runs);

    std::vector<Count> wrong;
    std::ranges::copy_if(markers_, std::back_inserter(wrong), std::cref(isWrong));
    paintWrongRings(painter, viewport_, *data_, wrong, sizeAmongDensity(markerSize));
}

void RowLayer::paintOutside(QPainter& painter) const {
    paintRowsOutside(painter, viewport_, *data_, outside_);
}

}  // namespace plab
