#include "ui/state/gates.h"

namespace plab {

Gates::Gates(Training& trainPage)
    : trainPage_(trainPage),
      choices_(workspace(), {}, [this] { followChoices(); }),
      trainedTable_(choices_->wanted),
      gateTraining_(workspace(), defaultExperiment(gateData(trainedTable_))),
      networkPlayer_(workspace().clock()) {
    constexpr double epochMilliseconds = 15;
    networkPlayer_.setEpochsOnly(epochMilliseconds);
    networkPlayer_.seek(Playhead::end());
    connect(&gateTraining_.player(), &Player::moved, this, [this] { inputFedAt_.reset(); });
    connect(&trainPage, &Training::experimentChanged, this, &Gates::trainNetworkIfStale);
    connect(&networkJob_, &Job::failed, this,
            [this](const QString& message) { showNetwork(nullptr, message); });
}

GateChoices Gates::changed(const Change& change) const {
    GateChoices next = choices();
    change(next);
    return next;
}

Player* Gates::player() {
    if (choices_->topic == GateTopic::Network) return &networkPlayer_;
    const bool learning = choices_->topic == GateTopic::OneNeuron && choices_->learning;
    return learning ? &gateTraining_.player() : nullptr;
}

void Gates::followChoices() {
    Experiment next = gateTraining_.experiment();
    if (std::exchange(trainedTable_, choices_->wanted) != choices_->wanted)
        next.data = gateData(trainedTable_);
    next.settings.start = choices_->learningStart;
    if (next != gateTraining_.experiment()) {
        gateTraining_.follow(next);
        gateTraining_.player().seek(Playhead::start());
    }
    for (Player* each : {&gateTraining_.player(), &networkPlayer_})
        if (each != player()) each->setPlaying(false);
    trainNetworkIfStale();
    emit choicesChanged();
}

void Gates::setNetworkWatched(bool watched) {
    networkWatched_ = watched;
    if (!watched && networkJob_.busy()) {
        networkJob_.cancel();
        networkAsked_ = {};
    }
    trainNetworkIfStale();
}

DataPtr Gates::networkData() const {
    if (choices_->networkData == NetworkData::TrainPage) return trainPage_.experiment().data;
    return builtInData(choices_->networkData == NetworkData::Xor ? "xor" : "listings-all");
}

void Gates::trainNetworkIfStale() {
    if (!networkWatched_) return;
    const std::pair asked{networkData(), choices_->network};
    if (std::exchange(networkAsked_, asked) == asked) return;
    networkJob_.start<NetworkRunPtr>(
        [asked](const Progress& progress, const Publish<NetworkRunPtr>& publish) {
            return trainNetwork(asked.first, asked.second, progress, publish);
        },
        [this](NetworkRunPtr run) { showNetwork(std::move(run), {}); });
}

void Gates::showNetwork(NetworkRunPtr run, const QString& fault) {
    networkRun_ = std::move(run);
    networkFault_ = fault;
    if (!networkRun_) networkPlayer_.seek(Playhead::end());
    networkPlayer_.setTrack(networkRun_);
    emit networkRunChanged();
}

}  // namespace plab
