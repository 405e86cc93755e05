#include "ui/pages/why/separability_topic.h"

#include <QPainter>

#include "ui/pages/base/page.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/settings_panels.h"
#include "ui/plots/plane/boundary_painter.h"
#include "ui/plots/row_painter.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/text/separability_words.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

/// The hull of some rows of one class.
struct ClassShape {
    QPolygonF corners;
    int label = 1;
    bool witness = false;
    bool filled = true;
};

std::vector<ClassShape> shapesOf(const SeparabilityReport& report) {
    std::vector<ClassShape> shapes;
    const auto add = [&](const std::vector<Count>& rows, int label, bool witness) {
        ClassShape& shape = shapes.emplace_back(
            ClassShape{{}, label, witness, witness || report.geometry.separable});
        for (const Count row : rows)
            if (report.data->label(row) == label) shape.corners << pointOf(*report.data, row);
    };
    add(report.geometry.positiveHull, 1, false);
    add(report.geometry.negativeHull, -1, false);
    for (const int label : {1, -1}) add(report.geometry.witnessRows, label, true);
    return shapes;
}

void paintClassShape(QPainter& painter, const Viewport& view, const ClassShape& shape) {
    if (shape.corners.size() < 2) return;
    // Clipped outside the view, so that the cut is not outlined.
    const double beyond = em(1);
    const QRectF wider = view.pixels.adjusted(-beyond, -beyond, beyond, beyond);
    const QPolygonF pixels = Viewport{wider, view.toRegion(wider)}.visiblePart(shape.corners);
    const QColor colour = colours().ofClass(shape.label);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(sideTint(shape.label));
    if (shape.filled) fillInBands(painter, pixels);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, shape.witness ? em(0.25) : 1));
    for (int corner = 0; corner < pixels.size(); ++corner)
        painter.drawLine(pixels[corner], pixels[(corner + 1) % pixels.size()]);
}

/// The two edges of the strip, each with the strip on its positive side.
std::array<Line, 2> stripEdges(const WidestLine& widest) {
    const auto [w1, w2, b] = Line::of(widest.neuron).normalised();
    return {Line{w1, w2, b + widest.margin}, Line{-w1, -w2, widest.margin - b}};
}

QString boundText(double corrections) {
    return corrections < 1e15 ? countText(std::llround(corrections)) : roundedText(corrections, 3);
}

}  // namespace

SeparabilityTopic::SeparabilityTopic(Training& training, WhyState& state)
    : AnalysisTopic(training, state),
      plane_(new PlaneCard),
      proof_((new ProseView("proof"))->filling()),
      bound_((new ProseView("bound"))->filling()) {
    refreshOn(this, {{training, &Training::separabilityChanged}}, [this] { refreshIfVisible(); });
    QWidget* controls = SettingsPanels::all(training);
    QVBoxLayout* words = vbox({stretched(new Card({proof_})), stretched(new Card({bound_}), 2)});
    layOutPage(this, controls, plane_, boxed(words), nullptr);
}

void SeparabilityTopic::showRowsOnly(const Prose& why) {
    plane_->setContent({.data = inputs()});
    proof_->setProse(why);
    setShown(*bound_->parentWidget(), !isPartHidden(PagePart::Details));
    bound_->setProse({});
}

void SeparabilityTopic::refresh() {
    const SeparabilityReport* report = training().separability();
    if (!report || report->mapped->original() != training().experiment().data)
        return showRowsOnly({{{strong(tr("No verdict yet"))}}});
    showPlane(*report);
    Prose proof = SeparabilityWords::headline(*report);
    proof.front().size = TextSize::Large;
    proof_->setProse(proof +
                     (report->geometry.separable ? stripWords(*report) : witnessWords(*report)));
    // With no bound to give, the proof is the whole point of a slide.
    setShown(*bound_->parentWidget(),
             !isPartHidden(PagePart::Details) || report->geometry.separable);
    bound_->setProse(boundWords(*report));
}

void SeparabilityTopic::showPlane(const SeparabilityReport& report) {
    const std::optional<WidestLine>& widest = report.geometry.widest;
    // A strip can be too narrow to see, but the rows that no line splits need no closer look.
    if (plane_->plane().insets().magnifying() != Magnifying::Always)
        plane_->plane().setMagnifying(widest ? Magnifying::WhenUseful : Magnifying::Never);
    PlaneContent content{.data = report.data, .follow = widest.has_value()};
    content.underlay = [shapes = shapesOf(report), report, widest](QPainter& painter,
                                                                   const Viewport& view) {
        // The few rows that prove it stand out from a crowd.
        if (!report.geometry.separable && report.data->size() > 20)
            painter.fillRect(view.pixels, withAlpha(colours().card, 0.55));
        for (const ClassShape& shape : shapes) paintClassShape(painter, view, shape);
        for (const Count row : report.geometry.witnessRows)
            if (const QPointF point = pointOf(*report.data, row); view.region.contains(point))
                paintMarker(painter, view.toPixel(point), report.data->label(row),
                            markerSize(*report.data));
        if (!widest) return;
        QPolygonF strip = view.region.corners();
        for (const Line& edge : stripEdges(*widest)) strip = positivePart(strip, edge);
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours().accent, 0.2));
        painter.drawConvexPolygon(view.toPixels(strip));
    };
    QList<Span> keys{muted(tr("outlines: hulls"))};
    if (widest) {
        for (const Line& edge : stripEdges(*widest))
            content.lines.push_back({edge, colours().accent, Qt::DashLine, 0.08});
        content.lines.push_back({Line::of(widest->neuron), colours().text, Qt::SolidLine, 0.12});
        keys << PlaneCard::lineKey(tr("widest strip"), colours().accent, Qt::DashLine);
    }
    for (const Count row : widest ? widest->supportRows : report.geometry.witnessRows)
        content.markedRows.push_back(
            {row,
             {strong(tr("row %1").arg(countText(report.data->number(row))), colours().accent)}});
    plane_->setContent(std::move(content), keys);
}

Prose SeparabilityTopic::stripWords(const SeparabilityReport& report) const {
    const std::optional<WidestLine>& widest = report.geometry.widest;
    if (!widest) return {spaced({{plain(tr("A strip needs rows of both classes."))}})};
    return {
        asDetail(
            spaced({{plain(tr("Stretch a rubber band round each class: its convex hull. The two do "
                              "not touch, so a strip fits between them."))}})),
        spaced({{strong(tr("Widest margin: %1").arg(roundedText(widest->margin, 6)))}}),
        asDetail({{muted(
            tr("from the line to rows %1").arg(rowListText(*report.data, widest->supportRows)))}}),
        asDetail({{muted(solvedNeuronText({report.data, widest->neuron, Tie::Positive}))}})};
}

Prose SeparabilityTopic::witnessWords(const SeparabilityReport& report) const {
    const Dataset& dataset = *report.data;
    const std::vector<Count>& rows = report.geometry.witnessRows;
    Prose prose{asDetail(spaced({{plain(tr("These rows alone prove it:"))}}))};
    int positives = 0;
    for (const Count row : rows) {
        positives += dataset.label(row) > 0;
        prose.append(
            {{strong(tr("Row %1").arg(countText(dataset.number(row))) + "  "),
              DataWords(dataset).classSpan(dataset.label(row)),
              muted(QString("  (%1, %2)")
                        .arg(rowValueText(dataset, row, 0), rowValueText(dataset, row, 1)))}});
    }
    const QString reason =
        rows.size() == 2
            ? tr("They are one point with two classes, and a line gives one point one answer.")
        : rows.size() == 3 ? tr("One lies between two of the other class. A line that has those "
                                "two on one side has it there too.")
        : positives == 2 ? tr("The segments that join each class cross. The crossing would have to "
                              "be on both sides of the line.")
                         : tr("One lies inside a triangle of the other class. A line that has the "
                              "three corners on one side has it there too.");
    return prose << spaced({{plain(reason)}});
}

Prose SeparabilityTopic::boundWords(const SeparabilityReport& report) const {
    Experiment experiment = withMapApplied(training().experiment());
    const std::optional<MistakeBound> bound = mistakeBound(experiment, report.geometry);
    Prose prose{{{strong(tr("Novikoff's bound on corrections"))}}};
    if (report.data->size() == 0) return prose << spaced({{plain(tr("There are no rows yet."))}});
    if (!isPlainRosenblatt(experiment.settings))
        return prose << spaced(
                   {{plain(tr("It holds for Rosenblatt's rule with no margin, so it says "
                              "nothing about this run."))}});
    if (!bound)
        return prose
               << spaced({{plain(
                      report.geometry.separable
                          ? tr("None: this bound needs a bias that learns, and here it is fixed.")
                          : tr("None. Every line gets some row wrong, so every epoch "
                               "makes a correction, whatever the start, the rate and the "
                               "limit."))}})
               << runWords();
    prose << spaced({{strong(tr("At most %1 from this start").arg(boundText(bound->corrections)),
                             colours().accent)}});
    prose.back().size = TextSize::Large;
    if (const Neuron zero = zeroNeuron(2); std::exchange(experiment.settings.start, zero) != zero)
        if (const auto fromZero = mistakeBound(experiment, report.geometry))
            prose << asDetail({{plain(
                tr("From zero: (R / γ)², at most %1").arg(boundText(fromZero->corrections)))}});
    prose << runWords()
          << asDetail(spaced({{muted(
                 tr("R = %1 is the longest row and γ = %2 the margin, with each x extended by 1.")
                     .arg(roundedText(bound->radius, 6), roundedText(bound->gamma, 6)))}}));
    if (bound->corrections <= 2.0 * training().run().corrections()) return prose;
    return prose << asDetail(spaced(
               {{plain(tr("The bound is loose because it assumes the worst every time: a row "
                          "as long as the longest and as near the line as the nearest."))}}));
}

Paragraph SeparabilityTopic::runWords() const {
    const Run& run = training().run();
    const bool ready = run.problem().experiment().data == training().experiment().data &&
                       run.stop() != Stop::StillRunning;
    if (!ready) return spaced({{muted(tr("Still training…"))}});
    return spaced({{strong((run.cleanEpoch() ? tr("This run made %1 and converged")
                                             : tr("This run made %1 and met its epoch limit"))
                               .arg(countText(run.corrections())))}});
}

}  // namespace plab
