#include <QApplication>
#include <cstdlib>
#include <memory>

#include "app/commands.h"
#include "app/window_source.h"
#include "core/data/built_in.h"
#include "ui/import/table_import.h"
#include "ui/text/fault_text.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {
namespace {

/// Qt aborts when it cannot reach a display, and offers no way to ask first. Its message handler
/// is the last code to run before that.
std::unique_ptr<QApplication> startOrExit(int& argc, char** argv, const QString& noDisplay) {
    static QString lastMessage;
    static QString firstReason;
    lastMessage = noDisplay;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
            if (firstReason.isEmpty()) firstReason = text.section('\n', 0, 0).trimmed();
            if (type != QtFatalMsg) return;
            printMessage(lastMessage + " (Qt: " + firstReason + ')');
            std::_Exit(exitFault);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

/// The call's other options wait until the user has chosen from the table.
void offerTable(MainWindow& window, const Preview& preview, const Call& call) {
    const auto applyCall = [&training = window.lab().training, &call] {
        try {
            Source chosen{training.experiment()};
            applyOptions(call, chosen);
            training.edit(chosen.experiment, {});
        } catch (const Fault& fault) {
            emit training.workspace().notice(faultText(fault));
        } catch (const Refused& refusal) {
            emit training.workspace().notice(refusal.message);
        }
    };
    TableImport& tables = window.commands().tables();
    QObject::connect(&tables, &TableImport::imported, &window, applyCall, Qt::SingleShotConnection);
    tables.showPreview(preview);
}

}  // namespace

int windowCommand(char* program, const QStringList& arguments, const QStringList& subcommands) {
    const QString headless =
        Cli::tr("These subcommands need no display, and each has its own --help: %1.")
            .arg(subcommands.join(", "));
    Call call("[SOURCE] [options]\n       perceptron-lab " + subcommands.join('|') + " ...",
              Cli::tr("Opens the window, by default on listings-separable.") + '\n' + headless +
                  "\n\n" + sourceHelp());
    addWindowOptions(call);
    if (!call.parse(arguments)) return 0;

    const QString name = call.operand().value_or("listings-separable");
    WindowSource source;
    std::optional<Preview> unchosen;
    try {
        source = loadWindowSource(call, name);
    } catch (const NeedsChoice& needs) {
        printMessage(faultText(needs));
        unchosen = needs.preview;
        source = {.source = {defaultExperiment(builtInData("listings-separable"))},
                  .language = call.text("language")};
        source.source.mapped = mapData(source.source.experiment);
    }
    const QStringList leftOut = describeLeftOut(source.source);
    for (const QString& line : leftOut) printMessage(line);

    int argc = 1;
    const auto application = startOrExit(
        argc, &program, Cli::tr("There is no display to open the window on.") + ' ' + headless);
    QApplication::setApplicationName("perceptron-lab");
    QApplication::setDesktopFileName("perceptron-lab");
    QApplication::setApplicationVersion(PLAB_VERSION);
    const auto window = source.makeWindow();
    window->resume();
    window->show();
    window->activateWindow();
    if (call.has("present")) window->commands().present();
    if (unchosen) {
        noteSourceTable(name);
        offerTable(*window, *unchosen, call);
    }
    if (!leftOut.isEmpty()) emit window->lab().workspace.notice(leftOut.join('\n'));
    return QApplication::exec();
}

}  // namespace plab
