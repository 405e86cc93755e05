#pragma once

#include "ui/plots/plot.h"
#include "ui/text/prose.h"

namespace plab {

/// One value for each epoch of a run.
struct Series {
    QString name;
    QColor colour;
    Count epochs = 0;
    /// The least and greatest value in epochs [first, last), counted from 0.
    std::function<Interval(Count first, Count last)> extremes;
    /// Written where the curve ends.
    QString endLabel;
    Qt::PenStyle style = Qt::SolidLine;
    /// The value before the first epoch, if there is one.
    std::optional<double> start;

    /// `values` must stay alive as long as `owner` does.
    template <class Value>
    static Series of(const QString& name, const QColor& colour, std::shared_ptr<const void> owner,
                     const std::vector<Value>& values) {
        return {name, colour, std::ssize(values),
                [owner = std::move(owner), data = values.data()](Count first, Count last) {
                    Value low = data[first];
                    Value high = low;
                    for (Count epoch = first; epoch < last; ++epoch) {
                        low = std::min(low, data[epoch]);
                        high = std::max(high, data[epoch]);
                    }
                    return Interval{static_cast<double>(low), static_cast<double>(high)};
                }};
    }
};

/// Curves over the epochs, with the playhead marked. Hovering gives values; a click or drag seeks.
class EpochChart : public Plot {
    Q_OBJECT

public:
    EpochChart();

    void setValueAxis(const QString& title, bool wholeNumbers);
    /// The first series is the one being played, and is drawn on top.
    void setSeries(std::vector<Series> series);
    const std::vector<Series>& series() const { return series_; }
    /// 0 marks the start.
    void setMarkedEpoch(Count epoch);
    Count markedEpoch() const { return marked_; }
    Prose hoverText() const;

signals:
    void epochChosen(plab::Count epoch);

protected:
    void arrange() override;
    void paintStill(QPainter& painter) override;
    void paintMoving(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Count longest() const;
    /// The room kept to the right of the axes for labels. A narrow chart has its labels inside.
    double labelMargin() const;
    Count epochAt(QPointF pixel) const;
    void paintEpoch(QPainter& painter, Count epoch, const QPen& pen) const;

    std::vector<Series> series_;
    Count marked_ = 0;
    std::optional<Count> hovered_;
};

}  // namespace plab
