#pragma once

// The small pieces that every page is put together from.

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QWidget>
#include <functional>

#include "ui/style.h"
#include "ui/widgets/icons.h"

namespace plab {

/// A white panel that stacks its contents.
class Card : public QWidget {
public:
    explicit Card(std::initializer_list<QWidget*> contents = {});

    QVBoxLayout& body() { return *body_; }

protected:
    /// Above and below the contents, in text heights.
    void setPadding(double padding);
    void paintEvent(QPaintEvent* event) override;

private:
    QVBoxLayout* body_;
};

/// Scrolls up and down when it is too low for its contents.
QWidget* scrolling(QWidget* contents);
/// A card whose contents scroll when the window is too low for them.
Card* scrollingCard(std::initializer_list<QWidget*> sections);

/// Layouts with no margins of their own. A null widget is a stretch.
QVBoxLayout* vbox(std::initializer_list<QWidget*> widgets = {}, QWidget* owner = nullptr);
QHBoxLayout* hbox(std::initializer_list<QWidget*> widgets = {}, QWidget* owner = nullptr);
/// The widget takes that many shares of the spare room in its row or column. Returns the widget.
QWidget* stretched(QWidget* widget, int share = 1);
QWidget* boxed(QLayout* layout);

/// Always plain text, whatever it is given.
QLabel* textLabel(const QString& text);
QLabel* heading(const QString& text);

/// `name` is its object name. Clicking leaves the keyboard with the window.
QPushButton* button(const char* name, const QString& text, const QString& tip,
                    const std::function<void()>& action);
QPushButton* iconButton(const char* name, Icon picture, const QString& tip,
                        const std::function<void()>& action);
QString keyText(const QKeySequence& key);
/// What the action does, and its key.
QString tipOf(const QAction& action);
/// A button for a command that has a key. Its name, tip and enabled state are the action's.
QPushButton* actionButton(QAction& action, const QString& text);
QPushButton* withLook(Look look, QPushButton* button);

QComboBox* choice(const char* name, const QString& accessibleName, const QStringList& items,
                  const std::function<void(int)>& chosen);

QCheckBox* checkBox(const char* name, const QString& text, const QString& tip,
                    const std::function<void(bool)>& toggled);

/// Contents that stay folded away under a title until it is clicked, and are made only then.
QWidget* folded(const char* name, const QString& title, const std::function<QWidget*()>& make);

/// Like `setVisible`, but a widget that has no parent yet does not open as a window.
void setShown(QWidget& widget, bool shown);

/// A tooltip is always read as markup, so the text is escaped.
void setTip(QWidget* widget, const QString& text);

/// A row of buttons of which one is chosen. They are named `name` + their index.
class Segments : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& name, const QStringList& texts, const QStringList& tips = {},
             Look look = Look::Plain);

    void setCurrent(int index);

signals:
    /// By the user.
    void chosen(int index);

private:
    QButtonGroup group_;
};

}  // namespace plab
