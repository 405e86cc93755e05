#include "ui/widgets/notice.h"

#include <QPainter>

#include "ui/refresh.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

Notice::Notice(QWidget* window) : QWidget(window), label_(textLabel({})) {
    setObjectName("notice");
    label_->setWordWrap(true);
    hbox({label_}, this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
    label_->setForegroundRole(QPalette::ToolTipText);
    whenThemed(this, [this] {
        setContentsMargins(em(0.9), em(0.6), em(0.9), em(0.6));
        if (!isHidden()) say(label_->text());
    });
}

void Notice::say(const QString& message) {
    label_->setText(message);
    ensurePolished();
    const int widest = std::min(em(44), parentWidget()->width() - em(4));
    const int wide =
        std::min(widest, QFontMetrics(textFont()).horizontalAdvance(message) + em(2.4));
    const int high = heightForWidth(wide);
    // The top has the caption and the plot's key, and the bottom of a working window has buttons.
    const int top = parentWidget()->height() - high - em(theme().presenting ? 0.5 : 5.2);
    setGeometry((parentWidget()->width() - wide) / 2, top, wide, high);
    raise();
    show();
    constexpr int millisecondsPerLetter = 70;
    timer_.start(2000 + millisecondsPerLetter * static_cast<int>(message.size()));
}

QString Notice::text() const {
    return isHidden() ? QString() : label_->text();
}

void Notice::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect(), colours().text, colours().text);
}

void Notice::mousePressEvent(QMouseEvent* /*event*/) {
    hide();
}

}  // namespace plab
