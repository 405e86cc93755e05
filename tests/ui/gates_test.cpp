#include <QAbstractButton>

#include "core/random.h"
#include "tests/ui/driver.h"
#include "ui/pages/gates/hidden_space.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/widgets/signal_diagram.h"
#include "ui/widgets/truth_table_view.h"

namespace plab {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class GatesPageTest : public testing::Test, public Driver {
protected:
    GatesPageTest() { openPage("gates"); }

    Gates& gates() { return window.lab().gates; }
    const GateChoices& choices() { return gates().value(); }
    SignalDiagram& diagram() { return find<SignalDiagram>(); }
    /// The last character of each cell of a column: "0001".
    std::string bits(const QString& title) {
        const QStringList lines = find<TruthTableView>().text().split('\n');
        const auto place = lines[0].split('\t').indexOf(title);
        QString read;
        for (const QString& line : lines.mid(1)) read += line.split('\t').at(place).back();
        return read.toStdString();
    }
    void dragKnob(int index, int tenths) {
        const QPointF from = diagram().knobArea(index).center().toPoint();
        drag(diagram(), from, from - QPointF(0, 7 * tenths));
    }
};

TEST_F(GatesPageTest, EveryGateShowsItsTableInBothForms) {
    for (const auto& [name, table, threshold, bias] :
         {std::array{"and", "0001", "0.7", "−0.7"}, std::array{"or", "0111", "0.4", "−0.4"},
          std::array{"nand", "1110", "−0.7", "0.7"}, std::array{"nor", "1000", "−0.4", "0.4"}}) {
        click(QString("gate-") + name);
        click("gateForm0");
        EXPECT_EQ(bits("Output"), table);
        EXPECT_EQ(text("gateBField"), threshold);
        click("gateForm1");
        EXPECT_EQ(bits("Output"), table);
        EXPECT_EQ(text("gateBField"), bias);
        EXPECT_THAT(text("gateVerdict"), HasSubstr("4 of 4"));
    }
}

TEST_F(GatesPageTest, ClickingAnInputSendsASignalThrough) {
    EXPECT_THAT(text("gateSum"), HasSubstr("0.5 × 1 + 0.5 × 1 = 1 > 0.7"));
    click("gateDiagramInput1");
    EXPECT_THAT(text("gateSum"), HasSubstr("0.5 × 1 + 0.5 × 0 = 0.5 ≤ 0.7"));
    EXPECT_EQ(plane().content().markedRows[0].row, 2);
    EXPECT_FALSE(diagram().reached(2));
    pass(400);
    EXPECT_TRUE(diagram().reached(2));
    EXPECT_FALSE(diagram().reached(4));
    pass(600);
    EXPECT_TRUE(diagram().reached(4));
    EXPECT_FALSE(gates().workspace().clock().isNeeded());

    gates().workspace().clock().setReducedMotion(true);
    click("gateDiagramInput0");
    EXPECT_TRUE(diagram().reached(4));
}

TEST_F(GatesPageTest, DraggingAWeightMovesTableAndLineAndUndoesAsOne) {
    dragKnob(0, 3);
    EXPECT_EQ(plane().content().lines[0].line, (Line{0.8, 0.5, -0.7}));
    EXPECT_EQ(bits("Output"), "0011");
    key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(choices(), GateChoices());
    dragKnob(2, -2);
    EXPECT_EQ(choices().byHand.bias, -0.5);
    EXPECT_EQ(bits("Output"), "0001") << "a sum equal to the threshold does not fire";
}

TEST_F(GatesPageTest, LearnsEachGateApartFromTheTrainPage) {
    click("gateMode1");
    for (const auto& [name, end] :
         {std::pair{"and", "w = (3, 2), b = −4"}, std::pair{"or", "w = (2, 2), b = −1"},
          std::pair{"nand", "w = (−3, −2), b = 4"}, std::pair{"nor", "w = (−2, −2), b = 1"}}) {
        click(QString("gate-") + name);
        key(Qt::Key_Right);
        pass(2000);
        EXPECT_THAT(text("stepCard"), HasSubstr("correction 1 of"));
        EXPECT_THAT(text("gateSum"), HasSubstr("After the correction"));
        key(Qt::Key_End);
        EXPECT_THAT(text("outcome"), HasSubstr(end));
        EXPECT_EQ(bits("Output"), bits("Wanted"));
    }
    EXPECT_TRUE(player().atStart());
    click("gateRandom");
    EXPECT_NE(gates().gateTraining().run().settings().start, zeroNeuron(2));
    EXPECT_EQ(gates().gateTraining().run().stop(), Stop::Converged);
}

TEST_F(GatesPageTest, ClickedOutputsReachXorWhichCycles) {
    EXPECT_THAT(text("functionCensus"), HasSubstr("14 of the 16"));
    EXPECT_THAT(text("functionCensus"), HasSubstr("0110 (XOR), 1001 (XNOR)"));
    click("gate-or");
    EXPECT_FALSE(plane().content().underlay);
    click("gateTable3");
    EXPECT_EQ(bits("Wanted"), "0110");
    EXPECT_TRUE(find<QAbstractButton>("function6").isChecked());
    EXPECT_THAT(text("gateVerdict"), HasSubstr("Rows right: 3 of 4"));
    EXPECT_THAT(text("gateVerdict"), HasSubstr("at most 3 of 4"));
    EXPECT_THAT(text("planeKey"), HasSubstr("the diagonals cross"));
    click("gateMode1");
    key(Qt::Key_End);
    EXPECT_THAT(text("outcome"), HasSubstr("cycle"));
}

TEST_F(GatesPageTest, BothXorConstructionsAndEveryWeight) {
    click("gateTopic1");
    EXPECT_EQ(bits("h₁") + ' ' + bits("h₂") + ' ' + bits("Output"), "0111 1110 0110");
    click("xorGateWeights");
    EXPECT_EQ(bits("h₁") + ' ' + bits("h₂") + ' ' + bits("Output"), "1110 0111 0110");
    for (int knob = 0; knob < 9; ++knob) dragKnob(knob, 1);
    EXPECT_EQ(
        choices().xorNetwork,
        (StepNetwork{{{{{-0.4, -0.4}, 0.8}, {{0.6, 0.6}, -0.3}}}, {{0.6, 0.6}, -0.6}, gateTie}));
    click("xorOutput");
    type("xorOutputBField", "-2");
    EXPECT_EQ(bits("Output"), "0000");
}

TEST_F(GatesPageTest, ThePointsFlyToTheHiddenSpace) {
    click("gateTopic1");
    auto& space = find<HiddenSpace>();
    auto& hidden = find<PlaneView>("hiddenPlane");
    click("carry");
    EXPECT_EQ(hidden.content().data->size(), 0);
    EXPECT_LT(space.flyingPoint(0).x(), space.width() / 2);
    pass(2000);
    const QPointF target = hidden.mapTo(&space, hidden.viewport().toPixel({0, 1}));
    EXPECT_LT(QLineF(space.flyingPoint(0), target).length(), 1);
    pass(2000);
    EXPECT_THAT(hidden.content().data->columns().values,
                testing::ElementsAre(0, 1, 1, 1, 1, 1, 1, 0));
    for (int row = 0; row < 4; ++row) EXPECT_FALSE(hidden.content().isWrong(row));
}

TEST_F(GatesPageTest, TwoLinesMissOnlyTheCollectorsItemsAndTheTypos) {
    click("gateTopic2");
    const QString mistakes = QString::fromStdString(text("baitMistakes"));
    EXPECT_THAT(mistakes.toStdString(), HasSubstr("Rows wrong: 6 of 1,100"));
    EXPECT_EQ(mistakes.count("collector"), 4);
    EXPECT_EQ(mistakes.count("typo"), 2);
    for (const Count row : {3, 4, 9, 11, 16, 21}) {
        move(plane(), plane().viewport().toPixel(pointOf(*plane().content().data, row - 1)));
        EXPECT_THAT(plainText(plane().hoverText()).toStdString(),
                    testing::AnyOf(HasSubstr("collector"), HasSubstr("typo")));
    }
    drag(plane(), plane().viewport().toPixel({5, 10}), plane().viewport().toPixel({15, 10}));
    EXPECT_GT(choices().baitNetwork.hidden[0].bias, 5);
    EXPECT_THAT(text("baitMistakes"), Not(HasSubstr("wrong: 6 of")));
    click("baitReset");
    EXPECT_THAT(text("baitMistakes"), HasSubstr("wrong: 6 of"));
}

TEST_F(GatesPageTest, TheNetworkLearnsAndIsPlayedLikeAnyRun) {
    EXPECT_FALSE(gates().networkRun()) << "nothing is trained before it is on show";
    click("gateTopic3");
    EXPECT_THAT(text("networkOutcome"), HasSubstr("every row right"));
    EXPECT_THAT(text("networkOutcome"), HasSubstr("scaled"));
    key(Qt::Key_Home);
    key(Qt::Key_Right);
    EXPECT_THAT(text("networkMoment"), HasSubstr("Epoch 1 of 2,000"));
    type("hiddenUnitsField", "9");
    EXPECT_THAT(notice(), HasSubstr("from 2 to 8"));
    type("hiddenUnitsField", "3");
    EXPECT_EQ(plane().content().lines.size(), 3);
    key(Qt::Key_Space);
    pass(500);
    EXPECT_GT(gates().networkPlayer().playhead().count, 10);
    click("gateTopic0");
    EXPECT_FALSE(gates().networkPlayer().playing());
}

TEST_F(GatesPageTest, TheNetworkFollowsTheTrainPageAndSaysWhenItIsStuck) {
    click("gateTopic3");
    choose("networkData", "The Train page's data");
    EXPECT_EQ(plane().content().data, training().experiment().data);
    const auto open = [this](const std::vector<LabelledPoint>& points) {
        training().open(defaultExperiment(makePlaneData(points)));
        settle();
    };
    open({{0, 0, 1}, {0, 0, -1}, {1, 1, 1}});
    EXPECT_THAT(text("networkOutcome"), HasSubstr("Gets stuck. Rows wrong: 1"));
    open({});
    EXPECT_THAT(text("networkMoment"), HasSubstr("No run"));
    key(Qt::Key_Space);
    open({{1, 2, 1}});
    EXPECT_THAT(text("networkOutcome"), HasSubstr("every row right"));
}

TEST_F(GatesPageTest, ChoicesSetWholeBringTheScreenAndAgreeWithAPencil) {
    Random random(5);
    for (int round = 0; round < 12; ++round) {
        const auto tenths = [&] { return random.integer(-4, 4); };
        const std::array drawn{tenths(), tenths(), tenths()};
        gates().setValue({.topic = GateTopic::TwoLines});
        gates().setValue({.byHand = {{drawn[0] / 10.0, drawn[1] / 10.0}, drawn[2] / 10.0},
                          .thresholdForm = round % 2 == 0});
        settle();
        std::string pencil;
        for (int row = 0; row < 4; ++row)
            pencil += drawn[0] * (row / 2) + drawn[1] * (row % 2) + drawn[2] > 0 ? '1' : '0';
        EXPECT_EQ(bits("Output"), pencil);
    }
    EXPECT_FALSE(gates().workspace().history().canUndo());
}

TEST_F(GatesPageTest, EveryTopicFitsEveryScreen) {
    for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
        window.resize(size);
        for (const GateChoices& scene :
             {GateChoices{}, GateChoices{.wanted = {false, true, true, false}, .learning = true},
              GateChoices{.topic = GateTopic::ThreeNeurons},
              GateChoices{.topic = GateTopic::TwoLines},
              GateChoices{.topic = GateTopic::Network}}) {
            gates().setValue(scene);
            settle();
            EXPECT_THAT(layoutFaults(), IsEmpty())
                << size.width() << ", topic " << static_cast<int>(scene.topic);
        }
    }
}

TEST(HiddenSpace, APlaneWithNoWayBackCannotBePannedAway) {
    Driver lab("xor");
    lab.openPage("gates");
    lab.click("gateTopic1");
    auto& plane = lab.find<PlaneView>("hiddenPlane");
    const Viewport before = plane.viewport();
    lab.drag(plane, before.toPixel({-0.3, -0.3}), before.toPixel({1, 0}));
    lab.wheel(plane, before.toPixel({0, 0}), 3);
    EXPECT_EQ(plane.viewport(), before);
}

}  // namespace
}  // namespace plab
