#pragma once

#include <QWidget>

#include "ui/state/train_state.h"

namespace plab {

/// The probe's values, to type in. For listings it also has the form that they are worked out from.
/// It shows only while there is a probe.
class ProbePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProbePanel(TrainState& state);

private:
    void refresh();
    QWidget* valueFields(const Dataset& rows);
    QWidget* listingForm();
    void changeListing(const std::function<void(Listing&)>& change);

    TrainState& state_;
    /// It is made again when the features change.
    QWidget* form_ = nullptr;
    DataNames formNames_;
};

}  // namespace plab
