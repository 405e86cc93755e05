// What only a real window system shows: frames, stacking, keyboard layouts and crashes.

#include <QtGlobal>

#ifdef Q_OS_LINUX

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "tests/app/desktop.h"

namespace plab {
namespace {

TEST_F(Desktop, TheFirstWindowFitsTheScreenWithItsTitleBar) {
    ASSERT_NO_FATAL_FAILURE(launch({"toy"}));
    const QString facts = tool("xwininfo -id " + activeWindow());
    const auto number = [&facts](const QString& name) {
        return QRegularExpression(name + ": +(-?\\d+)").match(facts).captured(1).toInt();
    };
    const int top = number("Absolute upper-left Y");
    EXPECT_GT(top, 0) << "the title bar is above it";
    EXPECT_LE(top + number("Height"), screenHeight);
    EXPECT_GT(number("Height"), screenHeight * 0.9);
    EXPECT_LE(number("Absolute upper-left X") + number("Width"), screenWidth);
}

TEST_F(Desktop, AfterACrashTheQuestionIsOnTopAndBringsTheWorkBack) {
    ASSERT_NO_FATAL_FAILURE(launch({"toy"}));
    tool("xdotool key 5 Insert Return");
    ASSERT_TRUE(becomes([this] {
        return QDirIterator(home.path(), {"*.plab"}, QDir::Files | QDir::Hidden,
                            QDirIterator::Subdirectories)
            .hasNext();
    }));
    crash();

    ASSERT_NO_FATAL_FAILURE(launch({"toy"}));
    ASSERT_TRUE(becomes([this] {
        const QStringList stack = windows();
        return stack.size() == 2 && stack.last() == activeWindow() &&
               property(stack.last(), "WM_TRANSIENT_FOR").contains(stack.first());
    }));
    tool("xdotool key Return");
    EXPECT_TRUE(titleBecomes("Lab*"));
}

TEST_F(Desktop, ATableThatNeedsAChoiceOpensThePreview) {
    QFile table(home.filePath("fish.csv"));
    ASSERT_TRUE(table.open(QIODevice::WriteOnly));
    table.write("a,b,kind\n1,2,p\n2,2,p\n5,1,q\n6,1,q\n9,9,r\n8,9,r\n");
    table.close();
    ASSERT_NO_FATAL_FAILURE(launch({"fish.csv"}));
    EXPECT_TRUE(becomes(
        [this] { return property(activeWindow(), "_NET_WM_NAME").contains("Open a table"); }));
}

TEST_F(Desktop, KeysWorkWithOnlyAUkrainianLayout) {
    tool("setxkbmap ua");
    ASSERT_NO_FATAL_FAILURE(launch({"toy"}));
    tool("xdotool key 5 Insert Return");
    ASSERT_TRUE(titleBecomes("Lab*"));
    // 52 is the code of the key that has Z on a US keyboard.
    tool("xdotool key ctrl+52");
    EXPECT_TRUE(titleBecomes("Lab"));
}

class DesktopWithLesson : public Desktop {
protected:
    /// Two still scenes, saved at the second.
    void launchLesson(const QStringList& options) {
        QFile file(home.filePath("mine.plab"));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(R"({"format": "perceptron-lab lesson", "version": 1, "current": 2, "scenes": [
            {"data": "toy", "until": "start"}, {"data": "toy", "until": "start"}]})");
        file.close();
        launch(QStringList("mine.plab") + options);
    }
    /// Presses Ctrl+S, and returns the file once it has been written.
    QJsonObject saved() {
        tool("xdotool key ctrl+s");
        QJsonObject lesson;
        EXPECT_TRUE(becomes([&] {
            QFile file(home.filePath("mine.plab"));
            if (file.open(QIODevice::ReadOnly))
                lesson = QJsonDocument::fromJson(file.readAll()).object();
            return lesson.contains("live");
        }));
        return lesson;
    }
};

TEST_F(DesktopWithLesson, ACellStillBeingTypedIsSaved) {
    ASSERT_NO_FATAL_FAILURE(launchLesson({}));
    tool("xdotool key 5 Insert 7 Tab 1 1");
    const QJsonObject rows = saved().value("data").toArray().first().toObject();
    EXPECT_EQ(rows.value("x1").toArray().at(4).toInt(), 7);
    EXPECT_EQ(rows.value("x2").toArray().at(4).toInt(), 11);
}

TEST_F(DesktopWithLesson, ALessonSavedAtItsEndIsPresentedFromItsStart) {
    ASSERT_NO_FATAL_FAILURE(launchLesson({"--present"}));
    EXPECT_EQ(saved().value("current").toInt(), 1);
}

TEST_F(DesktopWithLesson, AChosenSceneKeepsItsPlace) {
    ASSERT_NO_FATAL_FAILURE(launchLesson({"--present", "--scene", "2"}));
    EXPECT_EQ(saved().value("current").toInt(), 2);
}

}  // namespace
}  // namespace plab

#endif
