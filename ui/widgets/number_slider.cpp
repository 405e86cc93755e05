#include "ui/widgets/number_slider.h"

#include <QSlider>

#include "core/decimal.h"
#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace plab {

Stops Stops::even(double low, double high, int places) {
    Stops stops{.places = std::max(places, 0)};
    const double step = powerOfTen(-places);
    for (auto index = std::llround(low / step); index <= std::llround(high / step); ++index)
        stops.values.push_back(roundToPlaces(index * step, places));
    return stops;
}

Stops Stops::decades(int lowPower, int highPower, bool wholeNumbers) {
    Stops stops;
    for (int power = lowPower; power < highPower; ++power)
        for (const int digits : {10, 12, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90}) {
            const double value = roundToPlaces(digits * powerOfTen(power - 1), 1 - power);
            if (!wholeNumbers || value == std::floor(value)) stops.values.push_back(value);
        }
    stops.values.push_back(roundToPlaces(powerOfTen(highPower), -highPower));
    return stops;
}

NumberSlider::NumberSlider(Workspace& workspace, const QString& name, const QString& title,
                           Stops stops)
    : workspace_(workspace),
      title_(textLabel({})),
      field_(new NumberField(name + "Field", title)),
      slider_(new QSlider(Qt::Horizontal)) {
    setObjectName(name);
    slider_->setObjectName(name + "Slider");
    slider_->installEventFilter(this);
    title_->installEventFilter(this);
    slider_->setFocusPolicy(Qt::StrongFocus);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* stack = vbox({}, this);
    QHBoxLayout* top = hbox({stretched(title_), field_});
    stack->addLayout(top);
    stack->addWidget(slider_);
    whenThemed(this, [stack] { stack->setSpacing(em(0.1)); });
    setTitle(title);
    setStops(std::move(stops));

    connect(slider_, &QSlider::valueChanged, this,
            [this](int stop) { emit edited(stops_.values[stop]); });
    connect(field_, &NumberField::entered, this, &NumberSlider::edited);
    connect(field_, &NumberField::refused, &workspace, &Workspace::notice);
}

void NumberSlider::setTitle(const QString& title) {
    fullTitle_ = title;
    fitTitle();
    field_->setAccessibleName(title);
    slider_->setAccessibleName(title);
}

void NumberSlider::fitTitle() {
    title_->setText(title_->fontMetrics().elidedText(fullTitle_, Qt::ElideRight, title_->width()));
    setTip(title_, title_->text() == fullTitle_ ? QString() : fullTitle_);
}

void NumberSlider::setStops(Stops stops) {
    if (stops == stops_) return;
    stops_ = std::move(stops);
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(stops_.values.size()) - 1);
}

void NumberSlider::setValue(double value) {
    field_->setValue(value, stops_.places);
    const QSignalBlocker quiet(slider_);
    slider_->setValue(
        static_cast<int>(std::ranges::lower_bound(stops_.values, value) - stops_.values.begin()));
}

bool NumberSlider::eventFilter(QObject* watched, QEvent* event) {
    if (watched == title_) {
        if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) fitTitle();
        return false;
    }
    // From the press, not from `sliderPressed`: a press on the groove moves the handle first.
    const QEvent::Type type = event->type();
    if (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick)
        workspace_.setInGesture(true);
    if (type == QEvent::MouseButtonRelease) workspace_.setInGesture(false);
    // Scrolling a panel must not change the sliders that pass under the pointer.
    if (type == QEvent::Wheel) {
        event->ignore();
        return true;
    }
    return false;
}

}  // namespace plab
