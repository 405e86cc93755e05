#include "ui/plots/timeline.h"

#include <QMouseEvent>
#include <QPaintEngine>
#include <QPainter>

#include "ui/refresh.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

Timeline::Timeline(Player& player, QWidget* parent) : QWidget(parent), player_(player) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setToolTip(tr("The whole run, epoch by epoch. Drag to move through it."));
    connect(&player, &Player::frameChanged, this, qOverload<>(&QWidget::update));
    whenThemed(this, [this] {
        still_ = {};
        updateGeometry();
    });
}

void Timeline::setHistogram(std::vector<Count> histogram) {
    histogram_ = std::move(histogram);
    still_ = {};
    update();
}

QSize Timeline::sizeHint() const {
    return {em(10), em(2.7)};
}

QRectF Timeline::bar() const {
    return QRect(em(0.4), em(0.3), width() - 2 * em(0.4), em(1));
}

double Timeline::xOfStep(Count step) const {
    return bar().left() + bar().width() * step / std::max<Count>(1, player_.track()->steps());
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const bool hasRun = player_.track() && player_.track()->steps() > 0;
    const Count step = hasRun ? player_.track()->stepOf(player_.frame().at) : 0;
    const Count labelled =
        hasRun && futureHidden_ ? 1 + (step - 1) / player_.track()->stepsPerEpoch() : maxEpochs;
    const auto paintStill = [&](QPainter& painter) {
        painter.fillRect(bar(), colours().track);
        if (!hasRun) return;
        paintCorrections(painter);
        paintEpochs(painter);
    };
    if (std::exchange(labelledEpochs_, labelled) != labelled ||
        still_.size() != size() * devicePixelRatioF()) {
        still_ = QPixmap(size() * devicePixelRatioF());
        still_.setDevicePixelRatio(devicePixelRatioF());
        still_.fill(Qt::transparent);
        QPainter painter(&still_);
        paintStill(painter);
    }
    QPainter painter(this);
    // In a PDF or an SVG, the numbers stay text.
    painter.paintEngine()->type() == QPaintEngine::Raster ? painter.drawPixmap(0, 0, still_)
                                                          : paintStill(painter);
    if (!hasRun) return;
    const double x = xOfStep(step);
    if (futureHidden_)
        painter.fillRect(QRectF(QPointF(x, bar().top()), bar().bottomRight()), colours().track);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().card, 1));
    painter.setBrush(colours().text);
    painter.drawRoundedRect(QRectF(x - em(0.22), 0.5, 2 * em(0.22), bar().bottom() + em(0.3)),
                            em(0.2), em(0.2));
}

void Timeline::paintCorrections(QPainter& painter) const {
    const int columns = std::max(1, static_cast<int>(bar().width()));
    const Count bins = std::ssize(histogram_);
    std::vector<double> corrections(columns);
    for (int column = 0; column < columns && bins > 0; ++column) {
        const Count first = column * bins / columns;
        const Count last = std::max(first + 1, (column + 1) * bins / columns);
        for (Count bin = first; bin < last; ++bin)
            corrections[column] += 1.0 * histogram_[bin] / (last - first);
    }
    // A lone correction is a clear mark; where they are everywhere, depth of colour counts them.
    const double most = std::ranges::max(corrections);
    QImage marks(columns, static_cast<int>(bar().height()), QImage::Format_ARGB32_Premultiplied);
    auto* const firstLine = reinterpret_cast<QRgb*>(marks.bits());
    const QRgb accent = colours().accent.rgb() & RGB_MASK;
    for (int column = 0; column < columns; ++column) {
        const auto alpha =
            static_cast<QRgb>(corrections[column] > 0 ? 153 + 102 * corrections[column] / most : 0);
        firstLine[column] = qPremultiply(alpha << 24 | accent);
    }
    for (int y = 1; y < marks.height(); ++y)
        std::copy_n(marks.bits(), marks.bytesPerLine(), marks.scanLine(y));
    painter.drawImage(bar().topLeft(), marks);
}

void Timeline::paintEpochs(QPainter& painter) const {
    const Track& track = *player_.track();
    painter.setFont(textFont(TextSize::Small));
    painter.setPen(colours().muted);
    const double epochWidth = bar().width() / track.epochs();
    const double labelWidth =
        painter.fontMetrics().horizontalAdvance(countText(track.epochs())) + em(0.9);
    Count every = 1;
    for (int turn = 0; every * epochWidth < labelWidth && every < track.epochs(); ++turn)
        every = turn % 3 == 1 ? every * 5 / 2 : every * 2;

    // From the right, since the last label is pushed inwards and may crowd out its neighbour.
    double free = width() + em(1);
    for (Count epoch = std::min(track.epochs(), labelledEpochs_) / every * every; epoch > 0;
         epoch -= every) {
        QRectF label(0, bar().bottom() + em(0.2), labelWidth, em(1.2));
        label.moveLeft(std::min(bar().left() + (epoch - 0.5) * epochWidth - labelWidth / 2,
                                width() - labelWidth + em(0.4)));
        if (label.right() - em(0.3) > free) continue;
        free = label.left();
        painter.drawText(label, Qt::AlignCenter, countText(epoch));
    }
    const Count gapEvery = epochWidth >= em(0.5) ? 1 : every;
    for (Count epoch = gapEvery; epoch < track.epochs(); epoch += gapEvery)
        painter.fillRect(
            QRectF(std::round(bar().left() + epoch * epochWidth), bar().top(), 2, bar().height()),
            colours().card);
}

Playhead Timeline::playheadAt(double x) const {
    const Track& track = *player_.track();
    const double share = (x - bar().left()) / bar().width();
    if (share <= 0 || track.steps() == 0) return Playhead::start();
    if (share >= 1) return Playhead::end();
    if (player_.unit() == Unit::Epoch) return {Unit::Epoch, std::llround(share * track.epochs())};
    const Playhead row{Unit::Row, std::llround(share * track.steps())};
    if (player_.unit() == Unit::Row) return row;

    // A nearby correction draws the handle to itself.
    const Count before = track.correctionsUpTo(row.count);
    Playhead nearest = row;
    double least = em(0.5);
    for (const Count correction : {before, before + 1}) {
        if (correction < 1 || correction > track.corrections()) continue;
        const double distance = std::abs(xOfStep(track.stepOfCorrection(correction)) - x);
        if (distance >= least) continue;
        least = distance;
        nearest = {Unit::Correction, correction};
    }
    return nearest;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (player_.track()) player_.seek(playheadAt(event->position().x()));
}

}  // namespace plab
