#include "ui/panels/training_plane.h"

#include <QEasingCurve>

#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {
namespace {

constexpr double verdictPhase = 0.2;
constexpr double swingPhase = 0.42;

double eased(double share) {
    static const QEasingCurve curve(QEasingCurve::InOutSine);
    return curve.valueForProgress(share);
}

}  // namespace

Reveal revealOf(const Frame& frame) {
    if (frame.hurried || frame.phase >= swingPhase) return Reveal::Update;
    return frame.phase >= verdictPhase ? Reveal::Verdict : Reveal::Row;
}

PlaneScene trainingScene(const Training& training) {
    const Run& run = training.run();
    const Moment& moment = training.moment();
    const Frame frame = training.player().frame();
    const double swung = !moment.visit   ? 1
                         : frame.hurried ? frame.phase
                                         : eased((frame.phase - swingPhase) / (1 - swingPhase));
    const Line before = Line::of(moment.before.neuron);
    const Line current = swing(before, Line::of(moment.after.neuron), swung);

    PlaneScene scene{
        .data = run.problem().experiment().data, .sides = current, .tie = run.settings().tie};
    if (current != before) scene.lines.push_back({before, colours().muted, Qt::DashLine, 0.13});
    scene.lines.push_back({.line = current, .colour = colours().text, .label = "w", .arrow = true});

    // At rest the rings follow the run's own arithmetic, where a row exactly on the line counts.
    if (swung > 0 && swung < 1) {
        scene.isWrong = [data = scene.data, current, tie = scene.tie](Count row) {
            return answerFor(current.at(pointOf(*data, row)), tie) != data->label(row);
        };
    } else {
        scene.isWrong = [shared = training.trained().run,
                         scaled = (swung > 0 ? moment.after : moment.before).scaled](Count row) {
            return shared->problem().isWrong(scaled, row);
        };
    }

    if (moment.visit) {
        Spotlight spotlight{moment.visit->row};
        if (!frame.hurried) {
            spotlight.arrival = eased(frame.phase / verdictPhase);
            spotlight.caption << strong(
                TrainingPlane::tr("row %1").arg(countText(spotlight.row + 1)), colours().accent);
            if (revealOf(frame) >= Reveal::Verdict)
                spotlight.caption << plain(" ")
                                  << StepWords(run, moment)
                                         .verdict(swung == 1 &&
                                                  !run.problem().isWrong(moment.after.scaled,
                                                                         spotlight.row));
        }
        scene.spotlights = {spotlight};
        scene.follow = !frame.hurried;
    }
    return scene;
}

Span lineBeforeKey(const Training& training) {
    // It keeps its room while there is no such line, so that the plane stays put.
    const bool drawn = training.moment().before.neuron != training.moment().after.neuron;
    return PlaneCard::lineKey(TrainingPlane::tr("line before"),
                              drawn ? colours().muted : Qt::transparent, Qt::DashLine);
}

TrainingPlane::TrainingPlane(Training& training)
    : training_(training), startWhenMoved_(training.settings().start) {
    connect(&training, &Training::frameChanged, this, &TrainingPlane::refresh);
    connect(&training, &Training::experimentChanged, this, &TrainingPlane::refresh);
    connect(&training.player(), &Player::moved, this,
            [this] { startWhenMoved_ = training_.settings().start; });
    connect(&plane(), &PlaneView::draggingLine, &training.workspace(), &Workspace::setInGesture);
    connect(&plane(), &PlaneView::lineDragged, this, [this](int /*index*/, const Line& line) {
        training_.editSettings(tr("move of the start line"), [&](Settings& settings) {
            settings.start = {{line.w1, line.w2}, line.b};
        });
    });
    whenThemed(this, [this] { refresh(); });
}

void TrainingPlane::setAskedRow(std::optional<Count> row) {
    askedRow_ = row;
    refresh();
}

void TrainingPlane::refresh() {
    PlaneScene scene = trainingScene(training_);
    // The start comes from the experiment and not from the run, so it follows a slider at once.
    const Neuron& start = training_.settings().start;
    const bool sameData = scene.data == training_.experiment().data;
    if (sameData && training_.moment().step == 0) {
        scene.sides = scene.lines.back().line = Line::of(start);
        scene.lines.back().draggable = true;
        scene.isWrong = [judge = Judge(scene.data, start, scene.tie)](Count row) {
            return judge.isWrong(row);
        };
    } else if (sameData && start != startWhenMoved_) {
        scene.lines.push_back(
            {Line::of(start), colours().accent, Qt::DotLine, 0.18, tr("start"), true, true});
    }
    if (askedRow_ && *askedRow_ < scene.data->size()) {
        // The rings would give the verdict away.
        scene.isWrong = nullptr;
        scene.spotlights = {
            {*askedRow_,
             {strong(tr("row %1").arg(countText(*askedRow_ + 1)) + " ?", colours().accent)}}};
        scene.follow = true;
    }
    setScene(std::move(scene), {lineBeforeKey(training_)});
}

}  // namespace plab
