#include <QAbstractItemModelTester>
#include <QAccessible>
#include <QSignalSpy>
#include <QTableView>

#include "tests/ui/driver.h"

namespace plab {
namespace {

/// The table's model, which ends the program from now on if it breaks one of Qt's rules.
QAbstractItemModel& checkedModel(Driver& lab, const char* table) {
    QAbstractItemModel* model = lab.find<QTableView>(table).model();
    new QAbstractItemModelTester(model, QAbstractItemModelTester::FailureReportingMode::Fatal,
                                 model);
    return *model;
}

QAccessibleTableInterface& asScreenReaderSees(Driver& lab, const char* table) {
    return *QAccessible::queryAccessibleInterface(&lab.find(table))->tableInterface();
}

TEST(TableModels, TheRowsReportEveryEdit) {
    Driver lab("toy");
    lab.openPage("data");
    QAbstractItemModel& model = checkedModel(lab, "rowTable");
    const QSignalSpy changes(&model, &QAbstractItemModel::dataChanged);
    lab.window.lab().editor.setCellValue(1, 0, 2.5);
    EXPECT_EQ(changes.size(), 1);
    EXPECT_EQ(asScreenReaderSees(lab, "rowTable").cellAt(1, 1)->text(QAccessible::Name), "2.5");
    lab.key(Qt::Key_Insert);
    lab.key(Qt::Key_Return);
    EXPECT_EQ(model.rowCount(), 5);
    lab.key(Qt::Key_Delete);
    EXPECT_EQ(model.rowCount(), 4);
    lab.click("emptyPlane");
    EXPECT_EQ(model.rowCount(), 0);
    lab.choose("dataSet", "Fourteen listings");
    EXPECT_EQ(model.rowCount(), 14);
}

TEST(TableModels, TheMethodsCanBeReadAndPickedWithoutSightOrAMouse) {
    Driver lab;
    lab.openPage("compare");
    checkedModel(lab, "methodTable");
    const QAccessibleTableInterface& table = asScreenReaderSees(lab, "methodTable");
    EXPECT_TRUE(table.rowDescription(0).startsWith("Rosenblatt"));
    EXPECT_EQ(table.columnDescription(1), "accuracy");
    EXPECT_EQ(table.cellAt(0, 1)->text(QAccessible::Name), "100.0%");
    lab.choose("dataSet", "XOR gate");

    auto& view = lab.find<QTableView>("methodTable");
    view.setFocus();
    const int before = view.currentIndex().row();
    const std::string detail = lab.text("methodDetail");
    lab.key(Qt::Key_Down);
    EXPECT_EQ(view.currentIndex().row(), before + 1);
    EXPECT_NE(lab.text("methodDetail"), detail);
    EXPECT_TRUE(lab.screenIsFresh());
}

TEST(TableModels, TheTruthTableCanBeReadAndFed) {
    Driver lab;
    lab.openPage("gates");
    checkedModel(lab, "gateTable");
    lab.click("gate-or");
    EXPECT_EQ(asScreenReaderSees(lab, "gateTable").cellAt(1, 3)->text(QAccessible::Name), "▲ 1");
    lab.find("gateTable").setFocus();
    lab.key(Qt::Key_Up);
    EXPECT_EQ(lab.window.lab().gates.value().input, 2);
    EXPECT_TRUE(lab.screenIsFresh());
}

}  // namespace
}  // namespace plab
