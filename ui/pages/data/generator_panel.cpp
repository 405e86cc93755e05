#include "ui/pages/data/generator_panel.h"

#include "core/decimal.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/refresh.h"

namespace plab {
namespace {

constexpr double greatestSeed = 999'999'999;

}  // namespace

GeneratorPanel::GeneratorPanel(DataEditor& editor) : editor_(editor) {
    QComboBox* kinds =
        choice("generator", tr("Generate"), DataEditor::generatorTitles(), [this](int index) {
            change([&](GeneratorSettings& generatorSettings) {
                generatorSettings.generator = Generator{index};
            });
        });
    kinds->setPlaceholderText(tr("Choose a kind…"));
    kinds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    vbox({heading(tr("Generate")), kinds}, this);

    using enum Generator;
    addSlider("rowCount", tr("Rows"), Stops::decades(1, 6, true), &GeneratorSettings::rows,
              {Listings, Blobs, Circles, Moons});
    addSlider("fraudShare", tr("Baits, %"), Stops::even(0, 50, 1), &GeneratorSettings::fraudShare,
              {Listings}, 100);
    addSlider("dearShare", tr("Dear among baits, %"), Stops::even(0, 100, 0),
              &GeneratorSettings::dearShare, {Listings}, 100);
    addSlider("priceNoise", tr("Price noise, %"), Stops::even(0, 60, 0),
              &GeneratorSettings::priceNoise, {Listings}, 100);
    addSlider("gap", tr("Gap"), Stops::even(-3, 4, 2), &GeneratorSettings::gap, {Blobs});
    addSlider("noise", tr("Noise"), Stops::even(0, 1.5, 2), &GeneratorSettings::noise,
              {Circles, Moons});

    auto* seed = new NumberField("dataSeed", tr("Seed"));
    Workspace& workspace = editor.training().workspace();
    connect(seed, &NumberField::refused, &workspace, &Workspace::notice);
    connect(seed, &NumberField::entered, this, [this, &workspace](double value) {
        if (value >= 0 && value <= greatestSeed && value == std::floor(value))
            return change([&](GeneratorSettings& generatorSettings) {
                generatorSettings.seed = std::llround(value);
            });
        emit workspace.notice(
            tr("The seed must be a whole number from 0 to %1.").arg(countText(greatestSeed)));
    });
    QWidget* seeding = boxed(
        hbox({textLabel(tr("Seed")), seed, nullptr,
              button("nextSeed", tr("Another"), tr("Other rows by the same recipe"), [this] {
                  change([](GeneratorSettings& generatorSettings) { ++generatorSettings.seed; });
              })}));
    layout()->addWidget(seeding);
    refreshOn(this, editor_, &Watched::changed, [this, kinds, seed, seeding] {
        const std::optional<GeneratorSettings>& generatorSettings = editor_.generatorSettings();
        kinds->setCurrentIndex(generatorSettings ? static_cast<int>(generatorSettings->generator)
                                                 : -1);
        seeding->setVisible(generatorSettings.has_value());
        if (generatorSettings) seed->setValue(generatorSettings->seed);
    });
}

template <class Number>
void GeneratorPanel::addSlider(const QString& name, const QString& title, Stops stops,
                               Number GeneratorSettings::*setting, const QList<Generator>& usedBy,
                               double scale) {
    constexpr int places = 8;
    Workspace& workspace = editor_.training().workspace();
    auto* slider = new NumberSlider(workspace, name, title, std::move(stops));
    layout()->addWidget(slider);
    connect(slider, &NumberSlider::edited, this, [this, setting, scale, &workspace](double value) {
        // The generator would name the limits of a share, and the user typed a percentage.
        if (scale != 1 && (value < 0 || value > scale)) {
            emit workspace.notice(
                faultText(Fault(FaultCode::BadGeneratorSetting, 0,
                                {shortestText(value), "0", shortestText(scale)})));
            return;
        }
        const double bounded = std::clamp(value / scale, -exactLimit, exactLimit);
        change([&](GeneratorSettings& generatorSettings) {
            generatorSettings.*setting = roundToPlaces(bounded, places);
        });
    });
    refreshOn(this, editor_, &Watched::changed, [this, slider, setting, usedBy, scale] {
        const std::optional<GeneratorSettings>& generatorSettings = editor_.generatorSettings();
        slider->setVisible(generatorSettings && usedBy.contains(generatorSettings->generator));
        if (generatorSettings)
            slider->setValue(roundToPlaces((*generatorSettings).*setting * scale, places));
    });
}

void GeneratorPanel::change(const std::function<void(GeneratorSettings&)>& edit) {
    GeneratorSettings generatorSettings = editor_.generatorSettings().value_or(GeneratorSettings());
    edit(generatorSettings);
    editor_.generate(generatorSettings);
}

}  // namespace plab
