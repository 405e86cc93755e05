#pragma once

#include <QCoreApplication>

#include "ui/plots/neuron/neuron_content.h"

namespace plab {

/// The weights as bars that rise or fall from zero. An outline shows where each one was before.
class WeightBars {
    Q_DECLARE_TR_FUNCTIONS(WeightBars)

public:
    WeightBars(const QRectF& area, const NeuronContent& content);

    void paint(QPainter& painter) const;
    std::optional<int> featureAt(QPointF pixel) const;
    /// The feature's name and its weight.
    Prose details(int feature) const;

private:
    QRectF barOf(int feature, double weight) const;
    void paintSlantedNames(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    QRectF area_;
    const NeuronContent& content_;
    /// The part of the area that the bars can fill, and the room that each one has across.
    QRectF bars_;
    double pitch_;
    /// Of the names, in radians below the horizontal.
    double slant_ = 0;
    /// The weights at the bottom and the top of `bars_`.
    Interval range_;
};

}  // namespace plab
