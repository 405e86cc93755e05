#include "core/data/built_in.h"
#include "core/data/generators.h"
#include "core/random.h"
#include "tests/ui/driver.h"

namespace plab {
namespace {

class Undo : public testing::Test {
protected:
    Workspace workspace;
    UndoHistory& history = workspace.history();
    Editable<int> number{workspace, 0, [] {}};
};

TEST_F(Undo, AGestureIsOneStepAndNoneIfItEndsWhereItBegan) {
    workspace.setInGesture(true);
    for (const int value : {1, 2, 3}) number.edit(value, "drag");
    workspace.setInGesture(true);
    for (const int value : {4, 3}) number.edit(value, "drag and back");
    workspace.setInGesture(false);
    EXPECT_EQ(history.count(), 1);
    EXPECT_EQ(history.undoText(), "drag");
    history.undo();
    EXPECT_EQ(*number, 0);
}

TEST_F(Undo, ALateResultJoinsItsOwnStepAndNoOther) {
    Editable<int> other(workspace, 0, [] {});
    number.edit(1, {});
    number.amend(2);
    EXPECT_EQ(history.count(), 1);
    other.edit(1, {});
    number.amend(3);
    history.undo();
    EXPECT_EQ(std::pair(*number, *other), std::pair(2, 1));
}

TEST_F(Undo, AChangeUndoesTogetherWithThoseThatItCaused) {
    Editable<int> cause(workspace, 0, [this] {
        if (!history.isReplaying()) number.edit(*number + 10, {});
    });
    cause.edit(1, {});
    history.asOneStep({}, [&] {
        cause.edit(2, {});
        cause.edit(3, {});
    });
    history.undo();
    EXPECT_EQ(std::pair(*cause, *number), std::pair(1, 10));
    history.redo();
    EXPECT_EQ(std::pair(*cause, *number), std::pair(3, 30));
}

TEST_F(Undo, RandomEditsUndoAsAPlainListOfValuesWould) {
    Random random(3);
    std::vector<int> values{0};
    std::size_t place = 0;
    for (int action = 1; action < 300; ++action) {
        if (random.chance(0.4)) {
            number.edit(action, {});
            values.resize(++place);
            values.push_back(action);
        } else if (random.chance(0.6)) {
            history.undo();
            place -= place > 0;
        } else {
            history.redo();
            place += place + 1 < values.size();
        }
        ASSERT_EQ(*number, values[place]);
    }
}

void dragFirstRow(DataEditor& editor, std::initializer_list<QPointF> way) {
    editor.select({0});
    editor.beginMove();
    for (const QPointF point : way) {
        editor.moveTo(0, point, {2, 2});
        Driver::settle();
    }
    editor.endMove();
}

TEST(UndoMemory, DragsCountAndOnlyTheOldestStepsAreForgotten) {
    Lab lab(defaultExperiment(generateBlobs(100, 1)));
    UndoHistory& history = lab.workspace.history();
    history.setRowLimit(350);
    for (const double drag : {1, 2, 3, 4, 5, 6}) dragFirstRow(lab.editor, {{drag, 50}, {drag, 60}});
    EXPECT_EQ(history.count(), 3);
    history.setIndex(0);
    EXPECT_EQ(lab.editor.rows().at(0, 0), 3);
    history.setIndex(3);
    EXPECT_EQ(lab.editor.rows().at(0, 0), 6);

    for (int rate = 2; rate < 12; ++rate)
        lab.training.editSettings({}, [rate](Settings& settings) { settings.rate = rate; });
    EXPECT_EQ(history.count(), 13) << "a change of settings keeps no rows";
}

TEST(DataList, ADragThatReturnsLeavesNoEditedSet) {
    Lab lab(defaultExperiment(builtInData("toy")));
    dragFirstRow(lab.editor, {{3, 3}, {1, 5}});
    EXPECT_EQ(lab.training.experiment().data, builtInData("toy"));
    EXPECT_TRUE(lab.dataList.entries().empty());
    EXPECT_EQ(lab.workspace.history().count(), 0);
}

TEST(DataList, UndoingAChoiceOfDataKeepsTheSetThatWasChosen) {
    Lab lab(defaultExperiment(builtInData("toy")));
    lab.editor.add({1, 1, 1});
    const Experiment edited = lab.training.experiment();
    lab.training.open(defaultExperiment(builtInData("toy")));
    lab.training.open(edited);
    lab.workspace.history().undo();
    EXPECT_THAT(lab.dataList.entries(), testing::ElementsAre(OwnData{1, edited, true}));
}

}  // namespace
}  // namespace plab
