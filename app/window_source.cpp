#include "app/window_source.h"

#include "core/fault.h"

namespace plab {

void addWindowOptions(Call& call) {
    addSourceOptions(call);
    call.addOptions({{"present", Cli::tr("As for a projector: large text, and no controls.")}});
}

WindowSource loadWindowSource(const Call& call, const QString& name) {
    const Source source = loadSource(call, name, FeatureCount::FirstTwo);
    const int features = source.experiment.data->features();
    if (features != 2) throw Fault(FaultCode::NeedsTwoFeatures, features);
    return {name, source, call.text("language")};
}

std::unique_ptr<MainWindow> WindowSource::makeWindow() const {
    auto window = std::make_unique<MainWindow>(source.experiment, language);
    if (source.lesson) window->commands().document.adopt(*source.lesson, name);
    return window;
}

}  // namespace plab
