#include "ui/pages/train/probe_words.h"

#include "ui/learners/formulas.h"
#include "ui/panels/run_content.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"

namespace plab {

std::optional<ProbeMark> ProbeWords::mark(const TrainState& state) {
    const Probe* probe = state.probe();
    if (!probe) return std::nullopt;
    const Training& training = state.training();
    const Problem& problem = training.run().problem();
    const Moment& shown = training.moment();
    // Pocket and averaged are asked for their answer, and the others for the line on show.
    const ScoredNeuron& neuron = shown.answer ? *shown.answer
                                 : swungShare(training.player().frame()) < 1 && shown.visit
                                     ? shown.before
                                     : shown.after;
    const bool onPlane = problem.data().features() == 2;
    ProbeMark mark{onPlane ? QPointF(probe->values[0], probe->values[1]) : QPointF()};
    const std::optional<Judge> judge = judgeNewRow(problem, neuron.scaled, probe->values);
    if (!judge || !std::isfinite(judge->z(0))) {
        mark.words = {{{plain(judge ? tr("These numbers are too large.")
                                    : tr("The feature map cannot take this point."),
                              colours().warning)}}};
        mark.brief = mark.words[0].spans[0];
        return mark;
    }

    mark.answer = judge->answer(0);
    if (!onPlane) mark.at = {judge->z(0), 0};
    // The sum is written as a step's is, for a run that has this one row.
    const Run alone(judge->problem());
    const ScoredNeuron scored{judge->neuron(), judge->scaled(), 0, neuron.digits};
    const Moment moment{
        .visit = Visit{0, judge->z(0), mark.answer}, .before = scored, .after = scored};
    const Formulas formulas(alone, moment);
    const QString z = formulas.z(judge->z(0));
    const QString name = DataWords(problem.data()).className(mark.answer);
    const QColor colour = colours().ofClass(mark.answer);
    mark.brief = strong(tr("z = %1, so %2").arg(z, name), colour);
    if (probe->listing)
        mark.words.append({{muted(tr("Price %1 UAH, reference %2 UAH")
                                      .arg(countText(probe->listing->price),
                                           countText(probe->listing->referencePrice())))}});
    mark.words.append(formulas.sumLine());
    mark.words.append(
        large({{plain("   = "), strong(z), plain(tr(", so") + ' '), chip(name, colour)}}));
    return mark;
}

}  // namespace plab
