#pragma once

#include <QKeySequence>

#include "ui/shell/commands.h"

namespace plab {

/// A window's keys, and the sheet that lists them. They are window shortcuts, so they work wherever
/// the focus is, except that a field being typed in keeps its own.
class Keys : public QObject {
    Q_OBJECT

public:
    explicit Keys(Commands& commands);

    void showSheet();

private:
    void addStepping();
    void addPresenting();
    void addWork();
    /// An empty description joins the keys to the line before.
    void add(const QList<QKeySequence>& keys, const QString& description,
             const std::function<void()>& action);
    void addForPlayer(const QList<QKeySequence>& keys, const QString& description,
                      const std::function<void(Player&)>& action);

    Commands& commands_;
    /// The keys as text, and what they do.
    QList<std::pair<QString, QString>> lines_;
    std::vector<std::unique_ptr<QObject>> shortcuts_;
};

}  // namespace plab
