#pragma once

#include <QWidget>
#include <array>
#include <optional>

#include "ui/plots/viewport.h"

namespace plab {

/// One correction among the weights: w, plus η·y·x, gives the new w.
struct WeightChange {
    QPointF before;
    QPointF after;
    /// Such as "+ 0.08·x".
    QString name;
    QColor colour;
    /// From 0 to 1 as the change is added.
    double share = 1;

    bool operator==(const WeightChange&) const = default;
};

/// Draws a WeightChange as three arrows. A change that is small beside w is shown enlarged too. The
/// widget takes whatever room is spare, and stays empty if that is too little.
class CorrectionTriangle : public QWidget {
    Q_OBJECT

public:
    CorrectionTriangle();

    void setChange(const std::optional<WeightChange>& change);
    const std::optional<WeightChange>& change() const { return change_; }
    bool hasRoom() const;
    bool enlargesTip() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The origin and both weights, at equal scales.
    Viewport wholeIn(const QRectF& area) const;
    QRectF wholeArea() const;
    /// In pixels: w before, w after that share of the change, and the change.
    std::array<QLineF, 3> arrowsIn(const Viewport& view, double share) const;
    void paintArrows(QPainter& painter, const Viewport& view, double thickness) const;
    void paintNames(QPainter& painter, const Viewport& view, const QRectF& bounds,
                    double shaft) const;
    void paintTip(QPainter& painter) const;

    std::optional<WeightChange> change_;
};

}  // namespace plab
