#pragma once

#include <QImage>

#include "core/analysis/start_map.h"
#include "ui/plots/labels.h"
#include "ui/plots/plot.h"

namespace plab {

/// The plane of (w₁, w₂): a run's path over the start map, with the map's colour key beside it.
class StartMapView : public Plot {
    Q_OBJECT

public:
    StartMapView();

    /// The map may be null.
    void setMap(StartMapPtr map, Interval range);
    const StartMapPtr& map() const { return map_; }
    void setPath(std::vector<PlanePoint> path);
    const std::vector<PlanePoint>& path() const { return path_; }
    Prose hoverText() const;

signals:
    void startChosen(plab::PlanePoint start);

protected:
    void arrange() override;
    void paintStill(QPainter& painter) override;
    void paintMoving(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    /// The colours of the starts that converge, by epochs, or of the others, by wrong rows.
    struct Ramp {
        bool converged = true;
        Count least = std::numeric_limits<Count>::max();
        Count most = -1;

        bool used() const { return most >= 0; }
        double shareOf(Count value) const;
        Count valueAt(double share) const;
        QColor colourAt(double share) const;
    };

    QImage mapImage() const;
    void paintRamp(QPainter& painter, const Ramp& ramp, QRectF area) const;
    void paintPath(QPainter& painter) const;
    const StartCell* cellAt(QPointF pixel) const;

    StartMapPtr map_;
    Interval range_{-1, 1};
    Ramp epochs_;
    Ramp wrong_{false};
    std::vector<PlanePoint> path_;
    std::optional<QPointF> pointer_;
};

}  // namespace plab
