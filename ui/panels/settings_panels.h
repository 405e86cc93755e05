#pragma once

#include <QCoreApplication>

#include "ui/state/training.h"

class QWidget;

namespace plab {

/// The controls that edit a Training's settings. Each keeps itself up to date.
class SettingsPanels {
    Q_DECLARE_TR_FUNCTIONS(SettingsPanels)

public:
    /// The data and all the settings, as a page's controls.
    static QWidget* all(Training& training);
    /// The same, with another section in place of the data.
    static QWidget* below(QWidget* first, Training& training);

private:
    /// w₁, w₂ and b, with Reset, Zero and Random.
    static QWidget* start(Training& training);
    /// The learner, the rate and the epoch limit.
    static QWidget* pace(Training& training);
    /// The feature map and the choices on which textbooks differ, folded away.
    static QWidget* conventions(Training& training);
};

}  // namespace plab
