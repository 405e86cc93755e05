#include "tests/ui/driver.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QTest>

#include "core/data/built_in.h"
#include "ui/pages/pages.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

bool showsAllItsText(const QWidget* widget) {
    if (const auto* prose = qobject_cast<const ProseView*>(widget)) return prose->fits();
    if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->wordWrap())
        return label->heightForWidth(label->width()) <= label->height();
    // A title that was shortened to fit keeps its whole text as a tip.
    if (qobject_cast<const QLabel*>(widget) && !widget->toolTip().isEmpty()) return false;
    const bool hasText = qobject_cast<const QLabel*>(widget) ||
                         qobject_cast<const QPushButton*>(widget) ||
                         qobject_cast<const QCheckBox*>(widget);
    return !hasText || widget->size().expandedTo(widget->sizeHint()) == widget->size();
}

bool isInLayout(QWidget* widget) {
    return widget->parentWidget()->layout() && !qobject_cast<Notice*>(widget) &&
           !widget->isWindow();
}

}  // namespace

Driver::Driver(const char* builtIn, QSize size, const char* language)
    : Driver(defaultExperiment(builtInData(builtIn)), size, language) {}

Driver::Driver(const Experiment& experiment, QSize size, const char* language)
    : window(experiment, language) {
    window.lab().workspace.clock().useManualTime();
    window.lab().workspace.random().seed(1);
    window.resize(size);
    window.show();
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    settle();
}

PlaneView& Driver::plane() {
    return find<PlaneView>();
}

std::string Driver::text(const QString& name) {
    QWidget& widget = find(name);
    const auto* prose = qobject_cast<ProseView*>(&widget);
    return (prose ? prose->text() : widget.property("text").toString()).toStdString();
}

std::string Driver::notice() {
    return window.findChild<Notice*>()->text().toStdString();
}

void Driver::afterEvent() const {
    if (waitsForWorkers) return settle();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::keys(const QString& text) {
    for (const char letter : text.toStdString()) QTest::keyClick(window.windowHandle(), letter);
    afterEvent();
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window.windowHandle(), key, modifiers);
    afterEvent();
}

void Driver::click(const QString& name) {
    QWidget& widget = find(name);
    for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&widget);
    // A check box takes clicks only on its box and its text.
    const bool onTheLeft = qobject_cast<QCheckBox*>(&widget) != nullptr;
    click(widget, QPointF(onTheLeft ? 8 : widget.width() / 2.0, widget.height() / 2.0));
}

void Driver::openPage(const QString& id) {
    const std::vector<PageKind> kinds = pageKinds();
    click("page" + QString::number(std::ranges::find(kinds, id, &PageKind::id) - kinds.begin()));
}

void Driver::click(QWidget& widget, QPointF at, Qt::KeyboardModifiers modifiers) {
    QTest::mouseClick(widget.window()->windowHandle(), Qt::LeftButton, modifiers,
                      inWindow(widget, at));
    afterEvent();
}

void Driver::press(QWidget& widget, QPointF at, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget.window()->windowHandle(), Qt::LeftButton, modifiers,
                      inWindow(widget, at));
    afterEvent();
}

void Driver::move(QWidget& widget, QPointF to) {
    QTest::mouseMove(widget.window()->windowHandle(), inWindow(widget, to));
    afterEvent();
}

void Driver::release(QWidget& widget, QPointF at) {
    QTest::mouseRelease(widget.window()->windowHandle(), Qt::LeftButton, {}, inWindow(widget, at));
    afterEvent();
}

void Driver::drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers) {
    press(widget, from, modifiers);
    for (const double share : {0.3, 0.7, 1.0}) move(widget, from + (to - from) * share);
    release(widget, to);
}

void Driver::wheel(QWidget& widget, QPointF at, int notches) {
    QWheelEvent event(at, widget.mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    // Qt passes an unwanted wheel event on to the parent only if it came from the system.
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&widget, &event);
    afterEvent();
}

void Driver::type(const QString& field, const QString& text) {
    click(field);
    QWindow* target = find(field).window()->windowHandle();
    QTest::keyClick(target, Qt::Key_A, Qt::ControlModifier);
    for (const char letter : text.toStdString()) QTest::keyClick(target, letter);
    QTest::keyClick(target, Qt::Key_Return);
    afterEvent();
}

void Driver::choose(const QString& name, const QString& item) {
    auto& box = find<QComboBox>(name);
    const int index = box.findText(item);
    ASSERT_GE(index, 0) << item.toStdString();
    click(name);
    QTest::keyClick(box.view(), Qt::Key_Home);
    while (box.view()->currentIndex().row() < index) QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    box.window()->activateWindow();
    afterEvent();
}

void Driver::menu(const QString& name, const QString& item) {
    click(name);
    auto& opened = find<QMenu>();
    for (QAction* action : opened.actions())
        if (action->text() == item || action->objectName() == item)
            return click(opened, opened.actionGeometry(action).center());
    FAIL() << "No menu item " << item.toStdString();
}

void Driver::open(const QString& path) {
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(QPoint(10, 10), Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({10, 10}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    afterEvent();
}

void Driver::answerFileDialog(const QString& path) {
    auto& name = find<QLineEdit>("fileNameEdit");
    name.setText(path);
    QTest::keyClick(&name, Qt::Key_Return);
    afterEvent();
    window.activateWindow();
    afterEvent();
}

bool Driver::screenIsFresh() {
    const auto onScreen = [this] { return window.screen()->grabWindow(window.winId()).toImage(); };
    // A notice goes by the real clock, and could go between the two pictures.
    const QSignalBlocker stays(window.findChild<Notice*>()->findChild<QTimer*>());
    settle();
    const QImage before = onScreen();
    window.update();
    settle();
    return !before.isNull() && onScreen() == before;
}

double Driver::shareOfMainView() {
    for (const QWidget* widget : window.findChildren<QWidget*>())
        if (widget->isVisible() && widget->property("mainView").toBool())
            return 1.0 * widget->width() * widget->height() / window.width() / window.height();
    return 0;
}

void Driver::pass(double milliseconds) {
    emit window.lab().workspace.clock().ticked(milliseconds);
    afterEvent();
}

std::vector<std::string> Driver::layoutFaults() {
    std::vector<std::string> faults;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || !isInLayout(widget)) continue;
        const std::string name =
            widget->metaObject()->className() +
            (' ' + widget->objectName() + ' ' + widget->property("text").toString()).toStdString();
        if (!showsAllItsText(widget)) faults.push_back(name + " cuts its text");
        if (!widget->parentWidget()->rect().contains(widget->geometry()) &&
            !widget->size().isEmpty())
            faults.push_back(name + " sticks out at " +
                             QDebug::toString(widget->geometry()).toStdString() + " of " +
                             QDebug::toString(widget->parentWidget()->size()).toStdString());
        for (QWidget* other :
             widget->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
            if (other < widget && other->isVisible() && isInLayout(other) &&
                other->geometry().intersects(widget->geometry()))
                faults.push_back(name + " overlaps " + other->objectName().toStdString());
    }
    return faults;
}

QPoint Driver::inWindow(QWidget& widget, QPointF at) const {
    return widget.mapTo(widget.window(), at.toPoint());
}

}  // namespace plab
