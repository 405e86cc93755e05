#pragma once

#include "ui/lessons/lesson_controller.h"

class QLabel;

namespace plab {

class ProseView;

/// The current scene's caption, above the page. It shows only within a lesson.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    LessonBar(Lab& lab, LessonController& lessons, PageStack& pages);

private:
    void refresh();

    LessonController& lessons_;
    PageStack& pages_;
    ProseView* caption_;
    QLabel* place_;
};

}  // namespace plab
