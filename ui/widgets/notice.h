#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;

namespace plab {

/// A message that floats over the top of the window for a while. It never blocks a lecture as a
/// dialog would. A click dismisses it.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* window);

    void say(const QString& message);
    /// Empty while hidden.
    QString text() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QLabel* label_;
    QTimer timer_{this};
};

}  // namespace plab
