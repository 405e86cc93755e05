#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QLineEdit>
#include <QPointer>
#include <QProgressBar>
#include <QTimer>

#include "ui/refresh.h"
#include "ui/state/job.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
Dialog::Dialog(QWidget& window, const char* name, const QString& title)
    : QDialog(&window), body_(vbox({}, this)) {
    setObjectName(name);
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    body_->setContentsMargins(QMargins(1, 1, 1, 1) * em(1));
    // Without this, some desktops leave the keys with no window at all.
    connect(this, &QDialog::finished, &window, &QWidget::activateWindow);
}

void ask(QWidget& window, const QString& question, const std::vector<Answer>& answers) {
    auto* dialog = new Dialog(window, "question", "Perceptron Lab");
    auto* text = new ProseView("questionText");
    text->setProse({{{plain(question)}}});
    whenThemed(text, [text] { text->setFixedWidth(em(28)); });
    dialog->body().setSizeConstraint(QLayout::SetFixedSize);
    QHBoxLayout* buttons = hbox({nullptr});
    for (const Answer& answer : answers) {
        QPushButton* made = button(answer.name, answer.text, {}, [dialog, action = answer.action] {
            dialog->accept();
            if (action) action();
        });
        buttons->addWidget(&answer == &answers.front() ? withLook(Look::Primary, made) : made);
    }
    dialog->body().addWidget(text);
    dialog->body().addSpacing(em(0.6));
    dialog->body().addLayout(buttons);
    dialog->open();
    dialog->activateWindow();
}

void tell(QWidget& window, const QString& message) {
    ask(window, message, {{"dismiss", QCoreApplication::translate("Dialogs", "Close"), {}}});
}

void showProgress(QWidget& window, Job& job, const QString& doing, bool busyOnly) {
    auto* dialog = new Dialog(window, "progress", doing);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    if (busyOnly) bar->setRange(0, 0);
    bar->setMinimumWidth(em(22));
    dialog->body().addWidget(textLabel(doing));
    dialog->body().addWidget(bar);
    dialog->body().addLayout(
        hbox({nullptr, button("cancelJob", QCoreApplication::translate("Dialogs", "Cancel"), {},
                              [dialog] { dialog->reject(); })}));
    QObject::connect(&job, &Job::progressed, bar,
                     [bar](double share) { bar->setValue(qRound(100 * share)); });
    QObject::connect(dialog, &QDialog::rejected, &job, &Job::cancel);
    QObject::connect(&job, &Job::busyChanged, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    // Most jobs are done before a dialog could be read.
    constexpr int deadline = 250;
    QTimer::singleShot(deadline, dialog, [dialog, &job] {
        if (job.busy()) dialog->open();
    });
}

void finishTyping() {
    const QPointer field = qobject_cast<QLineEdit*>(QApplication::focusWidget());
    if (!field) return;
    // Fields and table cells commit their text as they lose the focus.
    field->clearFocus();
    if (field && field->isVisible()) field->setFocus();
}

}  // namespace plab
