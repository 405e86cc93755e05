#include "ui/panels/run_scene.h"

#include <QEasingCurve>
#include <QPainter>

#include "ui/panels/plane_card.h"
#include "ui/text/data_words.h"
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

Spotlight spotlightOf(const Training& training, const Frame& frame) {
    const Moment& moment = training.moment();
    Spotlight spotlight{moment.visit->row};
    if (frame.hurried) return spotlight;
    spotlight.arrival = eased(frame.phase / verdictPhase);
    spotlight.caption << strong(PlaneCard::tr("row %1").arg(countText(spotlight.row + 1)),
                                colours().accent);
    const bool mended =
        frame.phase == 1 && !training.run().problem().isWrong(moment.after.scaled, spotlight.row);
    if (revealOf(frame) >= Reveal::Verdict)
        spotlight.caption << plain(" ") << StepWords(training.run(), moment).verdict(mended);
    return spotlight;
}

/// Puts the scene's line between two stages, where no arithmetic of the run says who is wrong.
void showMidSwing(PlaneScene& scene, const Problem& problem, const Line& line) {
    scene.sides = scene.lines.back().line = line;
    const DataPtr rows = scene.curvedBy ? problem.mapped()->inputs() : scene.data;
    scene.isWrong = [rows, line, tie = scene.tie](Count row) {
        return answerFor(line.at(pointOf(*rows, row)), tie) != rows->label(row);
    };
    scene.onlyAnswer.reset();
}

/// The two edges of the strip in which a right answer is still corrected, and its shade.
void addMargin(PlaneScene& scene, const Line& line, double margin) {
    const std::array edges{Line{line.w1, line.w2, line.b + margin},
                           Line{-line.w1, -line.w2, margin - line.b}};
    for (const Line& edge : edges)
        scene.lines.insert(scene.lines.begin(), {edge, colours().warning, Qt::SolidLine, 0.05});
    if (scene.curvedBy || !line.exists()) return;
    scene.underlay = [edges](QPainter& painter, const Viewport& view) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours().warning, 0.18));
        painter.drawConvexPolygon(
            view.toPixels(positivePart(positivePart(view.region.corners(), edges[0]), edges[1])));
    };
}

/// A stroke from the line to each row that it is corrected for. Zero weights make no line, so the
/// strokes then start at the origin.
void addPulls(PlaneScene& scene, const Problem& problem, const Stage& stage) {
    constexpr Count mostRowsTried = 1500;
    std::vector<Count> rows;
    for (Count row = 0; row < scene.data->size(); row += 1 + scene.data->size() / mostRowsTried)
        if (problem.corrects(stage.scaled, row)) rows.push_back(row);
    scene.underlay = [rows, data = scene.data, line = lineOf(problem, stage.neuron),
                      below = scene.underlay](QPainter& painter, const Viewport& view) {
        if (below) below(painter, view);
        const Line onScreen = view.toPixels(line);
        const double longest = view.pixels.width() + view.pixels.height();
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Count row : rows) {
            if (!view.region.contains(pointOf(*data, row))) continue;
            const QPointF end = view.toPixel(pointOf(*data, row));
            QLineF pull(end, line.exists()
                                 ? end - onScreen.at(end) * QPointF(onScreen.w1, onScreen.w2)
                                 : view.toPixel({}));
            if (pull.length() > longest) pull.setLength(longest);
            painter.setPen(QPen(withAlpha(colours().ofClass(data->label(row)), 0.55),
                                rows.size() > 30 ? 1 : em(0.12)));
            painter.drawLine(pull);
        }
    };
}

}  // namespace

Reveal revealOf(const Frame& frame) {
    if (frame.hurried || frame.phase >= swingPhase) return Reveal::Update;
    return frame.phase >= verdictPhase ? Reveal::Verdict : Reveal::Row;
}

bool swings(const Frame& frame) {
    // A quick sweep jumps from line to line, so that the card beside it can give true figures.
    return frame.phase < 1 && !(frame.hurried && frame.sweeping);
}

double swungShare(const Frame& frame) {
    if (!swings(frame)) return 1;
    return frame.hurried ? frame.phase : eased((frame.phase - swingPhase) / (1 - swingPhase));
}

Line lineOf(const Problem& problem, const Neuron& neuron) {
    return Line::of(inOriginalUnits(neuron, problem.mapped()->scaling()));
}

QColor colourOf(const Run& run) {
    return run.data().names().builtIn == "listings-all" ? colours().warning : colours().accent;
}

PlaneScene stageScene(const Problem& problem, const Stage& stage) {
    const MappedDataPtr& mapped = problem.mapped();
    const Line line = lineOf(problem, stage.neuron);
    return {.data = mapped->kept(),
            .curvedBy = isCurved(mapped->map()) ? mapped : nullptr,
            .sides = line,
            .tie = problem.rule().tie,
            .onlyAnswer = stage.onlyAnswer,
            .lines = {{.line = line, .colour = colours().text}},
            .isWrong = [judge = Judge(problem, stage.scaled)](Count row) {
                return judge.isWrong(row);
            }};
}

DrawnLine answerLine(const Problem& problem, const Stage& answer) {
    return {lineOf(problem, answer.neuron), answerColour(), Qt::SolidLine, 0.36,
            wordsOf(problem.learner()).answerName()};
}

Fan fanOf(const Run& run, const std::vector<RunState>& epochLines, Count correction) {
    Fan fan{.colour = colourOf(run)};
    if (run.movesOncePerEpoch()) return fan;
    for (const RunState& state : epochLines)
        if (state.corrections < correction)
            fan.lines.push_back(lineOf(run.problem(), run.problem().unscale(state.scaled)));
    return fan;
}

PlaneScene trainingScene(const Training& training) {
    const Run& run = training.run();
    const Problem& problem = run.problem();
    const Moment& moment = training.moment();
    const Frame frame = training.player().frame();
    const bool movesOnce = run.movesOncePerEpoch() && moment.step > 0;
    const double swung = moment.visit || movesOnce ? swungShare(frame) : 1;
    const Line before = lineOf(problem, moment.before.neuron);
    const Line after = lineOf(problem, moment.after.neuron);

    PlaneScene scene = stageScene(problem, swung > 0 ? moment.after : moment.before);
    if (swung > 0 && swung < 1 && before != after)
        showMidSwing(scene, problem, swing(before, after, swung));
    scene.lines.back().label = "w";
    scene.lines.back().arrow = !(frame.hurried && frame.sweeping);
    if (!scene.lines.back().arrow) scene.lines.back().label.clear();
    scene.runLines = training.trained().openingLines;
    scene.hurried = frame.hurried && frame.phase < 1;
    scene.nextLine = after;

    const bool midSwing = swung > 0 && swung < 1 && before != after;
    if (problem.rule().margin > 0 && !midSwing)
        addMargin(scene, *scene.sides, run.settings().margin);
    if (movesOnce && !scene.curvedBy) addPulls(scene, problem, moment.before);
    if (moment.answer && moment.step > 0)
        scene.lines.insert(scene.lines.begin(), answerLine(problem, *moment.answer));
    if (!movesOnce &&
        (moment.isWholeEpoch() || (frame.sweeping && training.destination().isWholeEpoch()))) {
        scene.fan = fanOf(run, training.epochLines(), moment.corrections);
    } else if (*scene.sides != before) {
        scene.lines.insert(scene.lines.begin(), {before, colours().muted, Qt::DashLine, 0.13});
    }
    if (!moment.visit) return scene;
    scene.spotlights = {spotlightOf(training, frame)};
    scene.follow = !frame.hurried;
    if (moment.visit->corrected && !frame.hurried && revealOf(frame) == Reveal::Update &&
        run.settings().map == FeatureMap::None)
        scene.inputRow = moment.visit->row;
    return scene;
}

Span mapKey(FeatureMap map) {
    return strong(PlaneCard::tr("Features: %1")
                      .arg(DataWords::mapName(map).toLower())
                      .replace(' ', QChar::Nbsp),
                  colours().accent);
}

QList<Span> trainingKeys(const Training& training, const PlaneScene& scene) {
    const FeatureMap map = training.run().settings().map;
    QList<Span> keys;
    if (map != FeatureMap::None) keys << mapKey(map);
    if (training.run().problem().rule().margin > 0)
        keys << PlaneCard::lineKey(PlaneCard::tr("margin"), colours().warning);
    if (training.moment().answer)
        keys << PlaneCard::lineKey(wordsOf(training.run().problem().learner()).answerName(),
                                   answerColour());
    if (!scene.fan.lines.empty())
        return keys << PlaneCard::lineKey(PlaneCard::tr("lines tried"), scene.fan.colour);
    // It keeps its room while there is no such line, so that the plane stays put.
    const Moment& moment = training.moment();
    const bool drawn = moment.before.neuron != moment.after.neuron;
    return keys << PlaneCard::lineKey(PlaneCard::tr("line before"),
                                      drawn ? colours().muted : Qt::transparent, Qt::DashLine);
}

}  // namespace plab
