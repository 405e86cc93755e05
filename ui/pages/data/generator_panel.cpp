#include "ui/pages/data/generator_panel.h"

#include "core/decimal.h"
#include "core/fault.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

constexpr double greatestSeed = 999'999'999;

}  // namespace

GeneratorPanel::GeneratorPanel(DataEditor& editor) : editor_(editor) {
    QComboBox* kinds =
        choice("generator", tr("Generate"), DataEditor::generatorTitles(), [this](int index) {
            change([&](Recipe& recipe) { recipe.generator = Generator{index}; });
        });
    kinds->setPlaceholderText(tr("Choose a kind…"));
    kinds->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    column({heading(tr("Generate")), kinds}, this);

    using enum Generator;
    addSlider("rowCount", tr("Rows"), Stops::decades(1, 6, true), &Recipe::rows,
              {Listings, Blobs, Circles, Moons});
    addSlider("fraudShare", tr("Baits, %"), Stops::even(0, 50, 1), &Recipe::fraudShare, {Listings},
              100);
    addSlider("dearShare", tr("Dear among baits, %"), Stops::even(0, 100, 0), &Recipe::dearShare,
              {Listings}, 100);
    addSlider("priceNoise", tr("Price noise, %"), Stops::even(0, 60, 0), &Recipe::priceNoise,
              {Listings}, 100);
    addSlider("gap", tr("Gap"), Stops::even(-3, 4, 2), &Recipe::gap, {Blobs});
    addSlider("noise", tr("Noise"), Stops::even(0, 1.5, 2), &Recipe::noise, {Circles, Moons});

    auto* seed = new NumberField("dataSeed", tr("Seed"));
    Workspace& workspace = editor.training().workspace();
    connect(seed, &NumberField::refused, &workspace, &Workspace::notice);
    connect(seed, &NumberField::entered, this, [this, &workspace](double value) {
        if (value >= 0 && value <= greatestSeed && value == std::floor(value))
            return change([&](Recipe& recipe) { recipe.seed = std::llround(value); });
        emit workspace.notice(
            tr("The seed must be a whole number from 0 to %1.").arg(countText(greatestSeed)));
    });
    QWidget* seeding =
        boxed(row({label(tr("Seed")), seed, nullptr,
                   button("nextSeed", tr("Another"), tr("Other rows by the same recipe"),
                          [this] { change([](Recipe& recipe) { ++recipe.seed; }); })}));
    layout()->addWidget(seeding);
    whenChanged([this, kinds, seed, seeding] {
        const std::optional<Recipe>& recipe = editor_.recipe();
        kinds->setCurrentIndex(recipe ? static_cast<int>(recipe->generator) : -1);
        seeding->setVisible(recipe.has_value());
        if (recipe) seed->setValue(recipe->seed);
    });
}

template <class Number>
void GeneratorPanel::addSlider(const QString& name, const QString& title, Stops stops,
                               Number Recipe::*setting, const QList<Generator>& usedBy,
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
        change([&](Recipe& recipe) { recipe.*setting = roundToPlaces(bounded, places); });
    });
    whenChanged([this, slider, setting, usedBy, scale] {
        const std::optional<Recipe>& recipe = editor_.recipe();
        slider->setVisible(recipe && usedBy.contains(recipe->generator));
        if (recipe) slider->setValue(roundToPlaces((*recipe).*setting * scale, places));
    });
}

void GeneratorPanel::whenChanged(const std::function<void()>& refresh) {
    connect(&editor_, &DataEditor::changed, this, refresh);
    refresh();
}

void GeneratorPanel::change(const std::function<void(Recipe&)>& edit) {
    Recipe recipe = editor_.recipe().value_or(Recipe());
    edit(recipe);
    editor_.generate(recipe);
}

}  // namespace plab
