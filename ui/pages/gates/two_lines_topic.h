#pragma once

#include "ui/pages/gates/gates_topic.h"

namespace plab {

class PlaneCard;
class ProseView;

/// Two lines joined by OR, for the cheap baits and the dear ones.
class TwoLinesTopic : public GatesTopic {
    Q_OBJECT

public:
    explicit TwoLinesTopic(Gates& gates);

    QString copyText() const override;

private:
    QWidget* controls();
    void setLine(int unit, const Neuron& neuron);
    void refresh();
    Prose rules() const;
    Prose mistakes(const std::vector<Count>& wrong) const;

    DataPtr listings_;
    PlaneCard* plane_;
    ProseView* rules_;
    ProseView* mistakes_;
};

}  // namespace plab
