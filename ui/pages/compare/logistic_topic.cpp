#include "ui/pages/compare/logistic_topic.h"

#include <QPainter>

#include "ui/pages/base/page.h"
#include "ui/pages/compare/method_words.h"
#include "ui/pages/compare/sigmoid_chart.h"
#include "ui/panels/data_panel.h"
#include "ui/panels/plane_card.h"
#include "ui/plots/plane/boundary_painter.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/figures.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/pick_table.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

QString probabilityText(double probability) {
    if (probability > 0.999) return "> 0.999";
    return probability < 0.001 ? "< 0.001" : QString::number(probability, 'f', 3);
}

/// Bands of equal probability, deeper the surer the model is.
void shadeProbability(QPainter& painter, const Viewport& viewport, const Neuron& neuron) {
    constexpr int bands = 20;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    QPolygonF rest = viewport.region.corners();
    for (int band = 0; band < bands; ++band) {
        QPolygonF part = rest;
        if (band + 1 < bands) {
            const Line edge = Line::of(atThreshold(neuron, (band + 1.0) / bands));
            part = positivePart(rest, edge.flipped());
            rest = positivePart(rest, edge);
        }
        const double lean = (2 * band + 1.0) / bands - 1;
        painter.setBrush(withAlpha(colours().ofClass(lean > 0 ? 1 : -1), 0.2 * std::abs(lean)));
        fillInBands(painter, viewport.toPixels(part));
    }
}

}  // namespace

LogisticTopic::LogisticTopic(Training& training, CompareState& state, Analyses& analyses)
    : AnalysisTopic(training, state),
      state_(state),
      fit_(analyses.logistic),
      c_(new NumberSlider(training.workspace(), "logisticC", tr("C · trust in the data"),
                          Stops::decades(-4, 4))),
      threshold_(new NumberSlider(training.workspace(), "threshold", tr("Threshold"),
                                  Stops::even(0.01, 0.99, 2))),
      plane_(new PlaneCard),
      summary_(new ProseView("logisticSummary")),
      chart_(new SigmoidChart),
      suspectsTitle_(heading({})),
      suspects_(new PickTable("suspects", tr("The most suspicious rows"), suspectCount, false)) {
    watch(fit_, tr("Fitting logistic regression…"));
    QVBoxLayout* words = vbox({new Card({summary_}), stretched(new Card({chart_})),
                               markPart(PagePart::Outcome, new Card({suspectsTitle_, suspects_}))});
    layOutPage(this, scrollingCard({new DataPanel(training), sliders()}), plane_, boxed(words),
               nullptr);
    connect(&plane_->plane(), &PlaneView::rowClicked, this, &LogisticTopic::pick);
    connect(&plane_->plane(), &PlaneView::planeClicked, this, [this] { pick(std::nullopt); });
    connect(suspects_, &PickTable::picked, this, [this](int rank) {
        const auto& fit = fit_.answer();
        if (!fit) return;
        const Count row = fit->suspects[rank].row;
        pick(row);
        PlaneView& plane = plane_->plane();
        if (!plane.viewport().region.contains(pointOf(*fit->result.data(), row))) plane.fitAll();
    });
}

QWidget* LogisticTopic::sliders() {
    Workspace& workspace = training().workspace();
    connect(c_, &NumberSlider::edited, this, [this, &workspace](double c) {
        if (c > 0) return state_.edit(tr("change of C"), &CompareChoices::c, c);
        emit workspace.notice(tr("C must be greater than 0."));
    });
    connect(threshold_, &NumberSlider::edited, this, [this, &workspace](double threshold) {
        if (threshold > 0 && threshold < 1)
            return state_.edit(tr("change of the threshold"), &CompareChoices::threshold,
                               threshold);
        emit workspace.notice(tr("The threshold is a probability: above 0 and below 1."));
    });
    const auto hint = [](const QString& text) {
        auto* view = new ProseView("hint");
        whenThemed(view, [view, text] { view->setProse({{{muted(text)}}}); });
        return view;
    };
    return boxed(vbox(
        {heading(tr("Logistic regression")), c_,
         hint(tr("A small C keeps the weights small, so the probability changes gently.")),
         threshold_, hint(tr("A lower threshold catches more, and raises more false alarms."))}));
}

void LogisticTopic::pick(std::optional<Count> row) {
    state_.look(&CompareChoices::row, row);
}

void LogisticTopic::showRowsOnly(const Prose& why) {
    c_->setValue(state_.value().c);
    threshold_->setValue(state_.value().threshold);
    plane_->setContent({.data = inputs()});
    summary_->setProse(why);
    chart_->setMarks(state_.value().threshold, std::nullopt);
    suspects_->setRows({}, {}, std::nullopt);
}

void LogisticTopic::refresh() {
    const CompareChoices& choices = state_.value();
    const DataWords words(*inputs());
    suspectsTitle_->setText(inputs()->names().subject == Subject::Listings
                                ? tr("The most suspicious rows")
                                : tr("The rows most surely “%1”").arg(words.className(1)));
    suspects_->setAccessibleName(suspectsTitle_->text());
    fit_.ask({inputs(), choices.c});
    const auto& fit = fit_.answer();
    if (!fit || fit->result.data() != inputs())
        return showRowsOnly({{{strong(tr("No fit yet"))}}, {{plain(fit_.fault())}}});
    c_->setValue(choices.c);
    threshold_->setValue(choices.threshold);
    showFit(*fit);
    showSuspects(*fit);
}

void LogisticTopic::showFit(const LogisticResult& fit) {
    const DataPtr& dataset = fit.result.data();
    const Neuron neuron = fit.result.judge.neuron();
    const double threshold = state_.value().threshold;
    const MethodResult cut =
        threshold == 0.5
            ? fit.result
            : MethodResult::scored({dataset, atThreshold(neuron, threshold), Tie::Positive},
                                   fit.result.ending);
    PlaneContent content{
        .data = dataset,
        .underlay = [neuron](QPainter& painter,
                             const Viewport& view) { shadeProbability(painter, view, neuron); },
        .isWrong = [judge = cut.judge](Count row) { return judge.isWrong(row); }};
    const auto contour = [&](double probability, const QColor& colour, Qt::PenStyle style,
                             double width) {
        content.lines.push_back({Line::of(atThreshold(neuron, probability)), colour, style, width,
                                 "p = " + numberText(probability)});
        content.lines.back().labelSide = (probability > threshold) - (probability < threshold);
    };
    contour(threshold, colours().text, Qt::SolidLine, 0.2);
    for (const double probability : {0.1, 0.9})
        if (probability != threshold) contour(probability, colours().muted, Qt::DotLine, 0.1);

    const std::optional<Count> row = state_.value().row;
    std::optional<SigmoidChart::Mark> mark;
    if (row && *row >= 0 && *row < dataset->size()) {
        mark = {activation(neuron, dataset->rows(), *row), dataset->label(*row)};
        const QString chance = probabilityText(sigmoid(mark->z));
        const QString caption = tr("row %1").arg(countText(dataset->number(*row))) +
                                (chance[0].isDigit() ? ", p = " : ", p ") + chance;
        content.markedRows.push_back({*row, {strong(caption, colours().accent)}});
    }
    for (const Suspect& suspect : fit.suspects)
        if (suspect.row != row && !isPartHidden(PagePart::Outcome))
            content.markedRows.push_back(
                {suspect.row, {plain(countText(dataset->number(suspect.row)), colours().accent)}});
    plane_->setContent(std::move(content), {muted(tr("shade: probability"))});
    chart_->setMarks(threshold, mark);

    const QList<Span> cells = MethodWords::scoreCells(cut);
    Prose prose{
        {{strong(tr("p = 1 / (1 + exp(−z)), the chance of “%1”")
                     .arg(DataWords(*dataset).className(1)))}},
        {{plain(solvedNeuronText(fit.result.judge))}},
        {{muted(tr("C = %1").arg(numberText(fit.c)) + " · "), MethodWords::ending(cut.ending)}},
        spaced({{strong(
            tr("Rows wrong at threshold %1: %2").arg(numberText(threshold), cells[0].text))}}),
        {{plain(tr("Caught: %1 · missed: %2 · false alarms: %3")
                    .arg(cells[2].text, cells[3].text, cells[4].text))}}};
    if (cut.score.caught + cut.score.falseAlarms == 0)
        prose.append({{plain(tr("No row reaches the threshold."), colours().warning)}});
    summary_->setProse(prose);
}

void LogisticTopic::showSuspects(const LogisticResult& fit) {
    const Dataset& dataset = *fit.result.data();
    const DataWords words(dataset);
    QList<PickTable::Row> rows;
    std::optional<int> picked;
    for (const auto [row, probability] : fit.suspects) {
        if (row == state_.value().row) picked = static_cast<int>(rows.size());
        const int truth = dataset.label(row);
        rows.append({{strong((truth > 0 ? "▲ " : "● ") + QString::number(dataset.number(row)),
                             colours().ofClass(truth)),
                      plain(rowValueText(dataset, row, 0)), plain(rowValueText(dataset, row, 1)),
                      plain(roundedText(fit.result.judge.z(row), 4)),
                      plain(probabilityText(probability))}});
    }
    suspects_->setRows({tr("row"), words.feature(0), words.feature(1), "z", "p"}, rows, picked);
}

}  // namespace plab
