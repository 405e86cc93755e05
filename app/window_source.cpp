#include "app/window_source.h"

#include "core/data/built_in.h"
#include "core/fault.h"
#include "ui/widgets/file_dialogs.h"

namespace plab {

void addWindowOptions(Call& call) {
    addSourceOptions(call);
    call.addOptions({{"present", Cli::tr("As for a projector: large text, and no controls.")},
                     {"side-by-side", Cli::tr("Show both sets of listings at once.")}});
}

WindowSource loadWindowSource(const Call& call, const QString& name) {
    requireLearnerAmong(call);
    const FileStamp stamp = FileStamp::of(name);
    const Source source = loadSource(call, name, SourceUse::Window);
    if (call.has("side-by-side") && !companionData(*source.experiment.data))
        throw WrongCall(Cli::tr("--side-by-side is for listings-separable and listings-all."));
    return {name, source, call.text("language"), call.has("side-by-side"), call.has("scene"),
            stamp};
}

std::unique_ptr<MainWindow> WindowSource::makeWindow() const {
    auto window = std::make_unique<MainWindow>(source.experiment, language);
    if (source.lesson) window->commands().document.adopt(*source.lesson, name, stamp);
    if (sideBySide) window->lab().sideBySide.setOn(true);
    if (sceneChosen) window->commands().lessons.keepPlace();
    if (source.isTable()) noteSourceTable(name);
    return window;
}

}  // namespace plab
