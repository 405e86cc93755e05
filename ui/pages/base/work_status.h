#pragma once

#include <QTimer>

#include "ui/pages/base/topic.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace plab {

/// The progress of a topic's slow work, with a way to cancel it. It shows only while there is some.
class WorkStatus : public QWidget {
    Q_OBJECT

public:
    WorkStatus();

    /// Null for a topic that has no such work.
    void follow(AnalysisTopic* topic);

private:
    void refresh();

    AnalysisTopic* topic_ = nullptr;
    /// Owns the connections to the topic's jobs.
    std::unique_ptr<QObject> listener_;
    QLabel* doing_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QPushButton* resume_;
    /// Work that ends within a blink shows no progress bar, which would only flicker.
    QTimer blink_;
    bool slow_ = false;
    const AnyComputation* working_ = nullptr;
};

}  // namespace plab
