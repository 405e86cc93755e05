#pragma once

#include <QWidget>

#include "ui/state/data_editor.h"

namespace plab {

/// The names of a table's features and classes, and the width of the picture that its features
/// form.
class NamesPanel : public QWidget {
    Q_OBJECT

public:
    explicit NamesPanel(DataEditor& editor);

private:
    /// `nameIn` gives the name's place, or null if this data has no such name.
    QWidget* nameField(const QString& name, const QString& title,
                       const std::function<std::string*(DataNames&)>& nameIn);
    QWidget* pictureWidthField();

    DataEditor& editor_;
};

}  // namespace plab
