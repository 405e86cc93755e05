#include "ui/plots/neuron/pixel_pictures.h"

#include <QPainter>

#include "ui/text/data_words.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// In text heights: between two pictures, and for the words above and below them.
constexpr double pictureGap = 1.9;
constexpr double pictureTitleRoom = 2.9;
constexpr double captionRoom = 1.9;

int picturesInRow(bool withDrawing) {
    return withDrawing ? 4 : 3;
}

double greatestSize(const std::vector<double>& values) {
    double greatest = 0;
    for (const double value : values) greatest = std::max(greatest, std::abs(value));
    return greatest;
}

void fillPixels(QPainter& painter, const QRectF& area, const Dataset& data,
                const std::function<QColor(int)>& colourOf) {
    const int width = data.pictureWidth();
    const int height = data.features() / width;
    const auto corner = [&](int x, int y) {
        return QPointF(std::round(area.left() + area.width() * x / width),
                       std::round(area.top() + area.height() * y / height));
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(area, colours().card);
    for (int pixel = 0; pixel < data.features(); ++pixel)
        if (const QColor colour = colourOf(pixel); colour.alpha() > 0)
            painter.fillRect(QRectF(corner(pixel % width, pixel / width),
                                    corner(pixel % width + 1, pixel / width + 1)),
                             colour);
    painter.setPen(QPen(colours().border, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(corner(0, 0), corner(width, height)));
    painter.restore();
}

}  // namespace

void paintPixels(QPainter& painter, const QRectF& area, const Dataset& data,
                 const std::function<double(int)>& valueOf, double full) {
    fillPixels(painter, area, data, [&](int pixel) {
        const double value = valueOf(pixel);
        const double strength =
            value == 0 || !(full > 0) ? 0 : std::min(1.0, std::abs(value) / full);
        // The power keeps a small weight visible from the back of the room.
        return withAlpha(colours().ofClass(value > 0 ? 1 : -1), std::pow(strength, 0.75));
    });
}

void paintRowPicture(QPainter& painter, const QRectF& area, const Dataset& data, Count row) {
    std::vector<double> values(data.features());
    for (int pixel = 0; pixel < data.features(); ++pixel)
        values[pixel] = data.label(row) * data.at(row, pixel);
    paintPixels(
        painter, area, data, [&](int pixel) { return values[pixel]; }, 1.15 * greatestSize(values));
}

QSizeF pictureSize(const Dataset& data, double side) {
    const int height = data.features() / data.pictureWidth();
    return QSizeF(data.pictureWidth(), height).scaled(side, side, Qt::KeepAspectRatio);
}

PixelPictures::PixelPictures(const QRectF& area, const NeuronContent& content, bool withDrawing)
    : area_(area),
      content_(content),
      withDrawing_(withDrawing),
      size_(
          pictureSize(*content.data,
                      std::max(1.0, std::min(area.height(), heightFor(area.width(), withDrawing)) -
                                        em(pictureTitleRoom) - em(captionRoom)))) {}

double PixelPictures::heightFor(double width, bool withDrawing) {
    return (width + em(pictureGap) - 4) / picturesInRow(withDrawing) - em(pictureGap) +
           em(pictureTitleRoom) + em(captionRoom);
}

QRectF PixelPictures::frameOf(int place) const {
    const double pitch = (area_.width() + em(pictureGap)) / picturesInRow(withDrawing_);
    return {QPointF(area_.left() + place * pitch + (pitch - em(pictureGap) - size_.width()) / 2,
                    area_.top() + em(pictureTitleRoom))
                .toPoint(),
            size_};
}

QRectF PixelPictures::clearButton() const {
    const QRectF frame = drawingArea();
    return {frame.right() - em(1.5), frame.top(), 1.0 * em(1.5), 1.0 * em(1.5)};
}

void PixelPictures::paintTitle(QPainter& painter, int place, const Span& title) const {
    const QRectF frame = frameOf(place);
    const ProseLayout layout({{{title}}}, area_.width() / picturesInRow(withDrawing_) - em(0.6));
    layout.paint(painter, {frame.center().x() - layout.size().width() / 2,
                           frame.top() - layout.size().height() - em(0.1)});
}

void PixelPictures::paintSign(QPainter& painter, int afterPlace, const QString& sign) const {
    painter.setFont(textFont(TextSize::Title, false, 1.5));
    painter.setPen(colours().text);
    painter.drawText(QRectF(frameOf(afterPlace).topRight(), frameOf(afterPlace + 1).bottomLeft()),
                     Qt::AlignCenter | Qt::TextDontClip, sign);
}

void PixelPictures::paint(QPainter& painter) const {
    const Dataset& data = *content_.data;
    const double full =
        std::max(greatestSize(content_.before.weights), greatestSize(content_.after.weights));
    const bool stays = content_.before.weights == content_.after.weights;
    // The start, and an epoch that changes nothing, have no sum to show.
    const bool atRest = stays && !content_.visited;
    atRest ? paintExamples(painter) : paintChange(painter, full);
    paintTitle(painter, 2,
               plain(content_.atStart              ? tr("weights at the start")
                     : atRest                      ? tr("the learned weights")
                     : stays && content_.swung > 0 ? tr("the same weights")
                                                   : tr("weights after")));
    paintPixels(
        painter, frameOf(2), data, [this](int pixel) { return content_.weightNow(pixel); }, full);
    if (withDrawing_) paintDrawing(painter);
}

void PixelPictures::paintExamples(QPainter& painter) const {
    const Dataset& data = *content_.data;
    const std::vector<double>& labels = data.columns().labels;
    for (const int label : {1, -1}) {
        const Count row = std::ranges::find(labels, label) - labels.begin();
        if (row == data.size()) continue;
        paintTitle(painter, label > 0 ? 0 : 1,
                   plain(tr("an example of %1").arg(DataWords(data).className(label)),
                         colours().ofClass(label)));
        paintRowPicture(painter, frameOf(label > 0 ? 0 : 1), data, row);
    }
}

void PixelPictures::paintChange(QPainter& painter, double full) const {
    const Dataset& data = *content_.data;
    paintTitle(painter, 0, plain(tr("weights before")));
    paintPixels(
        painter, frameOf(0), data, [this](int pixel) { return content_.before.weights[pixel]; },
        full);
    if (content_.visited) {
        paintTitle(painter, 1, plain(content_.visitedTitle));
        paintRowPicture(painter, frameOf(1), data, content_.visited->row);
    } else {
        paintTitle(painter, 1, plain(tr("the epoch's corrections")));
        paintPixels(
            painter, frameOf(1), data,
            [this](int pixel) {
                return content_.after.weights[pixel] - content_.before.weights[pixel];
            },
            full);
    }
    if (content_.changeSign == 0) return;
    paintSign(painter, 0, content_.changeSign > 0 ? "+" : "−");
    paintSign(painter, 1, "=");
}

void PixelPictures::paintDrawing(QPainter& painter) const {
    const QRectF frame = drawingArea();
    paintTitle(painter, 3, strong(tr("Draw one"), colours().accent));
    fillPixels(painter, frame, *content_.data, [this](int pixel) {
        return withAlpha(colours().text,
                         content_.drawing.empty()
                             ? 0
                             : std::clamp(content_.drawing[pixel] / content_.ink, 0.0, 1.0));
    });
    painter.setPen(QPen(colours().accent, em(0.12)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frame);
    if (!content_.probe) return;
    const QRectF cross = clearButton().adjusted(em(0.45), em(0.45), -em(0.45), -em(0.45));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
    const ProseLayout words({large({{content_.probe->brief}})}, area_.width());
    words.paint(painter, {std::min(frame.center().x() - words.size().width() / 2,
                                   area_.right() - words.size().width()),
                          frame.bottom() + em(0.15)});
}

}  // namespace plab
