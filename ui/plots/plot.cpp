#include "ui/plots/plot.h"

#include <qcustomplot.h>

#include <QPaintEvent>

#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

QFont tickFont() {
    return quickFont(textFont(TextSize::Small), {});
}

/// Ticks at 1, 2 or 5 times a power of ten, at least a given distance apart.
class RoundTicker : public QCPAxisTicker {
public:
    explicit RoundTicker(bool wholeNumbers) : wholeNumbers_(wholeNumbers) {}

    void fitTo(Interval range, double pixels, bool sideBySide) {
        const QFontMetricsF metrics(tickFont());
        // A low chart still needs two ticks.
        double room = std::clamp<double>(pixels / 2.6, em(1.3), em(3));
        for (int pass = 0; pass < 2; ++pass) {
            step_ = roundStep(range.length() * room / std::max(pixels, room));
            widestLabel_ = 0;
            for (const double tick : createTickVector(step_, {range.low, range.high}))
                if (tick >= range.low && tick <= range.high)
                    widestLabel_ = std::max(widestLabel_, metrics.horizontalAdvance(label(tick)));
            if (sideBySide) room = std::max(room, widestLabel_ + em(1.2));
        }
    }
    double widestLabel() const { return widestLabel_; }

protected:
    double getTickStep(const QCPRange& /*range*/) override { return step_; }
    int getSubTickCount(double /*step*/) override { return 0; }
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                         int /*precision*/) override {
        return label(tick);
    }

private:
    double roundStep(double least) const {
        const double decade = std::pow(10.0, std::floor(std::log10(least)));
        const double digit = least / decade;
        const double step = decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
        return wholeNumbers_ ? std::max(1.0, step) : step;
    }
    QString label(double tick) const {
        if (std::abs(tick) < step_ / 2) return "0";
        return step_ >= 1 && std::abs(tick) < 1e12
                   ? countText(std::llround(tick)).replace('-', u'−')
                   : roundedText(tick, 12);
    }

    bool wholeNumbers_;
    double step_ = 1;
    double widestLabel_ = 0;
};

RoundTicker& tickerOf(QCPAxis* axis) {
    return static_cast<RoundTicker&>(*axis->ticker());
}

void styleAxis(QCPAxis* axis, const AxisStyle& style) {
    axis->setTicker(QSharedPointer<RoundTicker>::create(style.wholeNumbers));
    axis->setLabelFont(textFont());
    axis->setLabelColor(colours().text);
    axis->setLabelPadding(em(0.25));
    axis->setTickLabelFont(tickFont());
    axis->setTickLabelColor(colours().muted);
    axis->setTickLabelPadding(em(0.35));
    axis->setTickLabels(style.ticks);
    axis->setTickLength(0);
    axis->setSubTicks(false);
    axis->setBasePen(QPen(colours().muted, 0));
    axis->grid()->setVisible(style.grid);
    axis->grid()->setPen(QPen(colours().grid, 0));
    axis->grid()->setZeroLinePen(QPen(withAlpha(colours().muted, 0.55), 0));
}

}  // namespace

/// QCustomPlot's own way to draw elsewhere turns off its cache of labels and its quick lines.
class AxesPainter : public QCustomPlot {
public:
    void paint(QCPPainter& painter, QSize size) {
        if (const double ratio = painter.device()->devicePixelRatioF();
            ratio != bufferDevicePixelRatio())
            setBufferDevicePixelRatio(ratio);
        setViewport({{}, size});
        draw(&painter);
    }
};

Plot::Plot(QWidget* parent) : QWidget(parent), plot_(std::make_unique<AxesPainter>()) {
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    plot_->setPlottingHint(QCP::phFastPolylines);
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->setBackground(Qt::NoBrush);
    // QCustomPlot would otherwise draw itself once unasked, into buffers that nothing shows.
    QCoreApplication::removePostedEvents(plot_.get(), QEvent::MetaCall);
    whenThemed(this, [this] { restyle(); });
}

Plot::~Plot() = default;

QSize Plot::minimumSizeHint() const {
    return {em(10), em(7)};
}

void Plot::restyle() {
    styleAxis(plot_->xAxis, xStyle_);
    styleAxis(plot_->yAxis, yStyle_);
    redrawAll();
}

void Plot::setAxes(const AxisStyle& x, const AxisStyle& y) {
    if (x == xStyle_ && y == yStyle_) return;
    xStyle_ = x;
    yStyle_ = y;
    restyle();
}

QRectF Plot::roomFor(const Region& region) const {
    const auto titleRoom = [](const AxisStyle& style) {
        return style.title.isEmpty() ? 0 : em(1.55);
    };
    QRectF room = QRectF({}, canvas()).adjusted(0, em(0.6), 0, -em(1.6) - titleRoom(xStyle_));
    RoundTicker x(xStyle_.wholeNumbers);
    RoundTicker y(yStyle_.wholeNumbers);
    y.fitTo(region.y, room.height(), false);
    room.setLeft((yStyle_.ticks ? std::ceil(y.widestLabel()) : em(1.6)) + em(0.55) +
                 titleRoom(yStyle_));
    x.fitTo(region.x, room.width(), true);
    room.setRight(canvas().width() - std::ceil(x.widestLabel() / 2) - 1);
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

void Plot::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    const QRect pixels = viewport.pixels.toRect();
    const auto [x, y] = viewport.region;
    // QCustomPlot measures up from its rectangle's last row of pixels, not from below it.
    plot_->axisRect()->setMargins({pixels.left(), pixels.top() + 1,
                                   canvas().width() - pixels.right() - 1,
                                   canvas().height() - pixels.bottom() - 2});
    // A title is centred on its axis, and is shortened where it would run off the canvas.
    const auto fitted = [](const QString& title, int centre, int length) {
        return QFontMetrics(textFont())
            .elidedText(title, Qt::ElideRight, 2 * std::min(centre, length - centre));
    };
    plot_->xAxis->setLabel(fitted(xStyle_.title, pixels.center().x(), canvas().width()));
    plot_->yAxis->setLabel(fitted(yStyle_.title, pixels.center().y(), canvas().height()));
    plot_->xAxis->setRange(x.low, x.high);
    plot_->yAxis->setRange(y.low, y.high);
    tickerOf(plot_->xAxis).fitTo(x, pixels.width(), true);
    tickerOf(plot_->yAxis).fitTo(y, pixels.height(), false);
}

void Plot::setCurves(const std::vector<Curve>& curves) {
    while (plot_->graphCount() > std::ssize(curves)) plot_->removeGraph(plot_->graphCount() - 1);
    for (int index = 0; index < std::ssize(curves); ++index) {
        const Curve& curve = curves[index];
        QCPGraph* graph = index < plot_->graphCount() ? plot_->graph(index) : plot_->addGraph();
        QVector<QCPGraphData> points;
        for (const QPointF point : curve.points) points.append({point.x(), point.y()});
        graph->data()->set(points, true);
        graph->setAdaptiveSampling(false);
        graph->setAntialiased(!curve.dense);
        graph->setPen(curve.pen);
    }
}

void Plot::exportTo(QPaintDevice& device, QSizeF size, double scale, const QString& title) {
    Prose words = key_ ? key_() : Prose();
    if (!title.isEmpty()) words.prepend({{strong(title)}});
    const int margin = em(0.6);
    const ProseLayout key(words, size.width() - 2 * margin);
    const QSize inner = (size - QSizeF(2 * margin, 2 * margin + key.size().height())).toSize();

    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmNonCosmetic | QCPPainter::pmNoCaching);
    painter.setMode(QCPPainter::pmVectorized, device.devType() != QInternal::Image);
    painter.scale(scale, scale);
    painter.fillRect(QRectF({}, size), colours().card);
    key.paint(painter, QPointF(margin, margin));
    painter.translate(margin, margin + key.size().height());
    exportSize_ = inner.expandedTo({1, 1});
    paintAxesAndStill(painter);
    paintMoving(painter);
    exportSize_.reset();
    redrawAll();
}

void Plot::paintAxesAndStill(QCPPainter& painter) {
    arrange();
    painter.fillRect(QRect({}, canvas()), colours().card);
    plot_->paint(painter, canvas());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    paintStill(painter);
    painter.restore();
}

void Plot::redrawAll() {
    stillIsStale_ = true;
    update();
}

void Plot::hideEvent(QHideEvent* /*event*/) {
    // The plot that is shown next can reuse this memory. Fresh memory costs more than painting on
    // it.
    still_ = {};
}

void Plot::paintEvent(QPaintEvent* event) {
    QCPPainter painter(this);
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        // The window is being saved as a PDF or an SVG.
        painter.setModes(QCPPainter::pmNonCosmetic | QCPPainter::pmVectorized |
                         QCPPainter::pmNoCaching);
        paintAxesAndStill(painter);
        return paintMoving(painter);
    }
    // The ratio changes when the window moves to another screen, such as a projector.
    const double ratio = devicePixelRatioF();
    if (still_.size() != size() * ratio || still_.devicePixelRatio() != ratio) {
        // The old picture goes first, so that the new one can have its memory.
        still_ = {};
        still_ = QImage(size() * ratio, QImage::Format_RGB32);
        still_.setDevicePixelRatio(ratio);
        stillIsStale_ = true;
    }
    if (std::exchange(stillIsStale_, false)) {
        QCPPainter stillPainter(&still_);
        paintAxesAndStill(stillPainter);
        if (event->rect() != rect()) update();
    }
    painter.drawImage(0, 0, still_);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMoving(painter);
}

}  // namespace plab
