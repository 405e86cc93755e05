#pragma once

#include <QPen>
#include <QWidget>

#include "ui/plots/viewport.h"
#include "ui/text/prose.h"

class QCustomPlot;

namespace plab {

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
    bool dotted = false;
    /// Its strokes merge into a band, which smoothing would only make slow.
    bool dense = false;
};

/// QCustomPlot in the theme, with two layers to paint on: a still one that is kept between frames,
/// and a moving one above it. Redraws are put off until the current events are handled, so any
/// number of changes costs one. Mouse events come to this widget.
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

    /// Lets `paint` draw on a vector device, with a painter that `paintVectors` can use.
    static void withVectorPainter(QPaintDevice& device,
                                  const std::function<void(QPainter&)>& paint);
    /// Paints a window as it stands. Its plots become shapes and text, and not copies of their
    /// pixels.
    static void paintVectors(QWidget& window, QPainter& vectorPainter);
    /// Does any redraw that has been put off.
    void flush();

protected:
    /// Called before every full redraw; it must call `setViewport`.
    virtual void arrange() = 0;
    virtual void paintStill(QPainter& /*painter*/) {}
    virtual void paintMoving(QPainter& /*painter*/) {}

    void setAxes(const AxisStyle& x, const AxisStyle& y);
    /// The size being drawn: the widget's, or an export's.
    QSize canvas() const { return exportSize_.value_or(size()); }
    /// The canvas less the room that axes showing this region need for their labels.
    QRectF roomFor(const Region& region) const;
    void setViewport(const Viewport& viewport);
    void setCurves(const std::vector<Curve>& curves);
    void redrawAll() { schedule(Redraw::All); }
    void redrawMoving() { schedule(Redraw::Moving); }

    bool event(QEvent* event) override;

private:
    enum class Redraw { None, Moving, All };

    void restyle();
    void schedule(Redraw redraw);

    QCustomPlot* plot_;
    std::function<Prose()> key_;
    std::optional<QSize> exportSize_;
    AxisStyle xStyle_;
    AxisStyle yStyle_;
    Viewport viewport_{{0, 0, 1, 1}, {}};
    Redraw pending_ = Redraw::All;
    bool flushPosted_ = false;
};

}  // namespace plab
