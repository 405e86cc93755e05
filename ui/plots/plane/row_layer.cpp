#include "ui/plots/plane/row_layer.h"

#include <QPainter>

#include "ui/plots/plane/crowds.h"
#include "ui/plots/row_painter.h"

namespace plab {
namespace {

/// Rows are lone where their class fills few patches of the three by three blocks around them.
constexpr int patchesPerBlockSide = 3;
constexpr int mostLonePatches = 5;

/// The first few patches, as long as they are of one class and lie side by side.
std::span<const RowLayer::Patch> leadingStretch(std::span<const RowLayer::Patch> patches) {
    constexpr int longest = 10;
    const RowLayer::Patch& first = patches.front();
    int length = 1;
    while (length < longest && length < std::ssize(patches) &&
           patches[length].x == first.x + length && patches[length].y == first.y &&
           patches[length].side == first.side)
        ++length;
    return patches.first(length);
}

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

    const Region region = viewport.region;
    const Rows rows = data->rows();
    grid_ = (viewport.pixels.size() / em(0.2)).toSize().expandedTo({1, 1});
    bins_.count(rows, {region.x.low, region.x.high, grid_.width()},
                {region.y.high, region.y.low, grid_.height()});
    readBorder();
    if (rows.count - rowsOutside_ <= mostMarkers) {
        for (Count row = 0; row < rows.count; ++row)
            if (isWithin(region, rows.at(row, 0), rows.at(row, 1))) markers_.push_back(row);
        return;
    }
    readPatches();
    pickOutLoneRows();
    shadePatches();
}

void RowLayer::listRows() {
    for (Count row = 0; row < data_->size(); ++row)
        (viewport_.region.contains(pointOf(*data_, row)) ? markers_ : outside_).push_back(row);
    rowsOutside_ = std::ssize(outside_);
}

void RowLayer::readBorder() {
    rowsOutside_ = 0;
    for (int y = -1; y <= grid_.height(); ++y) {
        const bool wholeLine = y < 0 || y == grid_.height();
        for (int x = -1; x <= grid_.width(); x += wholeLine ? 1 : grid_.width() + 1)
            for (const int side : {0, 1})
                if (const RowBins::Bin& bin = bins_.at(x, y, side); bin.rows > 0) {
                    rowsOutside_ += bin.rows;
                    outside_.push_back(bin.row);
                }
    }
}

void RowLayer::readPatches() {
    for (int y = 0; y < grid_.height(); ++y)
        for (const int side : {0, 1})
            for (int x = 0; x < grid_.width(); ++x)
                if (const RowBins::Bin& bin = bins_.at(x, y, side); bin.rows > 0)
                    patches_.push_back({x, y, side, bin.rows, bin.row});
}

void RowLayer::pickOutLoneRows() {
    // Blocks count patches and not rows: many rows on one spot are as easily missed as one.
    const int stride = grid_.width() / patchesPerBlockSide + 3;
    std::vector<int> blocks(std::size_t{2} * stride * (grid_.height() / patchesPerBlockSide + 3));
    const auto blockBeside = [&](const Patch& patch, int right, int down) -> int& {
        return blocks[2 * ((patch.y / patchesPerBlockSide + 1 + down) * stride +
                           patch.x / patchesPerBlockSide + 1 + right) +
                      patch.side];
    };
    for (const Patch& patch : patches_) ++blockBeside(patch, 0, 0);
    std::erase_if(patches_, [&](const Patch& patch) {
        int around = 0;
        for (const int down : {0, -1, 1})
            for (const int right : {0, -1, 1}) {
                around += blockBeside(patch, right, down);
                if (around > mostLonePatches) return false;
            }
        markers_.push_back(patch.row);
        return true;
    });
}

void RowLayer::shadePatches() {
    if (patches_.empty()) return;
    constexpr int shades = 64;
    constexpr double faintest = 0.4;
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

void RowLayer::paintAboveScene(QPainter& painter, double markerSize,
                               const std::function<bool(Count)>& isWrong, bool covered) const {
    std::vector<Count> wrong;
    if (isWrong) std::ranges::copy_if(markers_, std::back_inserter(wrong), std::cref(isWrong));
    const double size = sizeAmongDensity(markerSize);
    const Crowds crowds(viewport_, *data_, wrong, size);
    paintWrongCrowd(painter, viewport_, *data_, crowds.crowded(), size);
    if (covered) {
        paint(painter, markerSize);
    } else if (!crowds.crowded().empty()) {
        paintRows(painter, viewport_, *data_, crowds.touching(markers_), size);
    }
    if (isWrong) hatchWrongPatches(painter, isWrong);
    paintWrongRings(painter, viewport_, *data_, crowds.lone(), size);
}

void RowLayer::hatchWrongPatches(QPainter& painter,
                                 const std::function<bool(Count)>& isWrong) const {
    QList<QRect> runs;
    const auto hatch = [&](const Patch& first, const Patch& last) {
        const QRectF area = areaOf(first) | areaOf(last);
        const QRect run(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1));
        if (!runs.isEmpty() && runs.last().topRight() + QPoint(1, 0) == run.topLeft()) {
            runs.last().setRight(run.right());
        } else {
            runs << run;
        }
    };
    // One row speaks for its patch, which is no wider than a line that could cut it. A short
    // stretch whose two ends agree is taken whole.
    for (std::span<const Patch> rest = patches_; !rest.empty();) {
        const auto stretch = leadingStretch(rest);
        rest = rest.subspan(stretch.size());
        const bool firstIsWrong = isWrong(stretch.front().row);
        if (stretch.size() > 1 && firstIsWrong != isWrong(stretch.back().row)) {
            for (const Patch& patch : stretch)
                if (isWrong(patch.row)) hatch(patch, patch);
        } else if (firstIsWrong) {
            hatch(stretch.front(), stretch.back());
        }
    }
    paintWrongHatching(painter, runs);
}

void RowLayer::paintOutside(QPainter& painter) const {
    paintRowsOutside(painter, viewport_, *data_, outside_);
}

}  // namespace plab
