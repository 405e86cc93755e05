#pragma once

#include "ui/plots/framing.h"
#include "ui/plots/plane/dragging.h"
#include "ui/plots/plane/insets.h"
#include "ui/plots/plane/test_row_layer.h"
#include "ui/plots/plot.h"

namespace plab {

/// Draws a PlaneContent, with zoom, pan, hover and draggable lines. Its only state is the view.
class PlaneView : public Plot {
    Q_OBJECT

public:
    explicit PlaneView(QWidget* parent = nullptr);

    /// Rows are redrawn only if the data has changed. Data of another kind brings its own framing
    /// and axis titles, and so does a new sample of a run's lines.
    void setContent(PlaneContent content);
    const PlaneContent& content() const { return content_; }
    /// For a plane that is not the data's own, such as a hidden space. It then keeps these.
    void setFraming(const Framing& framing, const QString& xTitle, const QString& yTitle);

    /// Dragging pans and the wheel zooms. Only for a plane that has a way back beside it.
    void allowSteering() { steerable_ = true; }
    void zoom(double factor);
    void fitAll();
    void goHome();
    /// Shows that region, even when other data arrives, until the user moves the view or the hold
    /// is lifted with no region.
    void holdView(const std::optional<Region>& region);
    /// Shows at least that region.
    void frame(const Region& region);
    /// Nothing while the plane has its opening view.
    std::optional<Region> chosenView() const {
        return wanted_ == framing_.home ? std::nullopt : std::optional(wanted_);
    }
    void setMagnifying(Magnifying magnifying);
    const Insets& insets() const { return insets_; }
    Count rowsOutside() const { return rows_.rowsOutside(); }
    /// What the hover card says; empty while the pointer is over no row.
    Prose hoverText() const;
    const TestRowLayer& testRows() const { return testRows_; }
    std::optional<QLineF> arrowOf(int line) const;

signals:
    /// After a full redraw, which is when `rowsOutside` and `chosenView` may have changed.
    void viewChanged();
    void draggingLine(bool dragging);
    void lineDragged(int index, const plab::Line& line);
    void rowClicked(plab::Count row);
    /// A click that hit no row, at a point that is rounded to what a pixel can tell.
    void planeClicked(QPointF point);

protected:
    void arrange() override;
    void paintStill(QPainter& painter) override;
    void paintMoving(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

    /// In the plane or in the magnifier.
    std::optional<Count> rowAt(QPointF pixel) const;
    const Viewport& viewportAt(QPointF pixel) const;

private:
    void paintProbe(QPainter& painter, const ProbeMark& probe) const;
    struct Pan {
        Viewport from;
        QPointF pressedAt;
        bool moved = false;
    };

    void steer(const Region& region);
    Viewport viewportIn(const QRectF& room) const;
    std::optional<LineDrag> lineAt(QPointF pixel) const;
    void hover(std::optional<QPointF> pixel);

    PlaneContent content_;
    Framing framing_;
    bool ownFraming_ = false;
    bool steerable_ = false;
    std::optional<Region> held_;
    Region wanted_;
    /// Set once the user has zoomed or panned: the pixels that `wanted_` filled then.
    std::optional<QSizeF> steeredSize_;
    RowLayer rows_;
    TestRowLayer testRows_;
    Occupancy occupancy_;
    Insets insets_;
    bool overviewBeside_ = false;
    std::optional<Pan> pan_;
    std::optional<LineDrag> lineDrag_;
    QPointF pointer_;
    std::optional<Count> hovered_;
};

}  // namespace plab
