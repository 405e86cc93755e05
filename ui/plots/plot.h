#pragma once

#include <QImage>
#include <QPen>
#include <QWidget>
#include <memory>

#include "ui/plots/viewport.h"
#include "ui/text/prose.h"

class QCPPainter;

namespace plab {

class AxesPainter;

struct AxisStyle {
    QString title;
    bool wholeNumbers = false;
    bool grid = true;
    bool ticks = true;

    bool operator==(const AxisStyle&) const = default;
};

struct Curve {
    QList<QPointF> points;
    QPen pen;
    /// Its strokes merge into a band, which smoothing would only make slow.
    bool dense = false;
};

/// A plot in the theme. QCustomPlot draws its axes and curves. Those and whatever else holds still
/// are kept as one picture, so a frame only copies that and paints what moves.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);
    ~Plot() override;

    const Viewport& viewport() const { return viewport_; }
    QSize minimumSizeHint() const override;

    /// What stands above the plot on the screen and explains it. Exports include it.
    void setKey(std::function<Prose()> key) { key_ = std::move(key); }
    /// Lays the plot out for `size`, and paints it `scale` times as large.
    void exportTo(QPaintDevice& device, QSizeF size, double scale, const QString& title);

protected:
    /// Called before every full redraw; it must call `setViewport`.
    virtual void arrange() = 0;
    virtual void paintStill(QPainter& /*painter*/) {}
    virtual void paintMoving(QPainter& /*painter*/) {}

    void setAxes(const AxisStyle& x, const AxisStyle& y);
    /// The size being drawn: the widget's, or an export's.
    QSize canvas() const { return exportSize_.value_or(size()); }
    bool isExporting() const { return exportSize_.has_value(); }
    /// The canvas less the room that axes showing this region need for their labels.
    QRectF roomFor(const Region& region) const;
    void setViewport(const Viewport& viewport);
    void setCurves(const std::vector<Curve>& curves);
    void redrawAll();
    void redrawMoving() { update(); }

    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void restyle();
    void paintAxesAndStill(QCPPainter& painter);

    /// It is never shown.
    std::unique_ptr<AxesPainter> plot_;
    QImage still_;
    std::function<Prose()> key_;
    std::optional<QSize> exportSize_;
    AxisStyle xStyle_;
    AxisStyle yStyle_;
    Viewport viewport_{{0, 0, 1, 1}, {}};
    bool stillIsStale_ = true;
};

}  // namespace plab
