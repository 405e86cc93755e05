#pragma once

#include "ui/plots/neuron/neuron_content.h"
#include "ui/plots/neuron/pixel_pictures.h"
#include "ui/plots/plot.h"

namespace plab {

/// Takes the place of the plane for one feature, or more than two. It shows the weights, as bars or
/// as pictures, above a strip with every row at its z.
class NeuronView : public Plot {
    Q_OBJECT

public:
    NeuronView();

    /// It must be called before the view is shown.
    void setContent(NeuronContent content);
    const NeuronContent& content() const { return content_; }

    QPointF pixelOfRow(Count row) const;
    /// For pictures: where the user draws, and where a click wipes that.
    QRectF drawingArea() const;
    QRectF clearButton() const;
    /// What the hover card says; empty while the pointer is over no row and no bar.
    Prose hoverText() const;
    std::optional<Count> hoveredRow() const { return hoveredRow_; }

signals:
    /// The user changed the drawing. It is empty once it has been wiped.
    void drawn(const std::vector<double>& pixels);

protected:
    void arrange() override;
    void paintStill(QPainter& painter) override;
    void paintMoving(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool showsPictures() const { return content_.data->pictureWidth() > 0; }
    bool showsDrawing() const;
    PixelPictures pictures() const;
    void paintHover(QPainter& painter) const;
    /// Draws a stroke from the last point, or rubs one out.
    void drawTo(QPointF pixel, bool erases);

    NeuronContent content_;
    /// The strip runs from −reach to +reach.
    double reach_ = 1;
    QRectF weightsArea_;
    std::optional<QPointF> pen_;
    QPointF pointer_;
    std::optional<Count> hoveredRow_;
    std::optional<int> hoveredFeature_;
};

}  // namespace plab
