#include "ui/widgets/parts.h"

#include <QAction>
#include <QListView>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QWheelEvent>

#include "ui/theme.h"

namespace plab {
namespace {

template <class Layout>
Layout* filled(Layout* layout, std::initializer_list<QWidget*> widgets) {
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget) {
            layout->addWidget(widget);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

/// The style sheet can draw an arrow only from an image file, which would not follow the theme.
class ArrowedComboBox : public QComboBox {
protected:
    void paintEvent(QPaintEvent* event) override {
        QComboBox::paintEvent(event);
        QPainter painter(this);
        paintIcon(painter, Icon::Down,
                  QRectF(width() - em(1.5), (height() - em(1)) / 2.0, em(1), em(1)));
    }
    // The wheel scrolls the panel, and must not change a list that passes under the pointer.
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

}  // namespace

Card::Card(std::initializer_list<QWidget*> contents) : body_(vbox(contents, this)) {
    setObjectName("card");
}

Card* scrollingCard(std::initializer_list<QWidget*> sections) {
    QVBoxLayout* stack = vbox(sections);
    stack->addStretch(1);
    whenThemed(stack, [stack] { stack->setSpacing(em(0.9)); });
    return new Card({scrolling(boxed(stack))});
}

QWidget* scrolling(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->widget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return area;
}

QVBoxLayout* vbox(std::initializer_list<QWidget*> widgets, QWidget* owner) {
    return filled(new QVBoxLayout(owner), widgets);
}

QHBoxLayout* hbox(std::initializer_list<QWidget*> widgets, QWidget* owner) {
    return filled(new QHBoxLayout(owner), widgets);
}

QWidget* boxed(QLayout* layout) {
    auto* box = new QWidget;
    box->setLayout(layout);
    return box;
}

QLabel* textLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* heading(const QString& text) {
    QLabel* heading = textLabel(text);
    heading->setObjectName("heading");
    return heading;
}

QPushButton* button(const char* name, const QString& text, const QString& tip,
                    const std::function<void()>& action) {
    auto* button = new QPushButton(text);
    button->setFont(quickFont(QFont(), text));
    button->setObjectName(name);
    button->setAccessibleName(text.isEmpty() ? tip : text);
    button->setFocusPolicy(Qt::TabFocus);
    // Enter presses it, since Space belongs to the player.
    button->setAutoDefault(true);
    setTip(button, tip);
    if (action) QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

QPushButton* iconButton(const char* name, Icon picture, const QString& tip,
                        const std::function<void()>& action) {
    QPushButton* made = button(name, {}, tip, action);
    made->setIcon(icon(picture));
    return made;
}

QPushButton* actionButton(QAction& action, const QString& text) {
    const QString key = action.shortcut().toString(QKeySequence::NativeText);
    QPushButton* made =
        button("", text, action.text() + " (" + key + ')', [&action] { action.trigger(); });
    made->setObjectName(action.objectName());
    made->setAccessibleName(action.text());
    made->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QPushButton* withLook(const char* look, QPushButton* button) {
    button->setProperty("look", look);
    return button;
}

QComboBox* choice(const char* name, const QString& accessibleName, const QStringList& items,
                  const std::function<void(int)>& chosen) {
    auto* box = new ArrowedComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setFocusPolicy(Qt::TabFocus);
    box->setItemDelegate(new QStyledItemDelegate(box));
    static_cast<QListView*>(box->view())->setUniformItemSizes(true);
    box->setMaxVisibleItems(20);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->addItems(items);
    if (chosen) QObject::connect(box, &QComboBox::activated, box, chosen);
    return box;
}

QCheckBox* checkBox(const char* name, const QString& text, const QString& tip,
                    const std::function<void(bool)>& toggled) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    setTip(box, tip);
    QObject::connect(box, &QCheckBox::clicked, box, toggled);
    return box;
}

QWidget* folded(const char* name, const QString& title, QWidget* contents) {
    QPushButton* toggle = withLook("fold", button(name, title, {}, {}));
    QWidget* box = boxed(vbox({toggle, contents}));
    const auto showState = [toggle, contents] {
        toggle->setIcon(icon(contents->isHidden() ? Icon::Right : Icon::Down));
    };
    contents->hide();
    QObject::connect(toggle, &QPushButton::clicked, contents, [contents, showState] {
        contents->setVisible(contents->isHidden());
        showState();
    });
    showState();
    return box;
}

void setTip(QWidget* widget, const QString& text) {
    widget->setToolTip(text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>");
}

void setShown(QWidget& widget, bool shown) {
    if (!shown || widget.parentWidget()) widget.setVisible(shown);
}

}  // namespace plab
