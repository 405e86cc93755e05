#pragma once

#include <QRectF>

#include "ui/text/prose.h"

namespace plab {

/// Places the labels of one frame, so that they stay in bounds and off one another.
class Labels {
public:
    Labels(QPainter& painter, const QRectF& bounds) : painter_(painter), bounds_(bounds) {}

    void keepClear(const QRectF& area) { taken_.push_back(area); }
    bool isClear(const QRectF& area) const;
    /// Where the last label was placed.
    QRectF lastArea() const { return taken_.back(); }

    /// Draws at the first of the offered rectangles that is clear, and not at all if none is.
    /// `offers` gets the label's size.
    bool place(const QList<Span>& text, const std::function<QList<QRectF>(QSizeF)>& offers,
               bool backed = true, double widthShare = 1);
    /// Next to a point, on the side that `towards` prefers.
    bool placeBeside(const QList<Span>& text, QPointF point, double gap, QPointF towards = {1, 0});

private:
    QPainter& painter_;
    QRectF bounds_;
    std::vector<QRectF> taken_;
};

/// Fades all but a disc around the point, so that the back row sees where the lecturer points.
void paintDimmedAround(QPainter& painter, QPointF point, const QRectF& bounds);

/// Words in a box, at the place that `locate` gives for the box's size.
void paintWordBox(QPainter& painter, const Prose& prose, double widest,
                  const std::function<QRectF(QSizeF)>& locate);

/// What the pointer is over, in a box beside it.
void paintHoverCard(QPainter& painter, const Prose& prose, QPointF point, const QRectF& bounds);

}  // namespace plab
