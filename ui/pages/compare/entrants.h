#pragma once

// The work behind the Compare page. It all runs off the window's thread.

#include "core/analysis/best_line.h"
#include "core/analysis/comparison.h"
#include "core/learners/logistic.h"
#include "core/learners/pocket.h"

namespace plab {

enum class Ending { ByItself, EpochLimit, Diverged, Budget, Exhaustive, NoTraining };

/// One method's line, and how it does on the data.
struct Entrant {
    Judge judge;
    Ending ending = Ending::ByItself;
    Confusion score;

    static Entrant scored(const Judge& judge, Ending ending);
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
    Entrant rosenblatt;
    Entrant scikit;
    Entrant baseline;
    Count sameAnswers = 0;
    /// If scikit-learn's did not converge: what other epoch limits would have given.
    std::vector<EarlyStop> stops;
};

struct PocketEntrant {
    RunPtr run;
    Pocket kept;
    Entrant entrant;
};

struct LogisticQuestion {
    DataPtr data;
    double c = 1;

    bool operator==(const LogisticQuestion&) const = default;
};

constexpr int suspectCount = 5;

struct LogisticEntrant {
    double c = 1;
    Entrant entrant;
    std::vector<Suspect> suspects;
};

struct BestQuestion {
    DataPtr data;
    std::vector<Neuron> known;

    bool operator==(const BestQuestion&) const = default;
};

Perceptrons enterPerceptrons(const RunPtr& run, const Progress& progress);
PocketEntrant enterPocket(const RunPtr& run, const Progress& progress);
LogisticEntrant enterLogistic(const LogisticQuestion& question, const Progress& progress);
Entrant enterBestLine(const BestQuestion& question, const Progress& progress);

}  // namespace plab
