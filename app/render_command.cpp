#include <QApplication>
#include <QFileInfo>

#include "app/commands.h"
#include "app/offscreen.h"
#include "app/window_source.h"
#include "ui/export/export_dialog.h"
#include "ui/export/run_gif.h"
#include "ui/plots/epoch_chart.h"
#include "ui/plots/neuron/neuron_view.h"
#include "ui/plots/plane/plane_view.h"
#include "ui/shell/slides.h"

namespace plab {
namespace {

enum class Rendered { Plane, Epochs, Window };

/// Where `--at` points. In a lesson, the start and the end are the scene's own.
Playhead momentWanted(const Call& call, const Player& player, const Scene* scene, bool saved) {
    if (!call.has("at")) return saved ? player.playhead() : Playhead::end();
    const Playhead at = *parsePlayhead(call.text("at"));
    if (scene && call.text("at") == "start") return scene->from;
    if (scene && call.text("at") == "end") return scene->until;
    if (at != Playhead::end() && at.count > 0 && player.track() &&
        player.track()->resolve(at) != at)
        throw WrongCall(Cli::tr("The run ends before %1.").arg(call.text("at")));
    return at;
}

Picture pictureOf(MainWindow& window, Rendered view, QSize size, bool titled) {
    if (view == Rendered::Window) return Picture::ofWindow(window, size);
    Page& page = *window.currentPage();
    Plot* plot = firstVisible<PlaneView>(page);
    if (!plot) plot = firstVisible<NeuronView>(page);
    if (view == Rendered::Epochs) plot = firstVisible<EpochChart>(page);
    if (!plot) throw WrongCall(Cli::tr("This scene does not show that view. Try --view window."));
    return Picture::of(*plot, size,
                       [&page, titled] { return titled ? momentTitle(page) : QString(); });
}

}  // namespace

void renderCommand(const QStringList& arguments) {
    Call call("render SOURCE --output FILE [options]",
              Cli::tr("Draws what the window would show.") + "\n\n" + sourceHelp());
    addWindowOptions(call);
    call.addOptions({
        {"output", Cli::tr("A .png, .svg or .pdf picture, or a .gif of the run."), "FILE"},
        {"view", Cli::tr("plane (the default), epochs or window."), "VIEW"},
        {"at", Cli::tr("start, end (the default), epoch:N, correction:N or step:N."), "MOMENT"},
        {"all-scenes", Cli::tr("A whole lesson as PDF slides, with a page for each click.")},
        {"size", Cli::tr("The picture's size in pixels."), "WxH"},
    });
    if (!call.parse(arguments)) return;

    const QString output = call.text("output");
    const QString format = QFileInfo(output).suffix().toLower();
    if (!QStringList{"png", "svg", "pdf", "gif"}.contains(format))
        throw WrongCall(Cli::tr("Name a .png, .svg, .pdf or .gif file with --output."));
    const bool gif = format == "gif";
    const bool slides = call.has("all-scenes");
    if (slides && format != "pdf") throw WrongCall(Cli::tr("--all-scenes writes a .pdf."));
    if (const QString other =
            call.optionOtherThan({"all-scenes", "output", "size", "language", "present"});
        slides && !other.isEmpty())
        throw WrongCall(
            Cli::tr("--all-scenes shows each scene as it is, so it takes no --%1.").arg(other));
    const bool presents = slides || call.has("present");
    const Rendered view =
        call.oneOf<Rendered>("view", {{"plane", Rendered::Plane},
                                      {"epochs", Rendered::Epochs},
                                      {"window", Rendered::Window}})
            .value_or(presents || call.has("side-by-side") ? Rendered::Window : Rendered::Plane);
    const QSize usual = view == Rendered::Window ? QSize(1920, 1080) : QSize(1600, 1200);
    const auto size = call.has("size") ? parsePictureSize(call.text("size"))
                      : gif            ? usual / 2
                                       : usual;
    if (!size)
        throw call.badValue(
            "size",
            Cli::tr("WxH, each from %1 to %2").arg(smallestPictureSide).arg(largestPictureSide));
    if (call.has("at") && !parsePlayhead(call.text("at")))
        throw call.badValue("at", "start|end|epoch:N|correction:N|step:N");
    call.refuseToOverwrite("output", inputFiles(call));
    const WindowSource source = loadWindowSource(call, sourceName(call));

    if (slides && (!source.source.lesson || source.source.lesson->scenes.empty()))
        throw WrongCall(Cli::tr("--all-scenes is for a lesson with scenes."));
    const auto application = startOffscreen();
    const auto window = source.makeWindow();
    QString refusal;
    QObject::connect(&window->lab().workspace, &Workspace::notice,
                     [&](const QString& message) { refusal = message; });
    // A small picture is a scaled copy of a window that has room for everything.
    const QSize layout = view == Rendered::Window ? *size : QSize(1920, 1080);
    window->resize(layout * std::max({1.0, 1024.0 / layout.width(), 720.0 / layout.height()}));
    if (presents) window->commands().presenter.start(false);
    window->show();
    MainWindow::settle();
    if (!refusal.isEmpty()) throw Refused(refusal);

    if (slides) {
        if (Slides::save(*window, *size, output)) return;
        throw Refused(Cli::tr("This lesson takes more than %1 clicks. Give its scenes earlier ends "
                              "or longer steps.")
                          .arg(Slides::mostPages));
    }

    Player* player = window->currentPage()->player();
    if (!player && call.has("at") && call.text("at").contains(':'))
        throw WrongCall(Cli::tr("This scene has no run to go through with --at."));
    if (!player && gif) throw WrongCall(Cli::tr("This scene has no run to animate."));
    const Scene* scene = window->commands().lessons.scene();
    const Picture picture = pictureOf(*window, view, *size, gif);
    if (gif) {
        const Playhead until =
            call.has("at") || !scene ? momentWanted(call, *player, scene, false) : scene->until;
        return saveRunGif(output, picture, *player, until);
    }
    if (player) player->seek(momentWanted(call, *player, scene, source.source.lesson.has_value()));
    MainWindow::settle();
    picture.save(output);
}

}  // namespace plab
