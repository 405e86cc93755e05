#pragma once

#include <QCoreApplication>

#include "ui/plots/neuron/neuron_content.h"

namespace plab {

/// Every row at its z, with the boundary at 0. Each class has a lane, in which a row keeps a height
/// of its own, so that rows with the same z do not hide one another.
class ZStrip {
    Q_DECLARE_TR_FUNCTIONS(ZStrip)

public:
    /// The viewport's x is z.
    ZStrip(const Viewport& viewport, const NeuronContent& content)
        : viewport_(viewport), content_(content) {}

    /// The greatest absolute z that the strip must hold.
    static double reachOf(const NeuronContent& content);

    /// The two sides, their names above them, and the boundary.
    void paintSides(QPainter& painter) const;
    void paintRows(QPainter& painter) const;
    /// The visited row's ring and arrow, and the probe.
    void paintMarks(QPainter& painter) const;

    QPointF pixelOf(Count row) const {
        return place(content_.zNow(row), row, content_.data->label(row));
    }
    std::optional<Count> rowAt(QPointF pixel) const;

private:
    QPointF place(double z, Count row, int label) const;
    void paintAsDots(QPainter& painter) const;

    Viewport viewport_;
    const NeuronContent& content_;
};

}  // namespace plab
