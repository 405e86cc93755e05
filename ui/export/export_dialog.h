#pragma once

#include "ui/export/picture.h"
#include "ui/pages/base/page.h"
#include "ui/state/workspace.h"
#include "ui/widgets/dialogs.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace plab {

/// Exports any plot of a page, or the whole window, as a picture or as a gif of the run.
class ExportDialog : public Dialog {
    Q_OBJECT

public:
    ExportDialog(QWidget& window, Page& page, Workspace& workspace);

private:
    /// Nothing, and a message, if the size is unusable.
    std::optional<Picture> picture(bool titled);
    void copy();
    void save();
    void write(const Picture& chosen, const QString& path);
    void inExportTheme(const std::function<void()>& work);
    void attempt(const QString& success, const std::function<void()>& work);
    void saveGif(const Picture& chosen, const QString& path);

    QWidget& window_;
    Page& page_;
    Workspace& workspace_;
    QList<Plot*> plots_;
    QComboBox* subject_;
    QComboBox* format_;
    QLineEdit* size_;
    QCheckBox* keepDark_;
};

/// The first line of what the page would copy, such as "Epoch 2 · correction 74 of 104".
QString momentTitle(const Page& page);

}  // namespace plab
