#pragma once

#include <gmock/gmock.h>

#include <ostream>

#include "ui/shell/main_window.h"

class QAbstractButton;

inline void PrintTo(const QString& text, std::ostream* out) {  // NOLINT: GoogleTest's name
    *out << '"' << text.toStdString() << '"';
}

namespace plab {

class PlaneView;

/// Uses a real window as a person would: every event goes in through the window system's side, so
/// focus, shortcuts and hit testing all take part. Time passes only when it is told to.
class Driver {
public:
    explicit Driver(const char* builtIn = "listings-separable", QSize size = {1280, 720},
                    const char* language = "en");
    explicit Driver(const Experiment& experiment, QSize size = {1280, 720},
                    const char* language = "en");

    MainWindow window;
    /// If false, the next event may arrive before the results of the last.
    bool waitsForWorkers = true;

    Training& training() { return window.lab().training; }
    LessonController& lessons() { return window.commands().lessons; }
    Player& player() { return training().player(); }

    /// The visible widget of that type and name. Throws if there is none.
    template <class Widget = QWidget>
    Widget& find(const QString& name = {}) {
        for (Widget* widget : window.findChildren<Widget*>(name.isEmpty() ? QString() : name))
            if (widget->isVisible()) return *widget;
        throw std::runtime_error("No visible widget named " + name.toStdString());
    }
    PlaneView& plane();
    /// The text of a ProseView, label, button or field.
    std::string text(const QString& name);
    std::string notice();

    /// Whether a widget with that name is visible.
    bool shows(const QString& name) const {
        return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
    }

    /// Each of these ends with `settle`, while the driver waits for workers.
    void keys(const QString& text);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void click(const QString& name);
    /// Clicks the tab of the page with that id.
    void openPage(const QString& id);
    void click(QWidget& widget, QPointF at, Qt::KeyboardModifiers modifiers = {});
    void press(QWidget& widget, QPointF at, Qt::KeyboardModifiers modifiers = {});
    void move(QWidget& widget, QPointF to);
    void release(QWidget& widget, QPointF at);
    void drag(QWidget& widget, QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {});
    void wheel(QWidget& widget, QPointF at, int notches);
    /// Clicks a field, replaces its text and presses Enter.
    void type(const QString& field, const QString& text);
    /// Picks an item of a drop-down list.
    void choose(const QString& name, const QString& item);
    /// Opens a menu of the top bar and clicks the item with that text or object name.
    void menu(const QString& name, const QString& item);
    /// Drops a file on the window, or opens a built-in lesson.
    void open(const QString& path);
    void answerFileDialog(const QString& path);
    void pass(double milliseconds);

    static void settle() { MainWindow::settle(); }
    /// The visible widgets that are cut off, overlap a sibling, or cannot show all their text.
    std::vector<std::string> layoutFaults();

    /// Whether painting the window anew would change nothing, as it would after a missed update.
    bool screenIsFresh();

    /// How much of the window the page's main view takes, with its labels.
    double shareOfMainView();

private:
    void afterEvent() const;
    QPoint inWindow(QWidget& widget, QPointF at) const;
};

}  // namespace plab
