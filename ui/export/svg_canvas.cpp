#include "ui/export/svg_canvas.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>

namespace plab {

class SvgCanvas::Engine : public QPaintEngine {
public:
    explicit Engine(QSvgGenerator& svg) : QPaintEngine(AllFeatures), svg_(svg) {}

    Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return target_.begin(&svg_); }
    bool end() override { return target_.end(); }
    void updateState(const QPaintEngineState& next) override {
        if (next.state() & DirtyTransform) target_.setTransform(next.transform());
        if (next.state() & DirtyOpacity) target_.setOpacity(next.opacity());
    }

    void drawPath(const QPainterPath& path) override { draw(path, state->pen(), state->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) path.closeSubpath();
        draw(path, state->pen(), mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& area, const QPixmap& pixmap, const QRectF& part) override {
        target_.drawPixmap(area, pixmap.copy(part.toRect()), QRectF(QPointF(), part.size()));
    }

    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        QPaintEngine::drawTextItem(place, item);
        target_.setTransform(painter()->deviceTransform());
        target_.setPen(Qt::transparent);
        target_.setFont(item.font());
        target_.drawText(place, item.text());
    }

private:
    void draw(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
        const double reach = pen.style() == Qt::NoPen ? 0 : std::max(1.0, pen.widthF());
        const QRectF clip = painter()->clipBoundingRect();
        const QRectF bounds = path.controlPointRect().adjusted(-reach, -reach, reach, reach);
        if (!painter()->hasClipping() || clip.adjusted(-1.5, -1.5, 1.5, 1.5).contains(bounds))
            return put(path, pen, brush);
        QPainterPath window;
        window.addRect(clip);
        if (brush.style() != Qt::NoBrush) put(path & window, Qt::NoPen, brush);
        if (pen.style() == Qt::NoPen) return;
        QPainterPathStroker stroker(pen);
        if (pen.isCosmetic()) stroker.setWidth(reach / target_.transform().m11());
        put(stroker.createStroke(path) & window, Qt::NoPen, pen.brush());
    }

    void put(const QPainterPath& path, const QPen& pen, const QBrush& brush) {
        // Each change of pen or brush starts a new group in the file.
        if (target_.pen() != pen) target_.setPen(pen);
        if (target_.brush() != brush) target_.setBrush(brush);
        target_.drawPath(path);
    }

    QSvgGenerator& svg_;
    QPainter target_;
};

SvgCanvas::SvgCanvas(QSvgGenerator& svg) : svg_(svg), engine_(std::make_unique<Engine>(svg)) {}

SvgCanvas::~SvgCanvas() = default;

QPaintEngine* SvgCanvas::paintEngine() const {
    return engine_.get();
}

int SvgCanvas::metric(PaintDeviceMetric metric) const {
    switch (metric) {
    case PdmWidth: return svg_.width();
    case PdmHeight: return svg_.height();
    case PdmDepth: return svg_.depth();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY: return svg_.resolution();
    case PdmDevicePixelRatio: return 1;
    case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
    default: return 0;
    }
}

}  // namespace plab
