#include "ui/state/gates.h"

namespace plab {

namespace {

NetworkRunPtr trainAsked(const std::pair<DataPtr, NetworkSettings>& asked, const Progress& progress,
                         const Publish<NetworkRunPtr>& publish) {
    return trainNetwork(asked.first, asked.second, progress, publish);
}

NetworkWrongRows findNetworkWrongRows(const NetworkEpoch& at, const Progress& progress) {
    return {at, std::make_shared<std::vector<Count>>(at.first->wrongRows(at.second, progress))};
}

}  // namespace

Gates::Gates(Training& trainPage)
    : Choices(trainPage.workspace()),
      trainPage_(trainPage),
      trainedTable_(value().wanted),
      gateTraining_(workspace(), defaultExperiment(gateData(trainedTable_)),
                    Training::Edits::Unrecorded),
      networkPlayer_(workspace().clock()),
      network_(trainAsked),
      wrongRows_(findNetworkWrongRows) {
    // This is connected first, so that the runs have followed before any view looks at them.
    connect(this, &Watched::changed, this, &Gates::followChoices);
    constexpr double epochMilliseconds = 15;
    networkPlayer_.setEpochsOnly(epochMilliseconds);
    networkPlayer_.seek(Playhead::end());
    connect(&gateTraining_.player(), &Player::moved, this, [this] { inputFedAt_.reset(); });
    connect(&trainPage, &Training::experimentChanged, this, &Gates::trainNetworkIfStale);
    connect(&network_, &Watched::changed, this, &Gates::followNetworkRun);
    connect(&wrongRows_, &Watched::changed, this, &Gates::networkWrongRowsCounted);
    connect(&networkPlayer_, &Player::frameChanged, this, [this] {
        if (networkRun() && networkRun()->rowBudgetReached()) wrongRows_.ask(epochOnShow());
    });
}

Player* Gates::player() {
    if (value().topic == GateTopic::Network) return &networkPlayer_;
    const bool learning = value().topic == GateTopic::OneNeuron && value().learning;
    return learning ? &gateTraining_.player() : nullptr;
}

void Gates::followChoices() {
    Experiment next = gateTraining_.experiment();
    if (std::exchange(trainedTable_, value().wanted) != value().wanted)
        next.data = gateData(trainedTable_);
    next.settings.start = value().learningStart;
    if (next != gateTraining_.experiment()) {
        gateTraining_.edit(next, {});
        gateTraining_.player().seek(Playhead::start());
    }
    for (Player* each : {&gateTraining_.player(), &networkPlayer_})
        if (each != player()) each->setPlaying(false);
    trainNetworkIfStale();
}

void Gates::setNetworkWatched(bool watched) {
    networkWatched_ = watched;
    if (!watched) network_.suspend();
    trainNetworkIfStale();
}

DataPtr Gates::networkData() const {
    if (value().networkData == NetworkData::TrainPage) return trainPage_.experiment().data;
    return builtInData(value().networkData == NetworkData::Xor ? "xor" : "listings-all");
}

void Gates::trainNetworkIfStale() {
    if (networkWatched_) network_.ask({networkData(), value().network});
}

void Gates::followNetworkRun() {
    if (!networkRun()) networkPlayer_.seek(Playhead::end());
    networkPlayer_.setTrack(networkRun());
    emit networkRunChanged();
}

NetworkEpoch Gates::epochOnShow() const {
    return {networkRun(), networkRun()->stepOf(networkPlayer_.frame().at)};
}

std::shared_ptr<const std::vector<Count>> Gates::networkWrongRows() const {
    // Few rows are counted within a frame.
    if (!networkRun()->rowBudgetReached()) return findNetworkWrongRows(epochOnShow(), {}).rows;
    const auto& counted = wrongRows_.answer();
    return counted && counted->at == epochOnShow() ? counted->rows : nullptr;
}

}  // namespace plab
