// Two windows share two files, and are edited, saved, reopened, closed and crashed at random,
// without waiting for the workers. Every scene and row gets a number of its own, and each number
// must stay in a window or on the disk until the user agrees to lose it.

#include <QAbstractButton>
#include <QAction>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QTemporaryDir>
#include <QTest>
#include <map>

#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

using Marks = QSet<int>;
/// Above every value of the built-in data.
constexpr int firstMark = 1000;

Marks marksIn(const Lesson& lesson) {
    Marks marks;
    const auto addRows = [&marks](const Experiment& experiment) {
        for (const double value : experiment.data->column(0)) marks << static_cast<int>(value);
    };
    for (const Scene& scene : lesson.scenes) {
        marks << scene.caption.toInt();
        addRows(scene.experiment);
    }
    for (const Experiment& experiment : lesson.aside) addRows(experiment);
    if (lesson.live) addRows(lesson.live->experiment);
    return marks;
}

Marks marksIn(Driver& lab) {
    Marks marks = marksIn(lab.lessons().snapshot());
    if (const auto* field = qobject_cast<QLineEdit*>(lab.window.focusWidget()))
        marks << field->text().toInt();
    return marks;
}

Marks marksInFile(const QString& path) {
    return QFile::exists(path) ? marksIn(loadLesson(path)) : Marks();
}

class CarelessAuthor {
public:
    explicit CarelessAuthor(std::uint64_t seed) : random_(seed) {
        for (Window& window : windows_) launch(window);
    }

    void act() {
        Window& window = windows_[current_];
        window->window.activateWindow();
        QCoreApplication::processEvents();
        if (answerDialog(window)) return;
        if (!window->window.isVisible()) return launch(window);
        Driver& lab = *window;
        const int kind = random_.integer(0, 15);
        log_ << QString("window %1, case %2, next mark %3").arg(current_).arg(kind).arg(nextMark_);
        switch (kind) {
        case 0:
        case 1: return addScene(lab);
        case 2:
        case 3:
        case 4: return addRow(lab);
        case 5:
        case 6: return lab.key(Qt::Key_S, Qt::ControlModifier);
        case 7: return lab.window.commands().document.saveAs();
        case 8: return lab.open(anyFile());
        case 9: return turnToOtherData(lab);
        case 10: return undo(lab);
        case 11: return lab.key(Qt::Key_Q, Qt::ControlModifier);
        case 12:
            return random_.chance(0.5) ? crash(window) : lab.window.commands().document.startNew();
        case 13: return lab.key(random_.chance(0.5) ? Qt::Key_PageUp : Qt::Key_PageDown);
        default: current_ = 1 - current_;
        }
    }

    /// The marks that are nowhere, although the user never agreed to lose them.
    QList<int> lost() {
        Driver::settle();
        Marks missing = owed_ - marksInFolder(folder_.path());
        for (const Window& window : windows_)
            if (window->window.isVisible()) missing -= marksIn(*window);
        return missing.values();
    }
    /// What was done, for the report of a failure. A run depends on timing, and may not repeat.
    std::string log() const { return log_.join('\n').toStdString(); }
    qsizetype owed() const { return owed_.size(); }

private:
    using Window = std::unique_ptr<Driver>;

    static Marks marksInFolder(const QString& folder) {
        Marks marks;
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.plab"}))
            marks += marksInFile(file.filePath());
        return marks;
    }
    QString anyFile() { return folder_.filePath(random_.chance(0.7) ? "a.plab" : "b.plab"); }

    void launch(Window& window) {
        window.reset();
        // A late question of the other window would take the keyboard from the new one.
        Driver::settle();
        window = std::make_unique<Driver>("toy");
        window->waitsForWorkers = false;
        window->window.commands().document.guardAgainstCrashes(unsaved_.path());
    }

    void crash(Window& window) {
        // Only work that is a second old is promised, and this stands for that second.
        finishTyping();
        Driver::settle();
        window->window.commands().document.recovery()->writeNow();
        Driver::settle();
        std::map<QString, std::string> left;
        for (const QFileInfo& file : QDir(unsaved_.path()).entryInfoList({"*.plab", "*.ini"}))
            left[file.filePath()] = readFile(file.filePath());
        window.reset();
        for (const auto& file : left)
            writeFile(file.first, [&file](const WriteBytes& write) { write(file.second); });
        launch(window);
        // Nothing may stay behind in the recovery folder, where `lost` does not look.
        while (window->shows("restoreWork")) {
            answerDialog(window);
            Driver::settle();
        }
    }

    void addScene(Driver& lab) {
        lab.lessons().addScene();
        lab.lessons().editScene(
            [this](Scene& scene) { scene.caption = QString::number(nextMark_); });
        owed_ << nextMark_++;
    }

    void addRow(Driver& lab) {
        lab.window.commands().pages.open("data");
        lab.key(Qt::Key_Insert);
        lab.keys(QString::number(nextMark_) + (random_.chance(0.5) ? "\r" : ""));
        // A late question may have taken the keyboard.
        if (marksIn(lab).contains(nextMark_)) owed_ << nextMark_;
        ++nextMark_;
    }

    void turnToOtherData(Driver& lab) {
        finishTyping();
        const DataList::Entries& own = lab.window.lab().dataList.entries();
        if (!own.empty() && random_.chance(0.5))
            return lab.training().open(
                Experiment(own[random_.integer(0, static_cast<int>(own.size()) - 1)].experiment));
        lab.window.lab().editor.generate(
            {.rows = 10, .seed = static_cast<std::uint64_t>(nextMark_++)});
    }

    void undo(Driver& lab) {
        const Marks before = marksIn(lab);
        lab.window.findChild<QAction*>("undo")->trigger();
        owed_ -= before - marksIn(lab);
    }

    /// Answers the newest dialog, if there is one.
    bool answerDialog(Window& window) {
        Driver& lab = *window;
        QList<QDialog*> dialogs = lab.window.findChildren<QDialog*>();
        dialogs.removeIf([](const QDialog* dialog) { return !dialog->isVisible(); });
        if (dialogs.isEmpty()) return false;
        if (auto* name = dialogs.last()->findChild<QLineEdit*>("fileNameEdit")) {
            name->setText(anyFile());
            QTest::keyClick(name, Qt::Key_Return);
            return true;
        }
        QList<QAbstractButton*> answers = dialogs.last()->findChildren<QAbstractButton*>();
        answers.removeIf(
            [](const QObject* answer) { return answer->objectName() == "decideLater"; });
        QAbstractButton* answer = answers[random_.integer(0, static_cast<int>(answers.size()) - 1)];
        log_ << answer->objectName();
        if (answer->objectName() == "discardWork")
            owed_ -= marksIn(lab) - marksInFolder(folder_.path());
        if (answer->objectName() == "dropWork")
            owed_ -= marksInFile(lab.window.commands().document.recovery()->abandoned()->copy) -
                     marksInFolder(folder_.path());
        if (answer->objectName() == "replaceFile") {
            const QString file = dialogs.last()->findChild<ProseView*>()->text().contains("a.plab")
                                     ? "a.plab"
                                     : "b.plab";
            // The user agrees to lose the file as it is once any other save has ended.
            Driver::settle();
            owed_ -= marksInFile(folder_.filePath(file)) - marksIn(lab);
        }
        QTest::mouseClick(answer, Qt::LeftButton);
        return true;
    }

    Random random_;
    QTemporaryDir folder_;
    QTemporaryDir unsaved_;
    std::array<Window, 2> windows_;
    int current_ = 0;
    int nextMark_ = firstMark;
    Marks owed_;
    QStringList log_;
};

TEST(RandomUse, NoSceneOrEditedRowDisappearsUnlessTheUserAgreed) {
    const int actions = qEnvironmentVariable("PLAB_RANDOM_ACTIONS", "250").toInt();
    CarelessAuthor author(qEnvironmentVariable("PLAB_RANDOM_SEED", "1").toULongLong());
    qsizetype mostOwed = 0;
    for (int action = 1; action <= actions; ++action) {
        author.act();
        mostOwed = std::max(mostOwed, author.owed());
        if (action % 10 == 0) {
            ASSERT_THAT(author.lost(), testing::IsEmpty()) << author.log();
        }
    }
    EXPECT_GT(mostOwed, 0);
}

}  // namespace
}  // namespace plab
