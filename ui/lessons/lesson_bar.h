#pragma once

#include "ui/lessons/guide.h"

namespace plab {

class ProseView;

/// The current scene's caption, above the page. It shows only within a lesson.
class LessonBar : public QWidget {
    Q_OBJECT

public:
    LessonBar(Guide& guide, PageStack& pages);

private:
    void follow();
    void refresh();

    Guide& guide_;
    PageStack& pages_;
    ProseView* caption_;
    class QLabel* place_;
    QMetaObject::Connection toRun_;
};

}  // namespace plab
