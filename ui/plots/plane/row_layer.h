#pragma once

#include <QImage>
#include <functional>

#include "core/data/binning.h"
#include "ui/plots/viewport.h"
#include "ui/theme.h"

namespace plab {

/// The rows as one viewport shows them: as markers while few are in view, and otherwise as
/// density, with markers for lone rows. Only `show` looks at every row, so a frame of an animation
/// costs the same however many there are.
class RowLayer {
public:
    static constexpr Count mostMarkers = 5000;

    /// The rows of one class in a square of a few pixels.
    struct Patch {
        int x = 0;
        int y = 0;
        /// 1 for the positive class, and 0 for the negative.
        int side = 0;
        int rows = 0;
        /// Stands for them all.
        int row = 0;
    };

    /// Costs nothing if it is showing that already.
    void show(const Viewport& viewport, const DataPtr& data);

    const Viewport& viewport() const { return viewport_; }
    const Dataset& rows() const { return *data_; }
    bool isDensity() const { return !patches_.empty(); }
    /// Each row in view is a marker, under a marker, or in a patch.
    const std::vector<Count>& markers() const { return markers_; }
    const std::vector<Patch>& patches() const { return patches_; }
    QRectF areaOf(const Patch& patch) const;
    Count rowsOutside() const { return rowsOutside_; }

    void paint(QPainter& painter, double markerSize) const;
    /// Marks the wrong rows, if `isWrong` is set. Rows that those marks hide, or that the content
    /// has `covered`, are painted again on top.
    void paintAboveScene(QPainter& painter, double markerSize,
                         const std::function<bool(Count)>& isWrong, bool covered) const;
    void paintOutside(QPainter& painter) const;

private:
    void hatchWrongPatches(QPainter& painter, const std::function<bool(Count)>& isWrong) const;
    void listRows();
    void readBorder();
    void readPatches();
    void pickOutLoneRows();
    void shadePatches();
    double sizeAmongDensity(double markerSize) const;

    Viewport viewport_;
    DataPtr data_;
    Theme theme_;
    std::vector<Count> markers_;
    std::vector<Patch> patches_;
    /// At least one for each stretch of the edge that rows lie beyond.
    std::vector<Count> outside_;
    Count rowsOutside_ = 0;
    QSize grid_;
    RowBins bins_;
    QImage density_;
};

}  // namespace plab
