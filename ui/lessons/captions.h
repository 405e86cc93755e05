#pragma once

#include <QStringList>

namespace plab {

class Training;

/// A caption as it is shown: translated if it is one of the built-in lessons', and with each
/// "{figure}" replaced by its value in the live run. Without a run the names stay as they are.
QString captionText(const QString& caption, const Training* training);

/// Each "{figure}", and what it stands for.
QList<std::pair<QString, QString>> figureTitles();

}  // namespace plab
