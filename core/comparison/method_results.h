#pragma once

// Several ways to find a line on the same rows, each with its score.

#include "core/analysis/best_line.h"
#include "core/analysis/comparison.h"
#include "core/learners/logistic.h"
#include "core/learners/pocket.h"

namespace plab {

enum class Ending { ByItself, EpochLimit, Diverged, Budget, Exhaustive, NoTraining };

/// One method's line, and how it does on the data.
struct MethodResult {
    Judge judge;
    Ending ending = Ending::ByItself;
    Confusion score;

    static MethodResult scored(const Judge& judge, Ending ending);
    /// What the neuron sees.
    const DataPtr& data() const { return judge.problem().mapped()->inputs(); }
};

struct EarlyStop {
    Count epochs = 0;
    Count wrongRows = 0;
};

/// A run beside the same rule with scikit-learn's conventions.
struct Perceptrons {
    RunPtr run;
    RunPtr scikitRun;
    MethodResult rosenblatt;
    MethodResult scikit;
    MethodResult baseline;
    Count sameAnswers = 0;
    /// If scikit-learn's did not converge: what other epoch limits would have given.
    std::vector<EarlyStop> stops;
};

struct PocketResult {
    RunPtr run;
    Pocket kept;
    MethodResult result;
};

struct LogisticQuestion {
    DataPtr data;
    double c = 1;

    bool operator==(const LogisticQuestion&) const = default;
};

constexpr int suspectCount = 5;

struct LogisticResult {
    double c = 1;
    MethodResult result;
    std::vector<Suspect> suspects;
};

struct BestQuestion {
    DataPtr data;
    std::vector<Neuron> known;

    bool operator==(const BestQuestion&) const = default;
};

Perceptrons comparePerceptrons(const RunPtr& run, const Progress& progress);
PocketResult findPocketResult(const RunPtr& run, const Progress& progress);
LogisticResult findLogisticResult(const LogisticQuestion& question, const Progress& progress);
MethodResult findBestLineResult(const BestQuestion& question, const Progress& progress);

}  // namespace plab
