#pragma once

#include "core/analysis/gates.h"
#include "core/learners/network_run.h"
#include "core/learners/step_network.h"
#include "ui/state/choices.h"
#include "ui/state/training.h"

namespace plab {

enum class GateTopic { OneNeuron, ThreeNeurons, TwoLines, Network };
enum class NetworkData { Xor, Listings, TrainPage };

/// All that the user has chosen on the gates page, bar the two playheads.
struct GateChoices {
    GateTopic topic = GateTopic::OneNeuron;
    /// The row of the truth table that the diagrams show: 2·x₁ + x₂.
    int input = 3;

    TruthTable wanted = truthTableOf(handSetGates[0].gate.neuron());
    Neuron byHand = handSetGates[0].gate.neuron();
    bool thresholdForm = true;
    /// The neuron on show is the run's, and not the hand's.
    bool learning = false;
    Neuron learningStart = zeroNeuron(2);

    StepNetwork xorNetwork = xorWithUnitWeights();
    /// The four points are in the hidden space too. They travel there when this turns true.
    bool carried = true;

    StepNetwork baitNetwork = cheapOrDearBaits();

    NetworkData networkData = NetworkData::Xor;
    NetworkSettings network;

    bool operator==(const GateChoices&) const = default;
};

using NetworkEpoch = std::pair<NetworkRunPtr, Count>;

struct NetworkWrongRows {
    NetworkEpoch at;
    std::shared_ptr<const std::vector<Count>> rows;
};

/// The state of the gates page: the choices, and the two runs that follow from them.
class Gates : public Choices<GateChoices> {
    Q_OBJECT

public:
    /// The network can borrow its data from `trainPage`.
    explicit Gates(Training& trainPage);

    Workspace& workspace() const { return trainPage_.workspace(); }
    Training& trainPage() const { return trainPage_; }
    Training& gateTraining() { return gateTraining_; }
    /// The step of the gate's run at which the user chose an input, until the playhead moves.
    std::optional<Count> inputFedAt() const { return inputFedAt_; }
    void setInputFedAt(Count step) { inputFedAt_ = step; }
    Player& networkPlayer() { return networkPlayer_; }
    /// The player of the topic on show, if it has one.
    Player* player();

    /// The network is trained only while it is watched.
    void setNetworkWatched(bool watched);
    DataPtr networkData() const;
    /// The last run to arrive. Null before the first, and while there is a fault.
    NetworkRunPtr networkRun() const { return network_.answer().value_or(nullptr); }
    const QString& networkFault() const { return network_.fault(); }
    /// The wrong rows, among all rows, at the epoch on show. Null while they are being counted.
    std::shared_ptr<const std::vector<Count>> networkWrongRows() const;

signals:
    void networkRunChanged();
    void networkWrongRowsCounted();

private:
    void followChoices();
    void trainNetworkIfStale();
    void followNetworkRun();
    NetworkEpoch epochOnShow() const;

    Training& trainPage_;
    TruthTable trainedTable_;
    Training gateTraining_;
    std::optional<Count> inputFedAt_;
    Player networkPlayer_;
    bool networkWatched_ = false;
    Computation<std::pair<DataPtr, NetworkSettings>, NetworkRunPtr> network_;
    Computation<NetworkEpoch, NetworkWrongRows> wrongRows_;
};

}  // namespace plab
