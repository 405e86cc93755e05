#pragma once

#include <QKeySequence>
#include <QObject>
#include <functional>

class QWidget;

namespace plab {

class Page;
class Player;

/// A window's keys, and the sheet that lists them. They are window shortcuts, so they work wherever
/// the focus is, except that a field being typed in keeps its own.
class Keys : public QObject {
    Q_OBJECT

public:
    Keys(QWidget* window, std::function<Page*()> currentPage);

    /// An empty description joins the keys to the line before.
    void add(const QList<QKeySequence>& keys, const QString& description,
             const std::function<void()>& action);
    void showSheet();

private:
    void addForPlayer(const QList<QKeySequence>& keys, const QString& description,
                      const std::function<void(Player&)>& action);

    QWidget* window_;
    std::function<Page*()> currentPage_;
    /// The keys as text, and what they do.
    QList<std::pair<QString, QString>> lines_;
};

}  // namespace plab
