#include "ui/import/table_import.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>
#include <QMimeData>

#include "core/table/data_table.h"
#include "core/table/export.h"
#include "core/table/test_table.h"
#include "ui/import/import_dialog.h"
#include "ui/io/files.h"
#include "ui/state/data_list.h"
#include "ui/text/data_words.h"
#include "ui/text/fault_text.h"
#include "ui/text/numbers.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {

TableImport::TableImport(Training& training, QWidget* window)
    : QObject(window), training_(training), window_(window) {
    for (Job* job : {&reading_, &writing_})
        connect(job, &Job::failed, &training.workspace(), &Workspace::notice);
}

void TableImport::openFile(const QString& path) {
    noteSourceTable(path);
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
            // With no table, only another encoding or sheet is worth a dialog.
            if (preview.fault && !preview.table &&
                preview.fault->code != FaultCode::WrongEncoding && preview.sheets.size() < 2)
                throw Fault(*preview.fault);
            return preview;
        },
        [this](const Preview& preview) { offer(preview); });
    showProgress(*window_, reading_, tr("Reading the table…"));
}

void TableImport::offer(const Preview& preview) {
    auto* dialog = new ImportDialog(preview, window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const Preview& chosen = dialog->preview();
        training_.open(chosen.experiment());
        emit imported();
        if (chosen.testFault)
            emit training_.workspace().notice(
                tr("The test rows are off. %1").arg(withoutOptions(faultText(*chosen.testFault))));
    });
    dialog->open();
}

void TableImport::showPreview(const Preview& preview) {
    reading_.start<Preview>(
        [preview](const Progress& progress, const Publish<Preview>&) {
            return completed(preview, progress);
        },
        [this](const Preview& done) { offer(done); });
}

void TableImport::chooseColumns(bool pair) {
    reading_.start<Preview>(
        [pair, shown = training_.experiment(),
         title = DataWords(*training_.experiment().data).title()](const Progress& progress,
                                                                  const Publish<Preview>&) {
            const Origin origin = tableOf(*shown.data, progress).origin;
            if (!origin.table) throw Fault(FaultCode::NoRows);
            Preview preview{.title = title.toStdString(),
                            .table = origin.table,
                            .choice = requestFor(origin.choice),
                            .wantsPair = pair || shown.data->features() == 2,
                            .featuresPicked = true,
                            .chosenBefore = shown.data,
                            .origin = origin,
                            .testBefore = shown.settings.test,
                            .shuffle = shown.settings.shuffleSeed.has_value()};
            if (shown.settings.map == FeatureMap::Standardised) preview.standardise = true;
            return completed(std::move(preview), progress);
        },
        [this](const Preview& preview) { offer(preview); });
    showProgress(*window_, reading_, tr("Reading the table…"));
}

void TableImport::openTestFile(const QString& path) {
    noteSourceTable(path);
    const DataPtr trained = training_.experiment().data;
    reading_.start<Imported>(
        [path, trained](const Progress& progress, const Publish<Imported>&) {
            const auto table = std::make_shared<Table>(readFile(path, progress),
                                                       choiceOf(*trained).encoding, progress);
            return importTestTable(*table, QFileInfo(path).fileName().toStdString(), *trained,
                                   progress);
        },
        [this, trained](const Imported& test) {
            if (training_.experiment().data != trained) return;
            training_.editSettings(tr("change of the test rows"), [&](Settings& settings) {
                settings.test = {.data = test.data};
            });
            if (const Count leftOut =
                    std::ssize(test.skippedLines) + std::ssize(test.otherClassLines))
                emit training_.workspace().notice(
                    tr("Test rows left out for a missing value or another class: %1")
                        .arg(countText(leftOut)));
        });
    showProgress(*window_, reading_, tr("Reading the table…"));
}

void TableImport::exportCsv() {
    // A table's title is the name of its file, even after a lesson has carried it elsewhere.
    const auto title = QString::fromStdString(training_.experiment().data->names().title);
    const bool taken = title.compare("data.csv", Qt::CaseInsensitive) == 0;
    askWhereToSave(*window_, tr("Export the data"), taken ? "data-2.csv" : "data.csv",
                   [this](const QString& path) { exportTo(path); });
}

void TableImport::exportTo(const QString& path) {
    writing_.start<QString>(
        [path, rows = training_.experiment().data](const Progress& progress,
                                                   const Publish<QString>&) {
            writeLines(path, rows->size() + 1, progress,
                       [&](const WriteBytes& write) { writeCsv(*rows, write); });
            return QFileInfo(path).fileName();
        },
        [this](const QString& name) {
            emit training_.workspace().notice(tr("The data is saved as %1.").arg(name));
        });
    showProgress(*window_, writing_, tr("Saving the table…"));
}

}  // namespace plab
