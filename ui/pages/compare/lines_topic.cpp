#include "ui/pages/compare/lines_topic.h"

#include "ui/pages/base/page.h"
#include "ui/pages/compare/method_words.h"
#include "ui/panels/plane_card.h"
#include "ui/panels/settings_panels.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/pick_table.h"
#include "ui/widgets/prose_view.h"

namespace plab {
namespace {

constexpr std::array allMethods{Method::Rosenblatt, Method::Scikit, Method::Pocket,
                                Method::Logistic,   Method::Best,   Method::Baseline};

/// Broad and solid below, narrow and broken above, so that lines that coincide all still show.
constexpr std::array bottomToTop{Method::Best, Method::Rosenblatt, Method::Logistic, Method::Scikit,
                                 Method::Pocket};

DrawnLine strokeOf(Method method) {
    const auto& series = colours().series;
    switch (method) {
    case Method::Best: return {{}, series[4], Qt::SolidLine, 0.4};
    case Method::Logistic: return {{}, series[3], Qt::DashDotLine, 0.16};
    case Method::Scikit: return {{}, series[1], Qt::DashLine, 0.19};
    case Method::Pocket: return {{}, series[0], Qt::DotLine, 0.26};
    case Method::Rosenblatt:
    case Method::Baseline: break;
    }
    return {{}, colours().text, Qt::SolidLine, 0.14};
}

}  // namespace

LinesTopic::LinesTopic(Training& training, CompareState& state, Analyses& analyses)
    : AnalysisTopic(training, state),
      state_(state),
      perceptrons_(analyses.perceptrons),
      pocket_(analyses.pocket),
      logistic_(analyses.logistic),
      best_(analyses.bestLine),
      plane_(new PlaneCard),
      table_(new PickTable("methodTable", tr("How each method does"), allMethods.size(), true)),
      detail_((new ProseView("methodDetail"))->growing()),
      scikitNote_(new ProseView("scikitNote", 4.1)) {
    plane_->plane().setMagnifying(Magnifying::Never);
    watch(perceptrons_, tr("Training as scikit-learn does…"));
    watch(logistic_, tr("Fitting logistic regression…"));
    watch(pocket_, tr("Filling the pocket…"));
    watch(best_, tr("Searching for the best line…"));
    QWidget* controls = SettingsPanels::all(training);
    QVBoxLayout* main = vbox({stretched(plane_), new Card({scikitNote_})});
    QVBoxLayout* words =
        vbox({stretched(table_->inCard(), 9), stretched(new Card({detail_, nullptr}))});
    table_->setMostGrowth(1.7);
    layOutPage(this, controls, boxed(main), boxed(words), nullptr);
    connect(table_, &PickTable::picked, this,
            [this](int index) { state_.look(&CompareChoices::method, allMethods[index]); });
}

bool LinesTopic::isLarge() const {
    return inputs()->size() > bestLineExactPoints;
}

const MethodResult* LinesTopic::result(Method method) const {
    const MethodResult* found = nullptr;
    // The last run's figures may stay for a moment, but must not pass for those of a slow one.
    const auto isCurrent = [this](const RunPtr& run) {
        return training().run().stop() != Stop::StillRunning &&
               (!isLarge() || run == training().shown().run);
    };
    if (const auto& both = perceptrons_.answer(); both && isCurrent(both->run)) {
        if (method == Method::Rosenblatt) found = &both->rosenblatt;
        if (method == Method::Scikit) found = &both->scikit;
        if (method == Method::Baseline) found = &both->baseline;
    }
    if (const auto& kept = pocket_.answer();
        kept && isCurrent(kept->run) && method == Method::Pocket)
        found = &kept->result;
    if (const auto& fit = logistic_.answer(); fit && method == Method::Logistic)
        found = &fit->result;
    if (const auto& best = best_.answer(); best && method == Method::Best) found = &*best;
    return found && found->data() == inputs() && inputs()->size() > 0 ? found : nullptr;
}

const AnyComputation& LinesTopic::computationOf(Method method) const {
    if (method == Method::Pocket) return pocket_;
    if (method == Method::Logistic) return logistic_;
    if (method == Method::Best) return best_;
    return perceptrons_;
}

QString LinesTopic::nameOf(Method method) const {
    return MethodWords::name(method, training().run(), result(method));
}

void LinesTopic::showRowsOnly(const Prose& why) {
    plane_->setContent({.data = inputs()});
    table_->setRows({}, {}, std::nullopt);
    detail_->setProse(why);
    scikitNote_->parentWidget()->setVisible(!isPartHidden(PagePart::Details));
    scikitNote_->setProse({});
}

void LinesTopic::refresh() {
    askComputations();
    showPlane();
    showTable();
    showDetail();
    const auto& both = perceptrons_.answer();
    // A slide tells of one method.
    scikitNote_->parentWidget()->setVisible(!isPartHidden(PagePart::Details) ||
                                            state_.value().method == Method::Scikit);
    scikitNote_->setProse(both && result(Method::Scikit) ? MethodWords::scikitNote(*both)
                                                         : Prose());
}

void LinesTopic::askComputations() {
    if (inputs()->size() == 0) return;
    // On large data they take turns, quickest first, and leave the window a core.
    const bool large = isLarge();
    logistic_.ask({inputs(), state_.value().c});
    if (large && (logistic_.busy() || logistic_.cancelled())) return;
    const bool trained = training().run().stop() != Stop::StillRunning;
    if (trained) perceptrons_.ask(training().shown().run);
    if (large && (perceptrons_.busy() || perceptrons_.cancelled())) return;
    if (trained) pocket_.ask(training().shown().run);

    BestQuestion question{inputs()};
    if (large) {
        // The search may not be exhaustive, so it starts from what the others found.
        for (const Method method : std::span(bottomToTop).subspan(1)) {
            if (!trained || computationOf(method).busy() || computationOf(method).cancelled())
                return;
            if (const MethodResult* other = result(method))
                question.known.push_back(other->judge.neuron());
        }
    }
    best_.ask(question);
}

void LinesTopic::showPlane() {
    PlaneContent content{.data = inputs(), .testRows = testRows()};
    for (const Method method : bottomToTop) {
        const MethodResult* shown = result(method);
        if (!shown) continue;
        DrawnLine& line = content.lines.emplace_back(strokeOf(method));
        line.line = Line::of(shown->judge.neuron());
        line.label = nameOf(method);
    }
    if (const MethodResult* chosen = result(state_.value().method)) {
        content.sides = Line::of(chosen->judge.neuron());
        content.tie = chosen->judge.problem().rule().tie;
        const Count alarms = chosen->score.caught + chosen->score.falseAlarms;
        if (alarms == 0 || alarms == inputs()->size()) content.onlyAnswer = alarms > 0 ? 1 : -1;
        if (testRows())
            content.isTestRowWrong = [judge = chosen->judge.onRows(testRows())](Count row) {
                return judge.isWrong(row);
            };
        content.isWrong = [judge = chosen->judge](Count row) { return judge.isWrong(row); };
    }
    plane_->setContent(std::move(content));
}

void LinesTopic::showTable() {
    QList<PickTable::Row> rows;
    for (const Method method : allMethods) {
        const DrawnLine stroke = strokeOf(method);
        PickTable::Row row{.title = strong(nameOf(method), stroke.colour)};
        if (method != Method::Baseline)
            row.sample =
                QPen(stroke.colour, stroke.width * theme().textPixels, stroke.style, Qt::FlatCap);
        if (const MethodResult* shown = result(method)) {
            row.cells = MethodWords::scoreCells(*shown);
            if (testRows())
                row.cells[1] = strong(countText(shown->judge.onRows(testRows()).wrongRows()),
                                      colours().warning);
            row.aside = MethodWords::ending(shown->ending);
        } else {
            const AnyComputation& computation = computationOf(method);
            const bool cancelled = std::ranges::any_of(computations(), &AnyComputation::cancelled,
                                                       &TitledComputation::computation);
            const bool hopeless = inputs()->size() == 0 || !computation.fault().isEmpty();
            row.aside = muted(hopeless    ? tr("no result")
                              : cancelled ? tr("cancelled")
                                          : tr("working…"));
        }
        rows << row;
    }
    QStringList heads = MethodWords::scoreHeads(*inputs());
    // The test column takes the place of the accuracy, since six columns do not fit.
    if (testRows()) heads[1] = tr("test wrong");
    table_->setRows(heads, rows, static_cast<int>(state_.value().method));
}

void LinesTopic::showDetail() {
    const Method method = state_.value().method;
    Prose prose{{{strong(nameOf(method), strokeOf(method).colour)}}};
    if (const MethodResult* chosen = result(method)) {
        prose += MethodWords::detail(method, *chosen, perceptrons_.answer(), pocket_.answer(),
                                     logistic_.answer());
    } else {
        prose.append({{plain(inputs()->size() == 0 ? tr("There are no rows yet.")
                                                   : computationOf(method).fault())}});
    }
    prose << asDetail(spaced({{muted(tr("Pick a method in the table to ring its wrong rows."))}}));
    detail_->setProse(prose);
}

}  // namespace plab
