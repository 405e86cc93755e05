#include <QComboBox>
#include <QTest>

#include "core/data/built_in.h"
#include "core/decimal.h"
#include "core/random.h"
#include "tests/ui/driver.h"
#include "tests/ui/patterns.h"
#include "ui/pages/data/row_table.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class DataLab : public Driver {
public:
    explicit DataLab(const char* builtIn = "toy", QSize size = {1280, 720})
        : Driver(builtIn, size) {
        openPage("data");
    }

    DataEditor& editor() { return window.lab().editor; }
    const Dataset& rows() { return editor().rows(); }
    int undoSteps() { return training().workspace().history().count(); }
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }
    QPointF pixel(QPointF point) { return plane().viewport().toPixel(point); }
    void clickCell(int row, int column) {
        auto& table = find<RowTable>();
        click(*table.viewport(), table.visualRect(table.model()->index(row, column)).center());
    }
    void typeInCell(int row, int column, std::string_view text) {
        clickCell(row, column);
        key(Qt::Key_Return);
        for (const char letter : text) QTest::keyClick(window.windowHandle(), letter);
        key(Qt::Key_Return);
    }
};

TEST(DataPage, DraggingABaitAmongHonestRowsDestroysConvergenceInOneUndoStep) {
    DataLab lab("listings-separable");
    const Viewport view = lab.plane().viewport();
    Count bait = 0;
    while (lab.rows().label(bait) < 0 || lab.rows().at(bait, 1) < 20) ++bait;
    lab.press(lab.plane(), lab.pixel(pointOf(lab.rows(), bait)));
    lab.move(lab.plane(), lab.pixel({8, 14}));
    lab.move(lab.plane(), lab.pixel({14, 15}));
    EXPECT_EQ(lab.training().run().stop(), Stop::EpochLimit);
    lab.release(lab.plane(), lab.pixel({14, 15}));
    EXPECT_NEAR(lab.rows().at(bait, 0), 14, 0.2);
    EXPECT_THAT(decimalPlaces(lab.rows().at(bait, 0)), testing::Optional(testing::Le(1)));
    EXPECT_EQ(lab.plane().viewport(), view);
    EXPECT_EQ(lab.undoSteps(), 1);
    lab.undo();
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges at epoch 11"));
}

TEST(DataPage, AnEmptyPlaneAndOneClassExplainThemselves) {
    DataLab lab;
    lab.click("emptyPlane");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("no rows yet"));
    lab.click(lab.plane(), lab.pixel({2, 3}));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("one class"));
    lab.openPage("train");
    EXPECT_THAT(lab.text("outcome"), HasSubstr("one class"));
    lab.openPage("data");
    lab.click("tool2");
    lab.click(lab.plane(), lab.pixel({-1, -2}));
    EXPECT_THAT(lab.rows().columns().values, ElementsAre(2, -1, 3, -2));
    EXPECT_THAT(lab.rows().columns().labels, ElementsAre(1, -1));
    EXPECT_THAT(lab.text("outcome"), HasSubstr("converges"));
}

TEST(DataPage, ABoxSelectsRowsToMoveRelabelAndDelete) {
    DataLab lab;
    lab.drag(lab.plane(), lab.pixel({0.3, 4}), lab.pixel({3, 9.7}));
    EXPECT_THAT(lab.editor().selection(), ElementsAre(0, 1));
    EXPECT_EQ(lab.find<RowTable>().selectionModel()->selectedRows().size(), 2);
    lab.drag(lab.plane(), lab.pixel({1, 5}), lab.pixel({2, 4}));
    EXPECT_THAT(lab.rows().columns().values, ElementsAre(2, 3, 5, 8, 4, 8, 5.2, 8.4));
    lab.click(lab.plane(), lab.pixel({2, 4}), Qt::ShiftModifier);
    lab.key(Qt::Key_L);
    EXPECT_THAT(lab.rows().columns().labels, ElementsAre(1, -1, -1, -1));
    lab.key(Qt::Key_Delete);
    EXPECT_THAT(lab.rows().columns().values, ElementsAre(2, 5, 8, 4, 5.2, 8.4));
    EXPECT_EQ(lab.undoSteps(), 3);
}

TEST(DataPage, TheTableEditsAndReordersRows) {
    DataLab lab;
    lab.typeInCell(1, RowModel::X1, "2,25");
    lab.typeInCell(2, RowModel::X1, "1x");
    EXPECT_THAT(lab.notice(), HasSubstr("Type a number"));
    lab.typeInCell(0, RowModel::Number, "3");
    EXPECT_THAT(lab.rows().column(0), ElementsAre(2.25, 5, 1, 8));
    lab.click("rowsDown");
    lab.click("rowsDown");
    EXPECT_THAT(lab.rows().column(0), ElementsAre(2.25, 5, 8, 1));
    EXPECT_THAT(lab.editor().selection(), ElementsAre(3));
    lab.clickCell(0, RowModel::X1 + 2);
    lab.key(Qt::Key_Return);
    EXPECT_EQ(lab.rows().label(0), -1);
    EXPECT_EQ(lab.undoSteps(), 4);
}

TEST(DataPage, ANewRowIsTypedAtOnce) {
    DataLab lab;
    lab.click("addRow");
    lab.keys("7\t11\r");
    EXPECT_EQ(lab.window.commands().pages.currentId(), "data");
    EXPECT_EQ(pointOf(lab.rows(), 4), QPointF(7, 11));
    lab.key(Qt::Key_Insert);
    lab.keys("3");
    lab.key(Qt::Key_Insert);
    EXPECT_THAT(lab.rows().column(0), ElementsAre(1, 2, 5, 8, 7, 3, 0));
}

TEST(DataPage, ASelectedRowIsDrawnOverItsNeighbours) {
    std::vector<LabelledPoint> points{{5, 5, 1}, {0, 0, -1}, {10, 10, -1}};
    for (int neighbour = 0; neighbour < 20; ++neighbour) points.push_back({5, 5, -1});
    for (const int row : {0, 3}) {
        Driver lab(defaultExperiment(makePlaneData(points)));
        lab.openPage("data");
        lab.window.lab().editor.select({row});
        Driver::settle();
        const QColor shown = lab.plane().grab().toImage().pixelColor(
            lab.plane().viewport().toPixel({5, 5}).toPoint());
        EXPECT_EQ(shown.red() > shown.green(), points[row].label > 0);
    }
}

TEST(DataPage, AnySelectionLandsAtAnyPlaceAndKeepsBothOrders) {
    Lab lab(defaultExperiment(builtInData("fourteen")));
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<Count> chosen;
        std::vector<double> moved;
        std::vector<double> expected;
        for (Count row = 0; row < lab.editor.rows().size(); ++row) {
            const bool picked = random.chance(0.3);
            if (picked) chosen.push_back(row);
            (picked ? moved : expected).push_back(lab.editor.rows().at(row, 0));
        }
        const int place = random.integer(0, static_cast<int>(expected.size()));
        expected.insert(expected.begin() + place, moved.begin(), moved.end());
        lab.editor.select(chosen);
        lab.editor.placeSelection(place);
        ASSERT_THAT(lab.editor.rows().column(0), testing::ElementsAreArray(expected));
    }
}

TEST(DataPage, AGeneratorsSliderIsOneUndoStepThatBringsTheSliderBack) {
    DataLab lab;
    lab.choose("generator", "Two blobs");
    EXPECT_EQ(lab.rows().columns().values, generateBlobs(500, 1)->columns().values);
    QWidget& gap = lab.find("gapSlider");
    lab.drag(gap, {gap.width() / 2.0, 8}, {2, 8});
    EXPECT_EQ(lab.training().run().stop(), Stop::EpochLimit);
    EXPECT_EQ(lab.undoSteps(), 2);
    lab.undo();
    EXPECT_EQ(lab.text("gapField"), "1.00");
    lab.type("dataSeed", "7");
    lab.type("rowCountField", "9000000");
    EXPECT_THAT(lab.notice(), HasSubstr("5,000,000"));
    EXPECT_EQ(lab.text("rowCountField"), "500");
    EXPECT_EQ(lab.rows().columns().values, generateBlobs(500, 7)->columns().values);
    lab.type("gapField", "60");
    EXPECT_EQ(lab.plane().rowsOutside(), 0);
}

TEST(DataPage, TheListingsTellWhereTheyComeFrom) {
    DataLab lab("listings-all");
    lab.menu("planeMenu", "Show every row");
    lab.click(lab.plane(), lab.pixel({95, 7.9}));
    EXPECT_THAT(lab.text("selection"),
                AllOf(HasSubstr("24,000  Gamma X"), HasSubstr("× 0.82⁷"), HasSubstr("× 1.00"),
                      HasSubstr("× 1.32"), HasSubstr("≈ 7,900")));
    lab.click("dataView1");
    EXPECT_THAT(lab.text("cleaning"),
                ContainsPattern("1,212.*215.*dropped: 12.*1,200.*price: 100.*1,100.*531.*569"));
}

TEST(DataPage, FitsEveryScreen) {
    for (const QSize size : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
        DataLab lab("listings-all", size);
        lab.clickCell(0, RowModel::X1);
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        lab.click("dataView1");
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        lab.choose("generator", "A market of listings");
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
        lab.click("emptyPlane");
        EXPECT_THAT(lab.layoutFaults(), IsEmpty());
    }
}

TEST(DataList, ASecondEditOfBuiltInDataKeepsTheFirstUnlessThatWasUndone) {
    Driver lab("fourteen");
    lab.openPage("data");
    const auto sizes = [&lab] {
        std::vector<Count> rows;
        for (const OwnData& own : lab.window.lab().dataList.entries())
            rows.push_back(own.experiment.data->size());
        return rows;
    };
    lab.key(Qt::Key_Insert);
    lab.key(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_THAT(sizes(), testing::IsEmpty());
    for (int row = 0; row < 3; ++row) lab.key(Qt::Key_Insert);
    EXPECT_THAT(sizes(), testing::ElementsAre(17));

    lab.choose("dataSet", "Fourteen listings");
    lab.key(Qt::Key_Insert);
    lab.key(Qt::Key_Insert);
    EXPECT_THAT(sizes(), testing::ElementsAre(17, 16));
    EXPECT_EQ(lab.lessons().snapshot().aside.size(), 1);
}

TEST(DataList, OpeningALessonEmptiesTheListOfOwnSets) {
    Driver lab("fourteen");
    lab.open("lesson-listings");
    const int builtIn = lab.find<QComboBox>("dataSet").count();
    const Experiment first = lab.training().experiment();
    lab.training().open(defaultExperiment(makePlaneData({})));
    lab.key(Qt::Key_Backspace);
    ASSERT_EQ(lab.training().experiment(), first);
    EXPECT_EQ(lab.find<QComboBox>("dataSet").count(), builtIn + 1);
    lab.open("lesson-listings");
    EXPECT_EQ(lab.find<QComboBox>("dataSet").count(), builtIn);
}

TEST(DataPage, ADigitTurnsThePageEvenAfterAClickOnACell) {
    DataLab lab;
    lab.clickCell(1, RowModel::X1);
    lab.key(Qt::Key_3);
    EXPECT_EQ(lab.window.commands().pages.currentId(), "compare");
    // Nor is looking at another topic an edit.
    lab.click("compareTopic1");
    EXPECT_EQ(lab.undoSteps(), 0);
}

TEST(DataPage, TheCurrentCellIsRepaintedWhenShiftMovesIt) {
    DataLab lab;
    lab.clickCell(0, RowModel::X1);
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left}) {
        lab.key(key, Qt::ShiftModifier);
        EXPECT_TRUE(lab.screenIsFresh());
    }
}

}  // namespace
}  // namespace plab
