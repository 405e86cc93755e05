#include "ui/widgets/parts.h"

#include <QAction>
#include <QCoreApplication>
#include <QListView>
#include <QPaintEvent>
#include <QScrollArea>
#include <QWheelEvent>

#include "ui/refresh.h"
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

class ArrowedComboBox : public QComboBox {
public:
    // Asking for the list's view makes it, which is slow, so that waits until it is needed.
    void showPopup() override {
        static_cast<QListView*>(view())->setUniformItemSizes(true);
        QComboBox::showPopup();
    }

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
    setPadding(0.7);
}

void Card::setPadding(double padding) {
    whenThemed(this, [this, padding] {
        // A slide has no panels, only their contents.
        setContentsMargins(theme().presenting
                               ? QMargins(em(0.3), 0, em(0.3), 0)
                               : QMargins(em(0.7), em(padding), em(0.7), em(padding)) + 1);
    });
}

void Card::paintEvent(QPaintEvent* event) {
    if (colours().card == backdrop()) return;
    QPainter painter(this);
    // Smoothing the edge is slow, and most changes lie inside it.
    if (contentsRect().contains(event->rect()))
        return painter.fillRect(event->rect(), colours().card);
    paintPanel(painter, rect(), colours().card, colours().border);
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
    area->setFrameShape(QFrame::NoFrame);
    for (QWidget* layer : {area->viewport(), contents}) layer->setAutoFillBackground(false);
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

QWidget* stretched(QWidget* widget, int share) {
    QSizePolicy policy = widget->sizePolicy();
    policy.setHorizontalStretch(share);
    policy.setVerticalStretch(share);
    widget->setSizePolicy(policy);
    return widget;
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
    QFont bold;
    bold.setWeight(QFont::DemiBold);
    heading->setFont(bold);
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

QString keyText(const QKeySequence& key) {
    return key.toString()
        .replace("Right", "→")
        .replace("Left", "←")
        .replace("+Up", "+↑")
        .replace("+Down", "+↓")
        .replace("Space", QCoreApplication::translate("Keys", "Space"));
}

QString tipOf(const QAction& action) {
    return action.text() + " (" + keyText(action.shortcut()) + ')';
}

QPushButton* actionButton(QAction& action, const QString& text) {
    QPushButton* made = button("", text, tipOf(action), [&action] { action.trigger(); });
    made->setObjectName(action.objectName());
    made->setAccessibleName(action.text());
    made->setEnabled(action.isEnabled());
    QObject::connect(&action, &QAction::enabledChanged, made, &QWidget::setEnabled);
    return made;
}

QPushButton* withLook(Look look, QPushButton* button) {
    button->setProperty("look", std::to_underlying(look));
    return button;
}

QComboBox* choice(const char* name, const QString& accessibleName, const QStringList& items,
                  const std::function<void(int)>& chosen) {
    auto* box = new ArrowedComboBox;
    box->setObjectName(name);
    box->setAccessibleName(accessibleName);
    box->setFocusPolicy(Qt::TabFocus);
    box->setMaxVisibleItems(20);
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

QWidget* folded(const char* name, const QString& title, const std::function<QWidget*()>& make) {
    QPushButton* toggle = withLook(Look::Fold, button(name, title, {}, {}));
    toggle->setIcon(icon(Icon::Right));
    QVBoxLayout* stack = vbox({toggle});
    QObject::connect(toggle, &QPushButton::clicked, stack, [toggle, stack, make] {
        const bool opens = stack->count() == 1 || stack->itemAt(1)->widget()->isHidden();
        if (stack->count() == 1) stack->addWidget(make());
        stack->itemAt(1)->widget()->setVisible(opens);
        toggle->setIcon(icon(opens ? Icon::Down : Icon::Right));
    });
    return boxed(stack);
}

void setTip(QWidget* widget, const QString& text) {
    widget->setToolTip(text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>");
}

void setShown(QWidget& widget, bool shown) {
    if (!shown || widget.parentWidget()) widget.setVisible(shown);
}

Segments::Segments(const QString& name, const QStringList& texts, const QStringList& tips,
                   Look look) {
    setObjectName(name);
    QHBoxLayout* buttons = hbox({}, this);
    buttons->setSpacing(2);
    for (int index = 0; index < texts.size(); ++index) {
        QPushButton* segment = withLook(look, button("", texts[index], tips.value(index), {}));
        segment->setObjectName(name + QString::number(index));
        segment->setCheckable(true);
        group_.addButton(segment, index);
        buttons->addWidget(segment);
    }
    setCurrent(0);
    connect(&group_, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index) {
    group_.button(index)->setChecked(true);
}

}  // namespace plab
