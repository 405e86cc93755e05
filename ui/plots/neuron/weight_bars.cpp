#include "ui/plots/neuron/weight_bars.h"

#include <QPainter>
#include <QtMath>
#include <numeric>

#include "ui/plots/labels.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

/// In text heights.
constexpr double slantedNameRoom = 6;

}  // namespace

WeightBars::WeightBars(const QRectF& area, const NeuronContent& content)
    : area_(area),
      content_(content),
      bars_(area.adjusted(0, em(3), 0, -em(3))),
      pitch_(std::min<double>(area.width() / content.data->features(), em(14))) {
    // Names that are too crowded to lie flat are slanted, and take room below and on the right.
    const double slantedPitch = (area.width() - em(3)) / content.data->features();
    if (pitch_ < em(5) && slantedPitch >= em(1.05) && area.height() >= em(14)) {
        pitch_ = slantedPitch;
        slant_ = std::asin(std::clamp(em(1.05) / pitch_, 0.6, 1.0));
        bars_.adjust(0, 0, -em(3), em(1.5) - em(slantedNameRoom));
    }
    const double width = pitch_ * content.data->features();
    bars_ = {bars_.center().x() - width / 2, bars_.top(), width, std::max(1.0, bars_.height())};
    double reach = 0;
    for (const Neuron* neuron :
         {&content.before, &content.after, content.answer ? &*content.answer : &content.after})
        for (const double weight : neuron->weights) reach = std::max(reach, std::abs(weight));
    // Zero stays in the middle, so that a weight that changes its sign moves nothing else.
    range_ = reach > 0 ? Interval{-reach, reach} : Interval{-1, 1};
}

QRectF WeightBars::barOf(int feature, double weight) const {
    const double width = std::min<double>(0.7 * pitch_, em(4));
    const double height = weight / range_.high * bars_.height() / 2;
    return QRectF(bars_.left() + (feature + 0.5) * pitch_ - width / 2, bars_.center().y(), width,
                  -height)
        .normalized();
}

void WeightBars::paint(QPainter& painter) const {
    ProseLayout(
        {{{strong(tr("The weights")),
           muted(" · " +
                 tr("bias: %1")
                     .arg(roundedText((content_.swung > 0 ? content_.after : content_.before).bias,
                                      6)))}}},
        area_.width())
        .paint(painter, area_.topLeft());
    if (slant_ > 0) paintSlantedNames(painter);
    for (int feature = 0; feature < content_.data->features(); ++feature) {
        const double weight = content_.weightNow(feature);
        painter.fillRect(barOf(feature, weight),
                         withAlpha(colours().ofClass(weight > 0 ? 1 : -1), 0.75));
        if (pitch_ < em(0.5)) continue;
        if (content_.swung > 0 &&
            content_.before.weights[feature] != content_.after.weights[feature]) {
            painter.setPen(QPen(colours().text, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(barOf(feature, content_.before.weights[feature]));
        }
        if (content_.answer) {
            const double answer = content_.answer->weights[feature];
            const QRectF bar = barOf(feature, answer);
            const double y = answer > 0 ? bar.top() : bar.bottom();
            painter.fillRect(
                QRectF(bar.left() - 0.1 * bar.width(), y - em(0.12), 1.2 * bar.width(), em(0.24)),
                content_.answerColour);
        }
    }
    painter.setPen(QPen(colours().muted, 1));
    painter.drawLine(QLineF(bars_.left(), bars_.center().y(), bars_.right(), bars_.center().y()));
    paintLabels(painter);
}

void WeightBars::paintSlantedNames(QPainter& painter) const {
    const DataWords words(*content_.data);
    painter.setFont(textFont(TextSize::Small));
    for (int feature = 0; feature < content_.data->features(); ++feature) {
        const QPointF start(barOf(feature, 0).center().x(),
                            area_.bottom() - em(slantedNameRoom - 0.3));
        const double length = std::min(em(slantedNameRoom - 0.3) / std::sin(slant_),
                                       (area_.right() - start.x() - em(0.4)) / std::cos(slant_));
        painter.setPen(QPen(colours().grid, 1));
        painter.drawLine(QPointF(start.x(), bars_.center().y()), start - QPointF(0, em(0.3)));
        painter.setPen(colours().text);
        painter.save();
        painter.translate(start);
        painter.rotate(qRadiansToDegrees(slant_));
        painter.drawText(QPointF(0, em(0.3)),
                         painter.fontMetrics().elidedText(words.feature(feature), Qt::ElideMiddle,
                                                          qRound(length)));
        painter.restore();
    }
}

void WeightBars::paintLabels(QPainter& painter) const {
    // The largest weights are labelled first, and the others while there is room.
    constexpr std::size_t mostLabels = 16;
    const Neuron& shown = content_.swung > 0 ? content_.after : content_.before;
    std::vector<int> features(shown.weights.size());
    std::ranges::iota(features, 0);
    std::ranges::stable_sort(features, {},
                             [&](int feature) { return -std::abs(shown.weights[feature]); });
    features.resize(std::min(features.size(), mostLabels));

    Labels labels(painter, area_);
    const QFontMetrics metrics(textFont());
    const DataWords words(*content_.data);
    for (const int feature : features) {
        const double weight = content_.weightNow(feature);
        const QRectF bar = barOf(feature, weight);
        // In a crowd, a number beside no bar could belong to any feature.
        if (pitch_ < em(5) && bar.height() < em(0.4)) continue;
        const auto centred = [&](QSizeF size, double top) {
            const double left = std::max(area_.left(), std::min(bar.center().x() - size.width() / 2,
                                                                area_.right() - size.width()));
            return QList<QRectF>{{{left, top}, size}};
        };
        const QString name =
            metrics.elidedText(words.feature(feature), Qt::ElideRight,
                               std::max(qRound(pitch_) - em(0.6), em(pitch_ < em(3) ? 7 : 0)));
        if (slant_ == 0 &&
            !labels.place(
                {plain(name)},
                [&](QSizeF size) { return centred(size, area_.bottom() - size.height()); }, false))
            continue;
        labels.place({strong(roundedText(shown.weights[feature], pitch_ < em(6) ? 3 : 6))},
                     [&](QSizeF size) {
                         return centred(size,
                                        weight < 0 ? bar.bottom() : bar.top() - size.height());
                     });
    }
}

std::optional<int> WeightBars::featureAt(QPointF pixel) const {
    if (!area_.contains(pixel) || pixel.x() < bars_.left() || pixel.x() >= bars_.right())
        return std::nullopt;
    return std::min(content_.data->features() - 1,
                    static_cast<int>((pixel.x() - bars_.left()) / pitch_));
}

Prose WeightBars::details(int feature) const {
    return {{{strong(DataWords(*content_.data).axis(feature))}},
            {{plain('w' + subscript(feature) + " = " +
                    roundedText(content_.after.weights[feature], 10))}}};
}

}  // namespace plab
