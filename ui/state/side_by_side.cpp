#include "ui/state/side_by_side.h"

#include "core/data/built_in.h"

namespace plab {
namespace {

class FixedEpochs : public EpochTrack {
public:
    explicit FixedEpochs(Count epochs) : epochs_(epochs) {}
    Count epochs() const override { return epochs_; }

private:
    Count epochs_;
};

}  // namespace

SideBySide::SideBySide(Training& training, TrainState& state)
    : training_(training), state_(state), player_(training.workspace().clock()) {
    constexpr double epochMilliseconds = 1200;
    player_.setEpochsOnly(epochMilliseconds);
    connect(&training, &Training::runChanged, this, &SideBySide::follow);
    connect(&training, &Training::experimentChanged, this, &SideBySide::follow);
    connect(&state, &Watched::changed, this, &SideBySide::follow);
    connect(&player_, &Player::frameChanged, this, [this] {
        if (std::exchange(heldEpochs_, finishedEpochs()) != finishedEpochs() &&
            training_.workspace().holdsOutcome())
            emit changed();
    });
}

bool SideBySide::isOffered() const {
    return companionData(*training_.experiment().data) != nullptr;
}

void SideBySide::setOn(bool on) {
    if (on) player_.seek({Unit::Epoch, training_.destination().epoch});
    state_.look(&TrainChoices::sideBySide, on);
}

void SideBySide::follow() {
    (isOn() ? training_.player() : player_).setPlaying(false);
    Count epochs = 0;
    for (const RunPtr& run : wholeRuns()) epochs = std::max(epochs, run ? run->epochs() : 0);
    if (!player_.track() || player_.track()->epochs() != epochs)
        player_.setTrack(std::make_shared<FixedEpochs>(epochs));
    emit changed();
}

std::array<RunPtr, 2> SideBySide::wholeRuns() const {
    std::array<RunPtr, 2> runs;
    for (const RunPtr& run : {training_.whole_.run, training_.whole_.companion})
        if (run && companionData(run->data()))
            runs[run->data().names().builtIn == "listings-all"] = run;
    return runs;
}

Count SideBySide::finishedEpochs() const {
    const Frame frame = player_.frame();
    return player_.track() ? player_.track()->stepOf(frame.at) - (frame.phase < 1) : 0;
}

std::array<RunPtr, 2> SideBySide::runs() const {
    std::array<RunPtr, 2> runs = wholeRuns();
    const Count epochs = std::max<Count>(0, finishedEpochs());
    for (RunPtr& run : runs)
        if (run && training_.workspace().holdsOutcome() && epochs < run->epochs())
            run = run->upToEpoch(epochs);
    return runs;
}

}  // namespace plab
