#pragma once

#include <QWidget>
#include <vector>

#include "ui/state/workspace.h"

class QLabel;
class QSlider;

namespace plab {

class NumberField;

/// The values that a slider stops at, in rising order. They are all short decimals.
struct Stops {
    std::vector<double> values;
    /// The decimal places that the field always shows.
    int places = 0;

    /// From `low` to `high` in steps of 10^−places.
    static Stops even(double low, double high, int places);
    /// Round numbers from 10^lowPower to 10^highPower, with an equal share for each decade.
    static Stops decades(int lowPower, int highPower, bool wholeNumbers = false);
    bool operator==(const Stops&) const = default;
};

/// A title, a number field and a slider. It only asks for changes: its owner calls `setValue`.
/// One drag is one gesture of the workspace. The field takes values beyond the slider's ends.
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    /// The slider and the field are named `name` + "Slider" and `name` + "Field".
    NumberSlider(Workspace& workspace, const QString& name, const QString& title, Stops stops);

    void setTitle(const QString& title);
    void setStops(Stops stops);
    void setValue(double value);

signals:
    void edited(double value);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void fitTitle();

    Workspace& workspace_;
    QString fullTitle_;
    QLabel* title_;
    NumberField* field_;
    QSlider* slider_;
    Stops stops_;
};

}  // namespace plab
