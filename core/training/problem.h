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

    /// Exact if the start's own z fits on every row, unless the experiment asks for float.
    static Problem mostExact(const Experiment& experiment);

    const Experiment& experiment() const { return experiment_; }
    const MappedDataPtr& mapped() const { return mapped_; }
    /// What the neuron sees: the experiment's rows after its feature map.
    const Dataset& data() const { return *mapped_->inputs(); }
    const Learner& learner() const { return *experiment_.settings.learner; }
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
    /// A tie or a margin can have the rule correct a row that is not wrong.
    bool corrects(const Neuron& scaled, Count row) const;
    Count wrongRows(const Neuron& scaled) const;
    /// Close enough to draw, and each with the right sign.
    std::vector<double> zOfEveryRow(const Neuron& scaled) const;
    /// The answer that every row gets, if they all get the same one. `wrongRows` is the neuron's.
    std::optional<int> onlyAnswer(const Neuron& scaled, Count wrongRows) const;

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
    MappedDataPtr mapped_;
    Arithmetic arithmetic_ = Arithmetic::Float;
    Rule rule_;
    Rows rows_;
    Neuron start_;
    int startPlaces_ = 0;
    int weightPlaces_ = 0;
    double dataScale_ = 1;
    double weightScale_ = 1;
};

/// Says which rows one fixed neuron gets wrong. Every view asks a Judge, so that they all agree.
class Judge {
public:
    /// For a neuron of a run, in that run's own arithmetic.
    Judge(Problem problem, Neuron scaled)
        : problem_(std::move(problem)), scaled_(std::move(scaled)) {}
    /// For the start of an experiment that may not have been trained yet.
    explicit Judge(const Experiment& experiment);
    /// For a neuron that no run made. It is exact where the numbers allow, as a pencil is.
    Judge(const DataPtr& data, const Neuron& neuron, Tie tie);

    const Problem& problem() const { return problem_; }
    const Neuron& scaled() const { return scaled_; }
    Neuron neuron() const { return problem_.unscale(scaled_); }
    double z(Count row) const { return problem_.z(scaled_, row); }
    int answer(Count row) const { return problem_.answer(scaled_, row); }
    bool isWrong(Count row) const { return problem_.isWrong(scaled_, row); }
    /// The same neuron on other rows, as exact as its own arithmetic and those rows allow.
    Judge onRows(const DataPtr& inputs) const;
    Count wrongRows() const { return problem_.wrongRows(scaled_); }

private:
    Problem problem_;
    Neuron scaled_;
};

}  // namespace plab
