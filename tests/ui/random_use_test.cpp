// Thousands of random real actions. PLAB_RANDOM_ACTIONS and PLAB_RANDOM_SEED make a longer or
// another run.

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTest>

#include "core/data/built_in.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/io/files.h"
#include "ui/learners/outcome_words.h"
#include "ui/lessons/lesson_format.h"
#include "ui/pages/train/training_plane.h"
#include "ui/panels/run_content.h"
#include "ui/plots/neuron/neuron_view.h"
#include "ui/shell/language.h"

namespace plab {
namespace {

class RandomUser {
public:
    explicit RandomUser(std::uint64_t seed) : random_(seed) {
        writeFile(folder_.filePath("table.csv"), [](const WriteBytes& write) {
            write("a;<b>;kind\n1,5;2;yes\n3;;no\n3;1;no\n3;1;yes\n");
        });
        writeFile(folder_.filePath("one.csv"),
                  [](const WriteBytes& write) { write("a,y\n0,1\n1,0\n3,1\n"); });
        writeFile(folder_.filePath("five.csv"), [](const WriteBytes& write) {
            write("1,2,3,4,5,a\n0,2,1,9,5,b\n2,0,1,3,5,b\n");
        });
    }

    void setWaiting(bool waiting) { lab_.waitsForWorkers = waiting; }

    /// Returns what it did, for the report of a failure.
    std::string act() {
        std::string done = "interrupted";
        try {
            done = takeAction();
        } catch (const std::runtime_error&) {
            // A late result may hide a widget between the events of one action.
            if (lab_.waitsForWorkers) throw;
        }
        for (int round = 0; round < 3; ++round) answerDialogs();
        lab_.window.activateWindow();
        lab_.pass(random_.chance(0.5) ? 100'000 : 200);
        return done;
    }

    void expectFreshComputationOnShow() {
        for (int round = 0; round < 3; ++round) {
            Driver::settle();
            answerDialogs();
        }
        Training& training = lab_.training();
        const RunPtr fresh = train(training.experiment());
        ASSERT_EQ(training.run().problem().experiment(), training.experiment());
        ASSERT_EQ(training.totalsForCaption().corrections, fresh->corrections());
        ASSERT_EQ(training.player().track()->epochs(), fresh->epochs());
        ASSERT_EQ(training.run().correctionsPerEpoch(),
                  fresh->upToEpoch(training.run().epochs())->correctionsPerEpoch());
        const Frame frame = training.player().frame();
        const Moment moment = momentAt(*fresh, frame.at);
        ASSERT_EQ(training.moment().after.neuron, moment.after.neuron);

        // A text cursor blinks by the real clock.
        if (!qobject_cast<QLineEdit*>(lab_.window.focusWidget())) {
            ASSERT_TRUE(lab_.screenIsFresh());
        }

        // Whatever page is on show must read as one made afresh.
        if (lab_.window.lab().workspace.clock().isNeeded() ||
            lab_.window.lab().workspace.predicting())
            return;
        if (random_.chance(0.25)) {
            const QStringList shown = wordsOnShow();
            lab_.window.commands().pages.rebuild();
            Driver::settle();
            ASSERT_EQ(shown.join('\n').toStdString(), wordsOnShow().join('\n').toStdString());
        }
        if (lab_.window.commands().pages.currentId() != "train" ||
            lab_.window.lab().sideBySide.isOn())
            return;
        const ScoredNeuron& judging = moment.judging();
        if (fresh->data().features() != 2) {
            ASSERT_EQ(*lab_.find<NeuronView>().content().zAfter, *judging.z);
            return;
        }
        ASSERT_EQ(lab_.plane().content().data, fresh->originalRows());
        ASSERT_EQ(lab_.plane().content().sides,
                  isPartHidden(PagePart::Line)
                      ? std::nullopt
                      : std::optional(lineOf(fresh->problem(), judging.neuron)));
    }

    /// Closing must not wait for the run.
    void startEndlessRun() {
        lab_.training().edit(
            {builtInData("listings-all"), {.start = zeroNeuron(2), .epochLimit = maxEpochs}}, {});
    }

private:
    template <class Items>
    auto anyOf(const Items& items) {
        return items.begin()[random_.integer(0, static_cast<int>(items.size()) - 1)];
    }
    QPointF somewhereIn(const QWidget& widget) {
        return {random_.uniform(1, widget.width() - 1), random_.uniform(1, widget.height() - 1)};
    }

    QStringList wordsOnShow() {
        QStringList words;
        for (QWidget* widget : lab_.window.currentPage()->findChildren<QWidget*>())
            if (widget->isVisible() && widget->inherits("plab::ProseView"))
                words << widget->objectName() + ": " + widget->accessibleName();
        words.sort();
        return words;
    }

    std::string takeAction() {
        const double kind = random_.uniform();
        if (kind < 0.55) return useAWidget();
        if (kind < 0.85) {
            const QKeyCombination keys =
                anyOf(std::initializer_list<QKeyCombination>{Qt::Key_Space,
                                                             Qt::Key_Right,
                                                             Qt::Key_Right,
                                                             Qt::Key_Left,
                                                             Qt::Key_PageDown,
                                                             Qt::Key_PageDown,
                                                             Qt::Key_PageUp,
                                                             Qt::SHIFT | Qt::Key_Right,
                                                             Qt::Key_R,
                                                             Qt::Key_C,
                                                             Qt::Key_E,
                                                             Qt::Key_Home,
                                                             Qt::Key_End,
                                                             Qt::Key_P,
                                                             Qt::Key_N,
                                                             Qt::Key_A,
                                                             Qt::Key_G,
                                                             Qt::Key_T,
                                                             Qt::Key_S,
                                                             Qt::Key_Delete,
                                                             Qt::Key_Backspace,
                                                             Qt::Key_F5,
                                                             Qt::Key_Escape,
                                                             Qt::Key_Escape,
                                                             Qt::Key_Escape,
                                                             Qt::Key_1,
                                                             Qt::Key_2,
                                                             Qt::Key_3,
                                                             Qt::Key_4,
                                                             Qt::Key_5,
                                                             Qt::CTRL | Qt::Key_Z,
                                                             Qt::CTRL | Qt::Key_Z,
                                                             Qt::CTRL | Qt::Key_Y,
                                                             Qt::CTRL | Qt::Key_C,
                                                             Qt::CTRL | Qt::Key_V,
                                                             Qt::CTRL | Qt::Key_S});
            lab_.key(keys.key(), keys.keyboardModifiers());
            return "key " + QKeySequence(keys).toString().toStdString();
        }
        if (kind < 0.93) {
            lab_.key(static_cast<Qt::Key>(Qt::Key_1 + random_.integer(0, 4)));
            return "page";
        }
        if (kind < 0.96) {
            const QString name =
                anyOf(QStringList{builtInLessons[0], builtInLessons[1], builtInLessons[2],
                                  folder_.filePath("table.csv"), folder_.filePath("one.csv"),
                                  folder_.filePath("five.csv"), saved_});
            lab_.open(name);
            return "open " + name.toStdString();
        }
        if (kind < 0.98) {
            lab_.window.resize(random_.integer(1024, 1500), random_.integer(640, 900));
            return "resize";
        }
        lab_.window.commands().preferences.change([this](PreferenceValues& values) {
            values.dark = random_.chance(0.3);
            values.reducedMotion = random_.chance(0.2);
            values.language = anyOf(languages).code;
        });
        return "preferences";
    }

    std::string useAWidget() {
        QList<QWidget*> usable = lab_.window.currentPage()->findChildren<QWidget*>();
        usable.removeIf([](QWidget* widget) {
            const bool reacts = widget->focusPolicy() != Qt::NoFocus ||
                                widget->inherits("plab::Plot") ||
                                widget->inherits("plab::Timeline");
            return !reacts || !widget->isVisible() || !widget->isEnabled() ||
                   widget->visibleRegion().isEmpty();
        });
        if (usable.isEmpty()) return "nothing";
        QWidget& widget = *anyOf(usable);
        std::string name =
            widget.metaObject()->className() + (' ' + widget.objectName()).toStdString();
        if (auto* box = qobject_cast<QComboBox*>(&widget)) {
            lab_.choose(box->objectName(), box->itemText(random_.integer(0, box->count() - 1)));
        } else if (qobject_cast<QLineEdit*>(&widget) && !widget.objectName().isEmpty()) {
            const QString typed =
                anyOf(QStringList{"0", "1", "-2,5", "7", "0.125", "1e300", "1e-300", "x", ""});
            lab_.type(widget.objectName(), typed);
            name += " = " + typed.toStdString();
        } else if (widget.objectName().contains("epochLimit") ||
                   widget.objectName().contains("ows") || widget.objectName().contains("pochs")) {
            // The far end of these only makes the test wait.
            lab_.click(widget, {random_.uniform(1, widget.width() / 2.0), widget.height() / 2.0});
        } else if (qobject_cast<QAbstractButton*>(&widget) || random_.chance(0.4)) {
            lab_.click(widget, somewhereIn(widget));
        } else if (random_.chance(0.8)) {
            lab_.drag(widget, somewhereIn(widget), somewhereIn(widget));
        } else {
            lab_.wheel(widget, somewhereIn(widget), random_.integer(-3, 3));
        }
        return name;
    }

    void answerDialogs() {
        if (lab_.waitsForWorkers) Driver::settle();
        for (const QPointer<QDialog> dialog : lab_.window.findChildren<QDialog*>()) {
            if (!dialog || !dialog->isVisible()) continue;
            if (dialog->objectName() == "fileDialog" &&
                dialog->property("defaultSuffix") == "plab" && !QFile::exists(saved_))
                return lab_.answerFileDialog(saved_);
            const QList<QAbstractButton*> buttons = dialog->findChildren<QAbstractButton*>();
            if (!dialog->inherits("QFileDialog") && !buttons.isEmpty())
                QTest::mouseClick(anyOf(buttons), Qt::LeftButton);
            if (dialog && dialog->isVisible()) QTest::keyClick(dialog, Qt::Key_Escape);
            return;
        }
    }

    Random random_;
    QTemporaryDir folder_;
    QString saved_ = folder_.filePath("saved.plab");
    Driver lab_{"fourteen"};
};

TEST(RandomUse, WhatIsShownAlwaysEqualsAFreshComputation) {
    const int actions = qEnvironmentVariable("PLAB_RANDOM_ACTIONS", "250").toInt();
    RandomUser user(qEnvironmentVariable("PLAB_RANDOM_SEED", "1").toULongLong());
    for (int action = 1; action <= actions; ++action) {
        SCOPED_TRACE("action " + std::to_string(action) + ": " + user.act());
        ASSERT_NO_FATAL_FAILURE(user.expectFreshComputationOnShow());
        if (action % 500 == 0) std::cerr << action << " actions\n";
    }
    user.startEndlessRun();
}

TEST(RandomUse, ActionsThatOvertakeTheWorkersEndAtAFreshComputation) {
    const int actions = qEnvironmentVariable("PLAB_RANDOM_ACTIONS", "250").toInt();
    RandomUser user(qEnvironmentVariable("PLAB_RANDOM_SEED", "1").toULongLong());
    user.setWaiting(false);
    for (int action = 1; action <= actions; ++action) {
        SCOPED_TRACE("action " + std::to_string(action) + ": " + user.act());
        if (action % 10 == 0) {
            ASSERT_NO_FATAL_FAILURE(user.expectFreshComputationOnShow());
        }
    }
}

}  // namespace
}  // namespace plab
