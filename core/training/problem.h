#pragma once

#include <optional>

#include "core/training/experiment.h"

namespace plab {

/// An experiment in the numbers that the rule works with. In exact arithmetic those are integers:
/// short decimals times powers of ten, which doubles hold without error. In float arithmetic every
/// scale is 1. A neuron in those numbers is called *scaled*.
class Problem {
public:
    /// Nothing if exact arithmetic is asked for and the inputs are not short decimals.
    static std::optional<Problem> in(Arithmetic arithmetic, const Experiment& experiment);

    /// Exact if the start's own z fits on every row, and float otherwise.
    static Problem mostExact(const Experiment& experiment);

    const Experiment& experiment() const { return experiment_; }
    const Dataset& data() const { return *experiment_.data; }
    Arithmetic arithmetic() const { return arithmetic_; }
    const Rule& rule() const { return rule_; }
    const Rows& rows() const { return rows_; }
    const Neuron& scaledStart() const { return start_; }

    /// For a weight with no more decimal places than the start's.
    double scaleWeight(double weight) const;
    Neuron unscale(const Neuron& scaled) const;
    /// z in the user's units.
    double z(const Neuron& scaled, Count row) const;
    int answer(const Neuron& scaled, Count row) const;
    bool isWrong(const Neuron& scaled, Count row) const;
    Count wrongRows(const Neuron& scaled) const;

    /// A quick proof that no number leaves this arithmetic's range, on any row, within that many
    /// corrections. False means only that `fits` must decide.
    bool surelyFits(const Neuron& scaled, Count corrections) const;
    /// Whether the neuron, and each product and sum on the way to this row's z, is in range.
    bool fits(const Neuron& scaled, Count row) const;

private:
    explicit Problem(const Experiment& experiment);
    bool scaleToIntegers();
    bool inRange(double value) const;

    Experiment experiment_;
    Arithmetic arithmetic_ = Arithmetic::Float;
    Rule rule_;
    Rows rows_;
    Neuron start_;
    int startPlaces_ = 0;
    int weightPlaces_ = 0;
    double dataScale_ = 1;
    double weightScale_ = 1;
};

/// One fixed neuron's answers on a data set, exact where the numbers allow, as a pencil's are.
class Judge {
public:
    Judge(const DataPtr& data, const Neuron& neuron, Tie tie);

    double z(Count row) const { return problem_.z(problem_.scaledStart(), row); }
    int answer(Count row) const { return problem_.answer(problem_.scaledStart(), row); }
    bool isWrong(Count row) const { return problem_.isWrong(problem_.scaledStart(), row); }
    Count wrongRows() const { return problem_.wrongRows(problem_.scaledStart()); }

private:
    Problem problem_;
};

}  // namespace plab
