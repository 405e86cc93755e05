#pragma once

#include <array>

#include "core/data/built_in.h"
#include "core/training/problem.h"

namespace plab {

/// Two step neurons on the plane, whose outputs h₁ and h₂ (0 or 1) feed a third.
struct StepNetwork {
    std::array<Neuron, 2> hidden;
    Neuron output;
    /// For all three neurons.
    Tie tie = Tie::Positive;

    bool operator==(const StepNetwork&) const = default;
};

/// XOR as the listings lesson builds it: OR and NAND with weights of ±1, firing at z ≥ 0, into AND.
StepNetwork xorWithUnitWeights();
/// XOR as the gates lesson builds it from its hand-set gates: NAND and OR into AND.
StepNetwork xorFromHandSetGates();
/// One line for the cheap baits and one for the dear ones, joined by OR.
StepNetwork cheapOrDearBaits();

/// One row's way through the network.
struct StepSignals {
    std::array<double, 2> hiddenZ{};
    std::array<bool, 2> hidden{};
    double outputZ = 0;
    bool output = false;
};

/// A step network's answers on two-feature data, exact as `Judge`'s are.
class StepJudge {
public:
    StepJudge(const DataPtr& data, const StepNetwork& network);

    StepSignals signalsOf(Count row) const;
    /// Whether the output fires where (h₁, h₂) is 00, 01, 10 and 11: the regions to shade.
    const TruthTable& outputTable() const { return outputTable_; }
    bool isWrong(Count row) const;
    /// Ascending.
    std::vector<Count> wrongRows() const;

private:
    int corner(Count row) const;

    DataPtr data_;
    std::array<Judge, 2> hidden_;
    Judge output_;
    TruthTable outputTable_;
};

}  // namespace plab
