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
    /// `scale` turns the recipe's number into the slider's: 100 for a percentage.
    template <class Number>
    void addSlider(const QString& name, const QString& title, Stops stops, Number Recipe::*setting,
                   const QList<Generator>& usedBy, double scale = 1);
    void whenChanged(const std::function<void()>& refresh);
    void change(const std::function<void(Recipe&)>& edit);

    DataEditor& editor_;
};

}  // namespace plab
