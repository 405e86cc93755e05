#include "ui/panels/run_content.h"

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

/// Puts the line between two neurons, where no arithmetic of the run says who is wrong.
void showMidSwing(PlaneContent& content, const Problem& problem, const Line& line) {
    content.sides = content.lines.back().line = line;
    const DataPtr rows = content.curvedBy ? problem.mapped()->inputs() : content.data;
    const auto wrongUnder = [line, tie = content.tie](const DataPtr& data) {
        return [=](Count row) {
            return answerFor(line.at(pointOf(*data, row)), tie) != data->label(row);
        };
    };
    content.isWrong = wrongUnder(rows);
    if (const DataPtr test = content.curvedBy ? problem.mapped()->test().inputs : content.testRows)
        content.isTestRowWrong = wrongUnder(test);
    content.onlyAnswer.reset();
}

/// The two edges of the strip in which a right answer is still corrected, and its shade.
void addMargin(PlaneContent& content, const Line& line, double margin) {
    const std::array edges{Line{line.w1, line.w2, line.b + margin},
                           Line{-line.w1, -line.w2, margin - line.b}};
    for (const Line& edge : edges)
        content.lines.insert(content.lines.begin(), {edge, colours().warning, Qt::SolidLine, 0.05});
    if (content.curvedBy || !line.exists()) return;
    content.underlay = [edges](QPainter& painter, const Viewport& view) {
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours().warning, 0.18));
        painter.drawConvexPolygon(
            view.toPixels(positivePart(positivePart(view.region.corners(), edges[0]), edges[1])));
    };
}

/// A stroke from the line to each row that it is corrected for. Zero weights make no line, so the
/// strokes then start at the origin.
void addPulls(PlaneContent& content, const Problem& problem, const ScoredNeuron& scored) {
    constexpr Count mostRowsTried = 1500;
    std::vector<Count> rows;
    for (Count row = 0; row < content.data->size(); row += 1 + content.data->size() / mostRowsTried)
        if (problem.corrects(scored.scaled, row)) rows.push_back(row);
    content.underlay = [rows, data = content.data, line = lineOf(problem, scored.neuron),
                        below = content.underlay](QPainter& painter, const Viewport& view) {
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

MarkedRow markedRowOf(const Training& training, const Frame& frame) {
    const Moment& moment = training.moment();
    MarkedRow marked{moment.visit->row};
    if (frame.hurried) return marked;
    marked.arrival = eased(frame.phase / verdictPhase);
    marked.caption << strong(
        PlaneCard::tr("row %1").arg(countText(training.run().data().number(marked.row))),
        colours().accent);
    const bool mended =
        frame.phase == 1 && !training.run().problem().isWrong(moment.after.scaled, marked.row);
    if (revealOf(frame) >= Reveal::Verdict)
        marked.caption << plain(" ") << StepWords(training.run(), moment).verdict(mended);
    return marked;
}

Line lineOf(const Problem& problem, const Neuron& neuron) {
    return Line::of(inOriginalUnits(neuron, problem.mapped()->scaling()));
}

QColor colourOf(const Run& run) {
    return run.data().names().builtIn == "listings-all" ? colours().warning : colours().accent;
}

void addTestRows(PlaneContent& content, const Judge& judge) {
    const MappedRows& test = judge.problem().mapped()->test();
    content.testRows = test.kept;
    if (test.inputs)
        content.isTestRowWrong = [onTest = judge.onRows(test.inputs)](Count row) {
            return onTest.isWrong(row);
        };
}

void judgeBy(PlaneContent& content, const Problem& problem, const ScoredNeuron& scored) {
    const Judge judge(problem, scored.scaled);
    content.sides = lineOf(problem, scored.neuron);
    content.onlyAnswer = scored.onlyAnswer;
    content.isWrong = [judge](Count row) { return judge.isWrong(row); };
    addTestRows(content, judge);
}

PlaneContent restingContent(const Problem& problem, const ScoredNeuron& scored) {
    const MappedDataPtr& mapped = problem.mapped();
    PlaneContent content{
        .data = mapped->kept(),
        .curvedBy = isCurved(mapped->map()) ? mapped : nullptr,
        .tie = problem.rule().tie,
        .lines = {{.line = lineOf(problem, scored.neuron), .colour = colours().text}}};
    judgeBy(content, problem, scored);
    return content;
}

DrawnLine answerLine(const Problem& problem, const ScoredNeuron& answer) {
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

PlaneContent trainingContent(const Training& training) {
    const Run& run = training.run();
    const Problem& problem = run.problem();
    const Moment& moment = training.moment();
    const Frame frame = training.player().frame();
    const bool movesOnce = run.movesOncePerEpoch() && moment.step > 0;
    const double swung = moment.visit || movesOnce ? swungShare(frame) : 1;
    const Line before = lineOf(problem, moment.before.neuron);
    const Line after = lineOf(problem, moment.after.neuron);

    PlaneContent content = restingContent(problem, swung > 0 ? moment.after : moment.before);
    if (swung > 0 && swung < 1 && before != after)
        showMidSwing(content, problem, swing(before, after, swung));
    content.lines.back().label = "w";
    content.lines.back().arrow = !(frame.hurried && frame.sweeping);
    if (!content.lines.back().arrow) content.lines.back().label.clear();
    content.runLines = training.shown().openingLines;
    content.hurried = frame.hurried && frame.phase < 1;
    content.nextLine = after;

    const bool midSwing = swung > 0 && swung < 1 && before != after;
    if (problem.rule().margin > 0 && !midSwing)
        addMargin(content, *content.sides, run.settings().margin);
    if (movesOnce && !content.curvedBy) addPulls(content, problem, moment.before);
    if (moment.answer && moment.step > 0)
        content.lines.insert(content.lines.begin(), answerLine(problem, *moment.answer));
    if (!movesOnce &&
        (moment.isWholeEpoch() || (frame.sweeping && training.destination().isWholeEpoch()))) {
        content.fan = fanOf(run, training.epochLines(), moment.corrections);
    } else if (*content.sides != before) {
        content.lines.insert(content.lines.begin(), {before, colours().muted, Qt::DashLine, 0.13});
    }
    if (moment.judgedByAnswer && swung == 1) judgeBy(content, problem, *moment.answer);
    if (!moment.visit) return content;
    content.markedRows = {markedRowOf(training, frame)};
    content.follow = !frame.hurried;
    if (moment.visit->corrected && !frame.hurried && revealOf(frame) == Reveal::Update &&
        run.settings().map == FeatureMap::None)
        content.inputRow = moment.visit->row;
    return content;
}

Span mapKey(FeatureMap map) {
    return strong(PlaneCard::tr("Features: %1")
                      .arg(DataWords::mapName(map).toLower())
                      .replace(' ', QChar::Nbsp),
                  colours().accent);
}

QList<Span> trainingKeys(const Training& training, const PlaneContent& content) {
    const FeatureMap map = training.run().settings().map;
    QList<Span> keys;
    if (map != FeatureMap::None) keys << mapKey(map);
    if (training.run().problem().rule().margin > 0)
        keys << PlaneCard::lineKey(PlaneCard::tr("margin"), colours().warning);
    if (training.moment().answer)
        keys << PlaneCard::lineKey(wordsOf(training.run().problem().learner()).answerName(),
                                   answerColour());
    if (!content.fan.lines.empty())
        return keys << PlaneCard::lineKey(PlaneCard::tr("lines tried"), content.fan.colour);
    // It keeps its room while there is no such line, so that the plane stays put.
    const Moment& moment = training.moment();
    const bool drawn = moment.before.neuron != moment.after.neuron;
    return keys << PlaneCard::lineKey(PlaneCard::tr("line before"),
                                      drawn ? colours().muted : Qt::transparent, Qt::DashLine);
}

}  // namespace plab
