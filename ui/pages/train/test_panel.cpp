#include "ui/pages/train/test_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "core/data/built_in.h"
#include "core/decimal.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/parts.h"

namespace plab {

TestPanel::TestPanel(TestRows& testRows) : testRows_(testRows) {
    setObjectName("testPanel");
    sources_ = choice("testSource", tr("Test rows"), {}, [this](int index) {
        // A copy, since acting makes the list anew.
        const std::function<void()> action = actions_.at(index);
        action();
        listSources();
    });
    sources_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* share = shareSlider();
    QWidget* seed = seedField();
    vbox({boxed(hbox({heading(tr("Test rows")), nullptr,
                      withLook(Look::Tight, button("testOff", tr("Turn off"), {},
                                                   [&testRows] { testRows.turnOff(); }))})),
          sources_, share, seed},
         this);
    refreshOn(this, {{testRows.training(), &Training::experimentChanged}}, [this, share, seed] {
        const TestChoice& test = testRows_.choice();
        setShown(*this, test.isOn());
        if (!test.isOn()) return;
        listSources();
        share->setVisible(test.holdsRowsBack());
        seed->setVisible(test.holdsRowsBack() ||
                         (test.isFreshSample && testRows_.offersFreshSample()));
    });
}

void TestPanel::listSources() {
    const TestChoice& test = testRows_.choice();
    const DataPtr& trained = testRows_.training().experiment().data;
    QStringList titles;
    int current = -1;
    actions_.clear();
    const auto offer = [&](const QString& title, bool chosen, const std::function<void()>& action) {
        if (chosen) current = static_cast<int>(titles.size());
        titles << title;
        actions_.push_back(action);
    };
    offer(tr("Hold back a share"), test.holdsRowsBack(), [this] {
        if (!testRows_.choice().holdsRowsBack()) testRows_.holdBack();
    });
    if (testRows_.offersFreshSample())
        offer(tr("A fresh sample"), test.isFreshSample, [this] { testRows_.drawFreshSample(); });
    for (const std::string_view name : builtInNames)
        if (const DataPtr set = builtInData(name);
            set != trained && set->features() == trained->features())
            offer(DataWords::builtInTitle(name), set == test.data,
                  [this, set] { testRows_.use(set); });
    if (current < 0 && test.data)
        offer(test.isFreshSample ? tr("A fresh sample") : DataWords(*test.data).title(), true,
              [] {});
    offer(tr("Open a table…"), false,
          [this] { emit testRows_.training().workspace().testTableWanted(); });

    // Filling the list again would cost a slider's drag too much.
    bool same = sources_->count() == titles.size();
    for (int index = 0; same && index < titles.size(); ++index)
        same = sources_->itemText(index) == titles[index];
    if (!same) {
        sources_->clear();
        sources_->addItems(titles);
    }
    sources_->setCurrentIndex(current);
}

QWidget* TestPanel::shareSlider() {
    Workspace& workspace = testRows_.training().workspace();
    auto* slider =
        new NumberSlider(workspace, "testShare", tr("Held back, %"), Stops::even(1, 99, 0));
    connect(slider, &NumberSlider::edited, this, [this, &workspace](double percent) {
        if (percent > 0 && percent < 100)
            return testRows_.holdBack(roundToDigits(percent / 100, 12));
        emit workspace.notice(tr("Hold back more than 0% and less than 100%."));
    });
    refreshOn(slider, {{testRows_.training(), &Training::experimentChanged}}, [this, slider] {
        slider->setValue(roundToDigits(100 * testRows_.choice().share, 12));
    });
    return slider;
}

QWidget* TestPanel::seedField() {
    Workspace& workspace = testRows_.training().workspace();
    auto* seed = new SeedField("testSeed", tr("Seed"));
    connect(seed, &NumberField::refused, &workspace, &Workspace::notice);
    connect(seed, &SeedField::seedEntered, this,
            [this](std::uint64_t value) { testRows_.setSeed(value); });
    refreshOn(seed, {{testRows_.training(), &Training::experimentChanged}},
              [this, seed] { seed->setValue(testRows_.choice().seed); });
    return boxed(hbox({textLabel(tr("Seed")), seed, nullptr,
                       button("otherTestRows", tr("Another"), tr("Other test rows"),
                              [this] { testRows_.setSeed(testRows_.choice().seed + 1); })}));
}

}  // namespace plab
