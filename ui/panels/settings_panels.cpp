#include "ui/panels/settings_panels.h"

#include "core/learners/all_learners.h"
#include "ui/learners/learner_words.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/neuron_sliders.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/parts.h"

namespace plab {
namespace {

bool isWholeNumber(double value, double low, double high) {
    return value == std::floor(value) && value >= low && value <= high;
}

}  // namespace

QWidget* SettingsPanels::all(Training& training) {
    return below(new DataPanel(training), training);
}

QWidget* SettingsPanels::below(QWidget* first, Training& training) {
    return scrollingCard({first, start(training), pace(training),
                          folded("conventions", tr("Features and conventions"),
                                 [&training] { return conventions(training); })});
}

QWidget* SettingsPanels::start(Training& training) {
    const auto setStart = [&training](const Neuron& start) {
        training.editSettings(tr("change of the start"),
                              [&](Settings& settings) { settings.start = start; });
    };
    auto* sliders = new NeuronSliders(training.workspace(), "start");
    QObject::connect(sliders, &NeuronSliders::edited, sliders, setStart);
    refreshOn(sliders, {{training, &Training::experimentChanged}}, [sliders, &training] {
        sliders->setNeuron(training.settings().start);
        sliders->mentionThreshold(training.settings().thresholdNotation);
    });
    // The ranges suit what the neuron sees, which is known once the run has arrived.
    const auto suit = [sliders, &training,
                       suited = std::make_shared<std::weak_ptr<const Dataset>>()] {
        const DataPtr& inputs = training.run().problem().mapped()->inputs();
        if (inputs->features() != training.experiment().data->features() ||
            std::exchange(*suited, inputs).lock() == inputs)
            return;
        sliders->suit(*inputs);
        sliders->setNeuron(training.settings().start);
    };
    refreshOn(sliders, {{training, &Training::runChanged}}, suit);

    QHBoxLayout* presets = hbox(
        {button("reset", tr("Reset"), tr("Back to this data's own start and settings"),
                [&training] { training.edit(withDefaults(training.experiment()), tr("reset")); }),
         button("zero", tr("Zero"), tr("Start with the weights and the bias at 0"),
                [setStart, &training] {
                    setStart(zeroNeuron(training.experiment().data->features()));
                }),
         button("random", tr("Random"), tr("Start with random numbers between −1 and 1"),
                [setStart, &training] {
                    setStart(randomNeuron(training.experiment().data->features(),
                                          training.workspace().random().generate64()));
                })});
    presets->setSpacing(3);
    for (int index = 0; index < presets->count(); ++index)
        withLook(Look::Tight, static_cast<QPushButton*>(presets->itemAt(index)->widget()));
    return boxed(vbox({heading(tr("Start")), sliders, boxed(presets)}));
}

QWidget* SettingsPanels::pace(Training& training) {
    auto* rate = new NumberSlider(training.workspace(), "rate", tr("η · learning rate"),
                                  Stops::decades(-3, 1));
    auto* limit = new NumberSlider(training.workspace(), "epochLimit", tr("Epoch limit"),
                                   Stops::decades(0, 3, true));
    QObject::connect(rate, &NumberSlider::edited, rate, [&training](double value) {
        training.editSettings(tr("change of the rate"),
                              [&](Settings& settings) { settings.rate = value; });
    });
    QObject::connect(limit, &NumberSlider::edited, limit, [&training](double value) {
        training.editSettings(tr("change of the epoch limit"), [&](Settings& settings) {
            // Zero is refused with the message that gives the limits.
            settings.epochLimit =
                isWholeNumber(value, 1, maxEpochs) ? static_cast<Count>(value) : 0;
        });
    });
    QStringList titles;
    for (const Learner* each : allLearners()) titles << wordsOf(*each).title();
    QComboBox* learner = choice("learner", tr("Learning rule"), titles, [&training](int index) {
        training.setLearner(*allLearners()[index]);
    });
    refreshOn(rate, {{training, &Training::experimentChanged}}, [rate, limit, learner, &training] {
        const Settings& settings = training.settings();
        learner->setCurrentIndex(std::ranges::find(allLearners(), settings.learner) -
                                 allLearners().begin());
        const auto [least, greatest] = wordsOf(*settings.learner).ratePowers();
        rate->setStops(Stops::decades(least, greatest));
        rate->setValue(settings.rate);
        limit->setValue(settings.epochLimit);
    });
    return boxed(vbox({boxed(hbox({heading(tr("Rule")), nullptr, learner})), rate, limit}));
}

QWidget* SettingsPanels::conventions(Training& training) {
    const auto change = [&training](const std::function<void(Settings&)>& edit) {
        training.editSettings(tr("change of convention"), edit);
    };
    QComboBox* map =
        choice("map", tr("Feature map"), DataWords::mapNames(),
               [&training](int index) { training.setMap(static_cast<FeatureMap>(index)); });
    map->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QComboBox* tie = choice(
        "tie", tr("A row with z = 0"),
        {tr("is answered +1"), tr("is answered −1"), tr("is always corrected")},
        [change](int index) { change([=](Settings& s) { s.tie = static_cast<Tie>(index); }); });
    QComboBox* arithmetic =
        choice("arithmetic", tr("Arithmetic"),
               {tr("exact, as on paper"), tr("float, as in Python")}, [change](int index) {
                   change([=](Settings& s) {
                       s.arithmetic = index == 0 ? std::nullopt : std::optional(Arithmetic::Float);
                   });
               });
    setTip(
        arithmetic,
        tr("Exact arithmetic is used while the numbers fit. The outcome says so if it was not."));
    QCheckBox* fixedBias =
        checkBox("fixedBias", tr("Keep the bias fixed"), tr("Corrections change only the weights"),
                 [change](bool on) { change([=](Settings& s) { s.fixedBias = on; }); });
    QCheckBox* shuffle =
        checkBox("shuffle", tr("Shuffle each epoch"),
                 tr("Visit the rows in a new order each epoch"), [change](bool on) {
                     change([=](Settings& s) {
                         s.shuffleSeed = on ? std::optional<std::uint64_t>(1) : std::nullopt;
                     });
                 });
    QCheckBox* notation = checkBox(
        "thresholdNotation", tr("Write with θ and (t − o)"),
        tr("As in textbooks whose targets t and outputs o are 0 or 1. The run is the same."),
        [change](bool on) { change([=](Settings& s) { s.thresholdNotation = on; }); });
    auto* margin = new NumberField("margin", tr("Margin"));
    setTip(margin, tr("Also correct a right answer while y·z is no more than this"));
    QWidget* marginRow = boxed(hbox({textLabel(tr("Margin")), nullptr, margin}));
    QObject::connect(margin, &NumberField::refused, &training.workspace(), &Workspace::notice);
    QObject::connect(margin, &NumberField::entered, margin,
                     [change](double value) { change([=](Settings& s) { s.margin = value; }); });
    auto* seed = new SeedField("shuffleSeed", tr("Shuffle seed"));
    QWidget* seedRow = boxed(hbox({textLabel(tr("Shuffle seed")), nullptr, seed}));
    QObject::connect(seed, &NumberField::refused, &training.workspace(), &Workspace::notice);
    QObject::connect(seed, &SeedField::seedEntered, seed, [change](std::uint64_t value) {
        change([=](Settings& s) { s.shuffleSeed = value; });
    });

    QWidget* contents =
        boxed(vbox({textLabel(tr("Feature map")), map, textLabel(tr("A row with z = 0")), tie,
                    textLabel(tr("Arithmetic")), arithmetic, marginRow, fixedBias, shuffle, seedRow,
                    notation}));
    refreshOn(contents, {{training, &Training::experimentChanged}}, [=, &training] {
        const Settings& settings = training.settings();
        map->setCurrentIndex(static_cast<int>(settings.map));
        tie->setCurrentIndex(static_cast<int>(settings.tie));
        const Learner::Traits& traits = settings.learner->traits();
        const bool exact = traits.canBeExact && settings.arithmetic != Arithmetic::Float;
        arithmetic->setCurrentIndex(exact ? 0 : 1);
        arithmetic->setEnabled(traits.canBeExact);
        marginRow->setVisible(traits.takesMargin);
        margin->setValue(settings.margin);
        notation->setChecked(settings.thresholdNotation);
        fixedBias->setChecked(settings.fixedBias);
        shuffle->setChecked(settings.shuffleSeed.has_value());
        seedRow->setVisible(settings.shuffleSeed.has_value());
        seed->setValue(settings.shuffleSeed.value_or(0));
    });
    return contents;
}

}  // namespace plab
