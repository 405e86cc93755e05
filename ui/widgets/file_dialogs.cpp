#include "ui/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <algorithm>

#include "ui/io/files.h"
#include "ui/theme.h"
#include "ui/widgets/dialogs.h"

namespace plab {
namespace {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

QStringList sourceTables;

bool isSourceTable(const QString& path) {
    return std::ranges::any_of(sourceTables, [file = QFileInfo(path)](const QString& table) {
        return file.exists() && QFileInfo(table) == file;
    });
}

/// The suggestion, or else the first of "name-2.csv", "name-3.csv" and so on that is free.
QString unusedFileName(const QDir& folder, const QFileInfo& suggestion) {
    QStringList sourceNames;
    for (const QString& table : sourceTables) sourceNames << QFileInfo(table).fileName();
    QString name = suggestion.fileName();
    for (int number = 2; folder.exists(name) || sourceNames.contains(name, Qt::CaseInsensitive);
         ++number)
        name = suggestion.completeBaseName() + '-' + QString::number(number) + '.' +
               suggestion.suffix();
    return name;
}

void openFileDialog(QFileDialog* dialog, const PathChosen& chosen) {
    dialog->setObjectName("fileDialog");
    dialog->resize(em(56), em(34));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), chosen,
                     Qt::QueuedConnection);
    dialog->open();
}

}  // namespace

void noteSourceTable(const QString& path) {
    if (QFileInfo::exists(path)) sourceTables << QFileInfo(path).absoluteFilePath();
}

void askWhereToSave(QWidget& window, const QString& title, const QString& suggestion,
                    const PathChosen& chosen) {
    const QFileInfo suggested(suggestion);
    const QString ending = suggested.suffix();
    auto* dialog = new QFileDialog(&window, title, {}, "*." + ending);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    // The question is asked below, where the file's full name is known.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(suggested.isAbsolute() ? suggestion
                                              : unusedFileName(dialog->directory(), suggested));
    openFileDialog(dialog, [&window, title, suggestion, ending, chosen](const QString& typed) {
        // The dialog takes the "2" of "week 1.2" for an ending, and adds none.
        const bool complete = QFileInfo(typed).suffix().compare(ending, Qt::CaseInsensitive) == 0;
        const QString path = complete ? typed : typed + '.' + ending;
        const QString name = QFileInfo(path).fileName();
        if (!QFileInfo::exists(path)) return chosen(path);
        if (isPipeOrDevice(path))
            return tell(window, FileDialogs::tr(
                                    "“%1” is a pipe or a device, not a file. Nothing was saved.")
                                    .arg(name));
        const QString question =
            isSourceTable(path)
                ? FileDialogs::tr(
                      "“%1” is a table that you opened. Replacing it loses all that it holds now.")
                : FileDialogs::tr("“%1” already exists.");
        ask(window, question.arg(name),
            {{"chooseAnotherName", FileDialogs::tr("Choose another name…"),
              [&window, title, suggestion, chosen] {
                  askWhereToSave(window, title, suggestion, chosen);
              }},
             {"replaceFile", FileDialogs::tr("Replace it"), [chosen, path] { chosen(path); }},
             {"keepFile", FileDialogs::tr("Cancel"), {}}});
    });
}

void askWhatToOpen(QWidget& window, const QString& title, const PathChosen& chosen) {
    auto* dialog = new QFileDialog(&window, title);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(dialog, chosen);
}

}  // namespace plab
