#include "ui/import/table_import.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressBar>

#include "core/table/export.h"
#include "ui/import/import_dialog.h"
#include "ui/io/files.h"
#include "ui/theme.h"
#include "ui/widgets/parts.h"

namespace plab {

TableImport::TableImport(Training& training, QWidget* window)
    : QObject(window), training_(training), window_(window) {
    for (Job* job : {&reading_, &writing_})
        connect(job, &Job::failed, &training.workspace(), &Workspace::notice);
}

QFileDialog* TableImport::fileDialog(const QString& title, const QStringList& filters) {
    auto* dialog = new QFileDialog(window_, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

void TableImport::chooseFile() {
    QFileDialog* dialog = fileDialog(
        tr("Open a table"), {tr("Tables") + " (*.csv *.tsv *.txt *.dat *.data *.xlsx *.xls *.ods)",
                             tr("All files") + " (*)"});
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &TableImport::openFile);
    dialog->open();
}

void TableImport::openFile(const QString& path) {
    read(QFileInfo(path).fileName(),
         [path](const Progress& progress) { return readFile(path, progress); });
}

void TableImport::paste() {
    const QMimeData* copied = QApplication::clipboard()->mimeData();
    if (const QUrl url = copied ? copied->urls().value(0) : QUrl(); url.isLocalFile())
        return openFile(url.toLocalFile());
    const QString text = QApplication::clipboard()->text();
    if (text.isEmpty()) {
        emit training_.workspace().notice(
            tr("There is nothing to paste. Copy the cells of a table first."));
        return;
    }
    read(tr("Pasted table"), [text](const Progress& /*progress*/) {
        std::string bytes = text.toStdString();
        if (std::ssize(bytes) > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
        return bytes;
    });
}

void TableImport::read(const QString& title, std::function<std::string(const Progress&)> bytes) {
    reading_.start<Preview>(
        [title, bytes = std::move(bytes)](const Progress& progress, const Publish<Preview>&) {
            Preview preview = completed(
                {title.toStdString(), std::make_shared<std::string>(bytes(progress))}, progress);
            // With no table, only another encoding is worth a dialog.
            if (preview.fault && !preview.table && preview.fault->code != FaultCode::WrongEncoding)
                throw Fault(*preview.fault);
            return preview;
        },
        [this](const Preview& preview) { offer(preview); });
    watch(reading_, tr("Reading the table…"));
}

void TableImport::offer(const Preview& preview) {
    auto* dialog = new ImportDialog(preview, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        training_.open(defaultExperiment(dialog->dataset()));
        emit imported();
    });
    dialog->open();
}

void TableImport::exportCsv() {
    QFileDialog* dialog = fileDialog(tr("Export the data"), {tr("CSV tables") + " (*.csv)"});
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile("data.csv");
    connect(dialog, &QFileDialog::fileSelected, this, &TableImport::exportTo);
    dialog->open();
}

void TableImport::exportTo(const QString& path) {
    writing_.start<QString>(
        [path, rows = training_.experiment().data](const Progress& progress,
                                                   const Publish<QString>&) {
            writeFile(path, [&](const WriteBytes& write) {
                Count lines = 0;
                writeCsv(*rows, [&](std::string_view piece) {
                    lines += std::ranges::count(piece, '\n');
                    progress.report(lines / (rows->size() + 1.0));
                    write(piece);
                });
            });
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) {
            emit training_.workspace().notice(tr("The data is saved as %1.").arg(name));
        });
    watch(writing_, tr("Saving the table…"));
}

void TableImport::watch(Job& job, const QString& doing) {
    auto* dialog = new QDialog(window_);
    dialog->setObjectName("tableProgress");
    dialog->setWindowTitle(doing);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMinimumWidth(em(22));
    QPushButton* cancel = button("cancelTable", tr("Cancel"), {}, [dialog] { dialog->reject(); });
    column({label(doing), bar, boxed(row({nullptr, cancel}))}, dialog)
        ->setContentsMargins(QMargins(1, 1, 1, 1) * em(1));
    connect(&job, &Job::progressed, bar, [bar](double share) { bar->setValue(100 * share); });
    connect(dialog, &QDialog::rejected, &job, &Job::cancel);
    connect(&job, &Job::busyChanged, dialog, [dialog] {
        dialog->hide();
        dialog->deleteLater();
    });
    // Most tables are done before a dialog could be read.
    constexpr int patience = 250;
    QTimer::singleShot(patience, dialog, [dialog, &job] {
        if (job.busy()) dialog->open();
    });
}

}  // namespace plab
