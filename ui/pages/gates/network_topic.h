#pragma once

#include "ui/pages/gates/gates_topic.h"

namespace plab {

class EpochChart;
class PlaneCard;
class ProseView;
struct Stops;

/// A layer of tanh units that finds its own lines, played like any run.
class NetworkTopic : public GatesTopic {
    Q_OBJECT

public:
    explicit NetworkTopic(Gates& gates);

    QString copyText() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* controls();
    /// A slider for a whole number from `low` to `high`.
    template <class Whole>
    QWidget* wholeSlider(const char* name, const QString& title, const Stops& stops,
                         Whole NetworkSettings::* setting, Count low, Count high);
    /// All, unless the outcome is held back.
    Count epochsOnShow(const NetworkRun& run) const;
    void showLosses();
    void showEpoch();
    Prose outcome(const NetworkRun& run) const;
    Prose smallPrint(const NetworkRun& run) const;

    PlaneCard* plane_;
    ProseView* moment_;
    EpochChart* chart_;
    ProseView* outcome_;
};

}  // namespace plab
