#include "core/comparison/method_results.h"

namespace plab {
namespace {

Ending endingOf(const Run& run) {
    if (run.stop() == Stop::Diverged) return Ending::Diverged;
    return run.stop() == Stop::Converged ? Ending::ByItself : Ending::EpochLimit;
}

MethodResult finalLineOf(const Run& run) {
    // The pocket has a row of its own, beside the last line of the run that filled it.
    const bool isPocket = &run.problem().learner() == &pocketLearner();
    return MethodResult::scored(
        isPocket ? Judge(run.problem(), run.finalState().scaled) : run.finalJudge(), endingOf(run));
}

/// One epoch sooner, on time, one later and, where that is quick, at scikit-learn's own limit.
std::vector<EarlyStop> stopsAround(const Run& run, const Progress& progress) {
    constexpr Count scikitLimit = 1'000;
    constexpr Count quickRows = 5'000;
    const Count rows = run.data().size();
    std::vector<Count> limits{run.epochs(), run.epochs() + 1};
    if (run.epochs() > 1) limits.insert(limits.begin(), run.epochs() - 1);
    if (rows <= quickRows && limits.back() < scikitLimit) limits.push_back(scikitLimit);
    Cursor cursor = run.cursorAt(limits.front() * rows);
    std::vector<EarlyStop> stops;
    for (const Count epochs : limits) {
        progress.throwIfCancelled();
        cursor.advanceTo(epochs * rows);
        stops.push_back({epochs, run.problem().wrongRows(cursor.state().scaled)});
    }
    return stops;
}

}  // namespace

MethodResult MethodResult::scored(const Judge& judge, Ending ending) {
    return {judge, ending, confusion(judge.problem().data(), judge)};
}

Perceptrons comparePerceptrons(const RunPtr& run, const Progress& progress) {
    const Experiment& experiment = run->problem().experiment();
    const RunPtr scikit = train(withScikitConventions(experiment), progress);
    Perceptrons both{run, scikit, finalLineOf(*run), finalLineOf(*scikit),
                     MethodResult::scored({run->problem().mapped()->inputs(),
                                           baseline(run->data()).neuron, Tie::Positive},
                                          Ending::NoTraining)};
    both.sameAnswers = agreement(run->data(), both.rosenblatt.judge, both.scikit.judge);
    if (scikit->stop() != Stop::Converged) both.stops = stopsAround(*scikit, progress);
    return both;
}

PocketResult findPocketResult(const RunPtr& run, const Progress& progress) {
    const Pocket kept = pocket(*run, progress);
    return {run, kept,
            MethodResult::scored({run->problem(), kept.best().scaled},
                                 kept.budgetReached ? Ending::Budget : endingOf(*run))};
}

LogisticResult findLogisticResult(const LogisticQuestion& question, const Progress& progress) {
    const Logistic fit = fitLogistic(*question.data, question.c, progress);
    return {question.c,
            MethodResult::scored({question.data, fit.neuron, Tie::Positive},
                                 fit.converged ? Ending::ByItself : Ending::Budget),
            mostSuspicious(*question.data, fit.neuron, suspectCount)};
}

MethodResult findBestLineResult(const BestQuestion& question, const Progress& progress) {
    const BestLine best = bestLine(question.data, progress, question.known);
    return MethodResult::scored({question.data, best.neuron, Tie::Positive},
                                best.exact ? Ending::Exhaustive : Ending::Budget);
}

}  // namespace plab
