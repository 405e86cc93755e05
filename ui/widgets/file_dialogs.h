#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace plab {

using PathChosen = std::function<void(const QString& path)>;

/// From now on no dialog proposes this table's name, or lets it be replaced without a warning.
void noteSourceTable(const QString& path);

/// The file keeps the ending of `suggestion`. A suggestion without a folder gets a number if its
/// name is taken. A pipe or a device is refused, since writing to one could wait for ever.
void askWhereToSave(QWidget& window, const QString& title, const QString& suggestion,
                    const PathChosen& chosen);
void askWhatToOpen(QWidget& window, const QString& title, const PathChosen& chosen);

}  // namespace plab
