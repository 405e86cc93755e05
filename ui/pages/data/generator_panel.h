#pragma once

#include <QWidget>

#include "ui/state/data_editor.h"

namespace plab {

struct Stops;

/// Chooses a generator, and shows its sliders while the data is generated.
class GeneratorPanel : public QWidget {
    Q_OBJECT

public:
    explicit GeneratorPanel(DataEditor& editor);

private:
    QWidget* letterChoices();
    /// `scale` turns the generator's number into the slider's: 100 for a percentage.
    template <class Number>
    void addSlider(const QString& name, const QString& title, Stops stops,
                   Number GeneratorSettings::* setting, const QList<Generator>& usedBy,
                   double scale = 1);
    void change(const std::function<void(GeneratorSettings&)>& edit);

    DataEditor& editor_;
};

}  // namespace plab
