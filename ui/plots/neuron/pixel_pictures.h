#pragma once

#include <QCoreApplication>

#include "ui/plots/neuron/neuron_content.h"

namespace plab {

/// One square for each pixel, in the colour of class +1 for a positive value and of class −1 for a
/// negative one. `full` is the size of value that gets the whole colour.
void paintPixels(QPainter& painter, const QRectF& area, const Dataset& data,
                 const std::function<double(int)>& valueOf, double full);
/// A row's own picture, in the colour of its class.
void paintRowPicture(QPainter& painter, const QRectF& area, const Dataset& data, Count row);
/// The size of the data's pictures that fits a square of that side.
QSizeF pictureSize(const Dataset& data, double side);

/// Weights before + the row = weights after, and beside them the picture that the user draws.
class PixelPictures {
    Q_DECLARE_TR_FUNCTIONS(PixelPictures)

public:
    PixelPictures(const QRectF& area, const NeuronContent& content, bool withDrawing);

    /// The height that the pictures and their words need, if they may take that width.
    static double heightFor(double width, bool withDrawing);

    void paint(QPainter& painter) const;
    /// Empty if there is no box to draw in.
    QRectF drawingArea() const { return withDrawing_ ? frameOf(3) : QRectF(); }
    /// Where a click wipes the drawing.
    QRectF clearButton() const;

private:
    QRectF frameOf(int place) const;
    void paintTitle(QPainter& painter, int place, const Span& title) const;
    void paintSign(QPainter& painter, int afterPlace, const QString& sign) const;
    void paintExamples(QPainter& painter) const;
    void paintChange(QPainter& painter, double full) const;
    void paintDrawing(QPainter& painter) const;

    QRectF area_;
    const NeuronContent& content_;
    bool withDrawing_;
    QSizeF size_;
};

}  // namespace plab
