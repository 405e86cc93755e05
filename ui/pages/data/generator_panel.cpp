#include "ui/pages/data/generator_panel.h"

#include "core/decimal.h"
#include "core/fault.h"
#include "ui/refresh.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/parts.h"

namespace plab {
GeneratorPanel::GeneratorPanel(DataEditor& editor) : editor_(editor) {
    QComboBox* kinds =
        choice("generator", tr("Generate"), DataEditor::generatorTitles(), [this](int index) {
            change([&](GeneratorSettings& generatorSettings) {
                generatorSettings.generator = Generator{index};
                // A picture is 200 times the size of a point.
                if (generatorSettings.generator == Generator::Letters)
                    generatorSettings.rows = std::min<Count>(generatorSettings.rows, 1000);
            });
        });
    kinds->setPlaceholderText(tr("Choose a kind…"));
    kinds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    vbox({heading(tr("Generate")), kinds}, this);

    using enum Generator;
    addSlider("rowCount", tr("Rows"), Stops::decades(1, 6, true), &GeneratorSettings::rows,
              {Listings, Blobs, Circles, Moons});
    addSlider("pictureCount", tr("Rows"), Stops::decades(1, 4, true), &GeneratorSettings::rows,
              {Letters});
    layout()->addWidget(letterChoices());
    addSlider("fraudShare", tr("Baits, %"), Stops::even(0, 50, 1), &GeneratorSettings::fraudShare,
              {Listings}, 100);
    addSlider("dearShare", tr("Dear among baits, %"), Stops::even(0, 100, 0),
              &GeneratorSettings::dearShare, {Listings}, 100);
    addSlider("priceNoise", tr("Price noise, %"), Stops::even(0, 60, 0),
              &GeneratorSettings::priceNoise, {Listings}, 100);
    addSlider("gap", tr("Gap"), Stops::even(-3, 4, 2), &GeneratorSettings::gap, {Blobs});
    addSlider("noise", tr("Noise"), Stops::even(0, 1.5, 2), &GeneratorSettings::noise,
              {Circles, Moons});

    auto* seed = new SeedField("dataSeed", tr("Seed"));
    Workspace& workspace = editor.training().workspace();
    connect(seed, &NumberField::refused, &workspace, &Workspace::notice);
    connect(seed, &SeedField::seedEntered, this, [this](std::uint64_t value) {
        change([=](GeneratorSettings& next) { next.seed = value; });
    });
    QWidget* seeding = boxed(
        hbox({textLabel(tr("Seed")), seed, nullptr,
              button("nextSeed", tr("Another"), tr("Other rows by the same recipe"), [this] {
                  change([](GeneratorSettings& generatorSettings) { ++generatorSettings.seed; });
              })}));
    layout()->addWidget(seeding);
    refreshOn(this, {editor_}, [this, kinds, seed, seeding] {
        const std::optional<GeneratorSettings>& generatorSettings = editor_.generatorSettings();
        kinds->setCurrentIndex(generatorSettings ? static_cast<int>(generatorSettings->generator)
                                                 : -1);
        seeding->setVisible(generatorSettings.has_value());
        if (generatorSettings) seed->setValue(generatorSettings->seed);
    });
}

QWidget* GeneratorPanel::letterChoices() {
    QStringList alphabet;
    for (char letter = 'A'; letter <= 'Z'; ++letter) alphabet << QString(QChar(letter));
    const auto letterChoice = [&](const char* name, const QString& title, int side) {
        QComboBox* box = choice(name, title, alphabet, [this, side](int index) {
            change([=](GeneratorSettings& next) {
                // Choosing the other class's letter swaps the two.
                std::ranges::replace(next.letters, 'A' + index, char{next.letters[side]});
                next.letters[side] = static_cast<char>('A' + index);
            });
        });
        refreshOn(box, {editor_}, [this, box, side] {
            box->setCurrentIndex(
                editor_.generatorSettings().value_or(GeneratorSettings()).letters[side] - 'A');
        });
        return box;
    };
    QWidget* line =
        boxed(hbox({textLabel("▲"), letterChoice("positiveLetter", tr("The letter of class +1"), 0),
                    textLabel("●"), letterChoice("negativeLetter", tr("The letter of class −1"), 1),
                    nullptr}));
    refreshOn(line, {editor_}, [this, line] {
        setShown(*line, editor_.generatorSettings() &&
                            editor_.generatorSettings()->generator == Generator::Letters);
    });
    return line;
}

template <class Number>
void GeneratorPanel::addSlider(const QString& name, const QString& title, Stops stops,
                               Number GeneratorSettings::* setting, const QList<Generator>& usedBy,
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
    refreshOn(this, {editor_}, [this, slider, setting, usedBy, scale] {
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
