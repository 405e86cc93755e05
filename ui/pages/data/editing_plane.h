#pragma once

#include "ui/plots/plane/plane_view.h"
#include "ui/state/data_editor.h"

namespace plab {

/// A plane on which rows are added, selected and moved. What it has no use for pans the view.
class EditingPlane : public PlaneView {
    Q_OBJECT

public:
    explicit EditingPlane(DataEditor& editor);

    /// Rings the selected rows, and frames the box being dragged. It is the plane's underlay.
    void paintSelection(QPainter& painter, const Viewport& view) const;

protected:
    void paintMoving(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// A press of the left button: on a row it moves the selection, and elsewhere it draws a box.
    struct Press {
        Viewport view;
        QPointF from;
        QPointF to;
        bool extends = false;
        std::optional<Count> row;
        /// From the pointer to the row, in pixels.
        QPointF offset;
        bool dragged = false;

        Region box() const { return view.toRegion(QRectF(from, to).normalized()); }
    };

    std::optional<Count> editedRowAt(QPointF pixel) const;
    void addAt(QPointF pixel);
    void finish(const Press& press);

    DataEditor& editor_;
    std::optional<Press> press_;
    /// A press that adds a row, unless it turns into a pan.
    std::optional<QPointF> addingAt_;
};

}  // namespace plab
