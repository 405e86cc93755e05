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
