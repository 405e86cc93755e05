#pragma once

#include <QWidget>

#include "ui/pages/pages.h"

namespace plab {

/// Shows one page at a time, and makes each when it is first needed.
class PageStack : public QWidget {
    Q_OBJECT

public:
    explicit PageStack(Lab& lab);

    Page& current() const { return *current_; }
    /// The run that the page on show is about: its own, or else the Train page's.
    Training& training() const {
        return current_->training() ? *current_->training() : lab_.training;
    }
    const QString& currentId() const { return currentId_; }
    void open(const QString& id);
    /// Does the slow part of opening a page, and leaves it hidden.
    void prepare(const QString& id);
    /// Makes the pages anew, as a change of language needs. Their state is the lab's, and stays.
    void rebuild();

signals:
    void pageChanged();

private:
    Page& pageWith(const QString& id);

    Lab& lab_;
    Page* current_ = nullptr;
    QString currentId_;
};

}  // namespace plab
