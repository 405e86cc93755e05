#include "core/learners/step_network.h"

#include <algorithm>

#include "core/analysis/gates.h"
#include "core/analysis/plane.h"

namespace plab {

StepNetwork xorWithUnitWeights() {
    return {{{{{1, 1}, -0.5}, {{-1, -1}, 1.5}}}, {{1, 1}, -1.5}, Tie::Positive};
}

StepNetwork xorFromHandSetGates() {
    const auto gate = [](std::string_view name) {
        return std::ranges::find(handSetGates, name, &HandSetGate::name)->gate.neuron();
    };
    return {{gate("nand"), gate("or")}, gate("and"), gateTie};
}

StepNetwork cheapOrDearBaits() {
    return {{{{{-1, 0.5}, 0}, {{1, -2}, 0}}}, {{1, 1}, -0.5}, Tie::Positive};
}

StepJudge::StepJudge(const DataPtr& data, const StepNetwork& network)
    : data_(data),
      hidden_{Judge(data, network.hidden[0], network.tie),
              Judge(data, network.hidden[1], network.tie)},
      output_(gateData({}), network.output, network.tie),
      outputTable_(truthTableOf(network.output, network.tie)) {
    requirePlane(*data);
}

int StepJudge::corner(Count row) const {
    return 2 * (hidden_[0].answer(row) > 0) + (hidden_[1].answer(row) > 0);
}

StepSignals StepJudge::signalsOf(Count row) const {
    const int reached = corner(row);
    return {{hidden_[0].z(row), hidden_[1].z(row)},
            {reached / 2 == 1, reached % 2 == 1},
            output_.z(reached),
            outputTable_[reached]};
}

bool StepJudge::isWrong(Count row) const {
    return outputTable_[corner(row)] != (data_->label(row) > 0);
}

std::vector<Count> StepJudge::wrongRows() const {
    std::vector<Count> wrong;
    for (Count row = 0; row < data_->size(); ++row)
        if (isWrong(row)) wrong.push_back(row);
    return wrong;
}

}  // namespace plab
