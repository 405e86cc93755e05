#pragma once

// Dialogs return at once and answer through a callback: a nested event loop would let the state
// change under the code that opened it.

#include <QDialog>
#include <functional>

class QVBoxLayout;

namespace plab {

class Job;

/// A dialog in the theme that deletes itself when closed.
class Dialog : public QDialog {
public:
    Dialog(QWidget& window, const char* name, const QString& title);

    QVBoxLayout& body() { return *body_; }

private:
    QVBoxLayout* body_;
};

struct Answer {
    const char* name;
    QString text;
    std::function<void()> action;
};

/// The first answer is the default. Esc gives none.
void ask(QWidget& window, const QString& question, const std::vector<Answer>& answers);
void tell(QWidget& window, const QString& message);

/// Shows a job that has just started, with a way to cancel it, unless it ends within a moment.
/// For a job that reports no progress, the bar only shows that it is busy.
void showProgress(QWidget& window, Job& job, const QString& doing, bool busyOnly = false);

/// Commits the text of a field or cell that is being typed in, so that a command sees it.
void finishTyping();

}  // namespace plab
