#include <QAbstractButton>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

#include "tests/ui/driver.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/theme.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST(Presenting, AClickerIsEnough) {
    Driver lab;
    lab.key(Qt::Key_F5);
    EXPECT_TRUE(lab.window.isFullScreen());
    EXPECT_FALSE(lab.shows("startW1Slider"));
    lab.key(Qt::Key_PageDown);
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 1 of 104"));

    for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
        lab.key(key);
        EXPECT_EQ(lab.window.grab().toImage().pixelColor(300, 300), Qt::black);
        lab.key(Qt::Key_PageDown);
        EXPECT_FALSE(lab.window.commands().presenter.blank());
    }
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("correction 1 of 104")) << "waking takes no step";

    lab.key(Qt::Key_S);
    lab.click("zero");
    EXPECT_EQ(lab.training().settings().start, zeroNeuron(2));
    lab.key(Qt::Key_Escape);
    EXPECT_FALSE(lab.window.isFullScreen());
    EXPECT_TRUE(lab.find("nextEpoch").isVisible());
}

TEST(Presenting, TextIsLargeEnoughAndThePlotDominatesOnEveryPage) {
    for (const QSize size :
         {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080), QSize(3840, 2160)}) {
        Driver lab("listings-separable", size);
        lab.window.commands().presenter.start(false);
        for (int page = 0; page < std::ssize(pageKinds()); ++page) {
            SCOPED_TRACE("page " + std::to_string(page + 1) + " at " +
                         std::to_string(size.width()));
            lab.key(static_cast<Qt::Key>(Qt::Key_1 + page));
            EXPECT_GE(textFont(TextSize::Small).pixelSize(), 0.022 * size.height());
            for (const QWidget* widget : lab.window.findChildren<QWidget*>())
                if (widget->isVisible()) {
                    EXPECT_GE(widget->font().pixelSize(), 0.022 * size.height())
                        << widget->objectName().toStdString();
                }
            EXPECT_THAT(lab.layoutFaults(), IsEmpty());
            if (size.width() > 1024) {
                EXPECT_GE(lab.shareOfMainView(), 0.45);
            }
        }
        const int usual = theme().textPixels;
        lab.key(Qt::Key_Plus, Qt::ControlModifier);
        EXPECT_GT(theme().textPixels, usual);
        lab.key(Qt::Key_Minus, Qt::ControlModifier);
        EXPECT_EQ(theme().textPixels, usual);
    }
}

double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double v) {
            return v <= 0.04045 ? v / 12.92 : std::pow((v + 0.055) / 1.055, 2.4);
        };
        return 0.05 + 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
}

TEST(Access, TextHasEnoughContrastInBothThemes) {
    Driver lab;
    for (const bool dark : {false, true}) {
        EXPECT_EQ(theme().dark, dark);
        const Colours& c = colours();
        QList<QColor> inks{c.text, c.muted, c.accent, c.positive, c.negative, c.warning};
        for (const QColor& ink : c.series) inks << ink;
        for (const QColor& ink : inks)
            for (const QColor& ground : {c.card, c.page})
                EXPECT_GE(contrast(ink, ground), 4.5) << ink.name().toStdString();
        EXPECT_GE(contrast(c.onAccent, c.accent), 4.5);
        EXPECT_GE(contrast(c.muted, c.accentWash), 4.5);
        lab.menu("viewMenu", "Dark theme");
    }
}

TEST(Access, EveryControlHasANameAndAKeyboardRoute) {
    Driver lab;
    for (const PageKind& kind : pageKinds()) {
        lab.openPage(kind.id);
        for (const QWidget* widget : lab.window.currentPage()->findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool control = button || widget->inherits("QSlider") ||
                                 widget->inherits("QComboBox") || widget->inherits("QLineEdit");
            // Qt leaves its own inner widgets unnamed, or names them with its prefix.
            const QString name = widget->objectName();
            if (!control || name.isEmpty() || name.startsWith("qt_")) continue;
            SCOPED_TRACE(name.toStdString());
            EXPECT_FALSE(widget->accessibleName().isEmpty() &&
                         (!button || button->text().isEmpty()));
            EXPECT_TRUE(widget->focusPolicy() & Qt::TabFocus);
        }
    }
    lab.openPage("train");
    for (int press = 0; press < 60 && lab.window.focusWidget() != &lab.find("zero"); ++press)
        lab.key(Qt::Key_Tab);
    lab.key(Qt::Key_Return);
    EXPECT_EQ(lab.training().settings().start, zeroNeuron(2));
}

TEST(Access, ReducedMotionArrivesAtOnce) {
    Driver lab("fourteen");
    lab.menu("viewMenu", "Reduce motion");
    lab.key(Qt::Key_Right);
    EXPECT_EQ(lab.plane().content().lines.back().line, (Line{0.916, 0.6392, -5.92}));
}

TEST(Languages, SwitchLiveAndKeepTheMoment) {
    Driver lab;
    lab.open("lesson-listings");
    lab.lessons().goTo(6);
    lab.player().seek({Unit::Correction, 73});
    lab.menu("viewMenu", "Українська");
    EXPECT_THAT(lab.text("stepCard"), HasSubstr("Епоха 2 · виправлення 73"));
    EXPECT_THAT(lab.text("caption"), HasSubstr("Виправлення"));
    lab.type("rateField", "0,25");
    EXPECT_EQ(lab.training().settings().rate, 0.25);
    lab.menu("viewMenu", "简体中文");
    EXPECT_THAT(lab.text("planeKey"), HasSubstr("诱饵"));
    lab.menu("viewMenu", "English");
    EXPECT_EQ(lab.text("play"), "Play");
}

TEST(Languages, NothingIsClippedOnAnyPage) {
    for (const char* language : {"uk", "zh"}) {
        Driver lab("listings-all", {1280, 720}, language);
        for (const PageKind& kind : pageKinds()) {
            lab.openPage(kind.id);
            EXPECT_THAT(lab.layoutFaults(), IsEmpty()) << language << ' ' << kind.id.toStdString();
        }
    }
}

TEST(Preferences, AreRememberedAndDamagedOnesIgnored) {
    const QTemporaryDir folder;
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.path());
    {
        Driver lab;
        lab.window.commands().preferences.remember();
        lab.menu("viewMenu", "Dark theme");
        lab.open(PLAB_FIXTURES "/version-1.plab");
    }
    QSettings stored(QSettings::IniFormat, QSettings::UserScope, "perceptron-lab", "preferences");
    stored.setValue("text_steps", 9999);
    stored.setValue("language", "tlh");
    stored.setValue("geometry", "rubbish");
    Driver lab;
    lab.window.commands().preferences.remember();
    Driver::settle();
    EXPECT_TRUE(theme().dark);
    EXPECT_LT(theme().textPixels, 20);
    EXPECT_THAT(
        lab.window.commands().preferences->recentFiles,
        testing::ElementsAre(QFileInfo(PLAB_FIXTURES "/version-1.plab").absoluteFilePath()));
}

/// Step 4 of the fourteen listings: x = (5.46, 5.65), y = −1, from (1.0392, 1.0696), −5.84.
TEST(Predicting, EachSlipIsNamed) {
    const std::vector<std::array<const char*, 4>> cases{
        {"0.6024", "0.6176", "-5.92", "Well predicted"},
        {"1.476", "1.5216", "-5.76", "the sign of y"},
        {"-4.4208", "-4.5804", "-6.84", "left out the rate"},
        {"0.6024", "0.6176", "-5.84", "left out the bias"},
        {"0.6024", "0.6176", "-6.84", "bias's step"},
        {"0.9592", "0.9896", "-5.92", "left out x"},
        {"0.6024", "0.7", "-5.92", "sum for w₂"}};
    Driver lab("fourteen");
    lab.key(Qt::Key_P);
    for (const auto& [w1, w2, b, message] : cases) {
        lab.key(Qt::Key_Home);
        for (int press = 0; press < 6; ++press) lab.key(Qt::Key_Right);
        EXPECT_THAT(lab.text("prediction"), HasSubstr("Predict step 4"));
        EXPECT_THAT(lab.text("prediction"), Not(HasSubstr("5.877")));
        EXPECT_FALSE(lab.plane().content().isWrong) << "rings would give the verdict away";
        lab.click("guessMoves");
        lab.type("guess0", w1);
        lab.type("guess1", w2);
        lab.type("guess2", b);
        EXPECT_THAT(lab.text("prediction"), HasSubstr(message));
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    }
    lab.click("nextQuestion");
    EXPECT_THAT(lab.text("prediction"), HasSubstr("Predict step 5"));
}

TEST(Predicting, AClickerGoesFromQuestionToAnswerAndLeavesTheUnitAlone) {
    Driver lab("fourteen");
    lab.key(Qt::Key_P);
    lab.key(Qt::Key_PageDown);
    EXPECT_THAT(lab.text("prediction"), HasSubstr("−3.7420"));
    lab.key(Qt::Key_PageDown);
    EXPECT_THAT(lab.text("prediction"), HasSubstr("Predict step 2"));
    lab.click("guessMoves");
    lab.click("checkGuess");
    EXPECT_THAT(lab.text("prediction"), HasSubstr("Not quite"));
    EXPECT_EQ(lab.player().unit(), Unit::Correction);
}

TEST(Predicting, AMisjudgedTieIsExplainedByTheTieRule) {
    Driver lab("and");
    lab.menu("tryMenu", "Predict the step");
    lab.click("guessStays");
    EXPECT_THAT(lab.text("prediction"), HasSubstr("this tie rule corrects every such row"));
    lab.key(Qt::Key_P);
    EXPECT_TRUE(lab.find("stepCard").isVisible());
}

TEST(HeldOutcome, NeitherTheVerdictNorTheLossTellsOfTheFuture) {
    Driver lab("listings-separable");
    lab.key(Qt::Key_P);
    EXPECT_EQ(lab.text("dataVerdict"), "");
    EXPECT_EQ(lab.window.findChild<EpochChart*>()->series().at(0).epochs, 0);
    EXPECT_TRUE(lab.screenIsFresh());
    lab.key(Qt::Key_End);
    EXPECT_EQ(lab.text("dataVerdict"), "✓ A line can separate them");

    lab.openPage("data");
    EXPECT_TRUE(lab.plane().content().sides);
    lab.player().seek(Playhead::start());
    EXPECT_FALSE(lab.plane().content().sides);

    lab.openPage("gates");
    lab.click("gateTopic3");
    lab.key(Qt::Key_Home);
    lab.key(Qt::Key_Right);
    EXPECT_EQ(lab.find<EpochChart>().series().front().epochs, 1);
    lab.openPage("train");
    lab.click("stopPredicting");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges at epoch 11"));
}

}  // namespace
}  // namespace plab
