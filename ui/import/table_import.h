#pragma once

#include "ui/state/training.h"

namespace plab {

struct Preview;

/// Takes tables into and out of a Training. Every call returns at once. Nothing changes until the
/// user accepts the preview, which is one undo step; a failure arrives as the workspace's notice.
class TableImport : public QObject {
    Q_OBJECT

public:
    /// `window` owns it and its dialogs.
    TableImport(Training& training, QWidget* window);

    void openFile(const QString& path);
    /// Cells copied from a spreadsheet, or a copied file.
    void paste();
    /// Shows the preview again for the data on show, to change its features, label or classes.
    void chooseColumns(bool pair);
    /// Shows a table that has been read already, or could not be, for the user to choose from.
    void showPreview(const Preview& preview);
    /// Reads test rows by the same choices as the data on show.
    void openTestFile(const QString& path);
    /// Asks where to save the data.
    void exportCsv();
    void exportTo(const QString& path);

signals:
    /// The user accepted a table, and it is now the Training's data.
    void imported();

private:
    void read(const QString& title, std::function<std::string(const Progress&)> bytes);
    void offer(const Preview& preview);

    Training& training_;
    QWidget* window_;
    Job reading_;
    Job writing_;
};

}  // namespace plab
