#include "ui/state/player.h"

#include <algorithm>

namespace plab {
namespace {

constexpr double correctionTime = 1100;
constexpr double quietStepTime = 400;
constexpr double longestSweep = 3000;
constexpr double shortestReadableStep = 280;
/// While playing, each step rests for this share of its time before the next begins.
constexpr double restShare = 0.3;

}  // namespace

Player::Player(FrameClock& clock) : clock_(clock) {
    connect(&clock, &FrameClock::ticked, this, &Player::tick);
}

Player::~Player() {
    clock_.setNeeded(this, false);
}

void Player::setTrack(std::shared_ptr<const Track> track) {
    track_ = std::move(track);
    // The old run's corrections mean nothing in the new one.
    if (animation_) animation_->swept = 0;
    announce();
}

void Player::setEpochsOnly(double milliseconds) {
    unit_ = Unit::Epoch;
    epochMilliseconds_ = milliseconds;
    emit modeChanged();
}

Frame Player::frame() const {
    if (pose_) return *pose_;
    if (!animation_ || clock_.reducedMotion()) return {playhead_};
    const double progress = std::min(1.0, animation_->elapsed / animation_->duration);
    const Count parts = std::max<Count>(1, animation_->swept);
    const bool hurried = animation_->duration / speed_ / parts < shortestReadableStep;
    if (animation_->swept == 0 || progress == 1) return {playhead_, progress, hurried};
    const auto passed = static_cast<Count>(progress * parts);
    return {{animation_->unit, animation_->passed + passed + 1},
            progress * parts - passed,
            hurried,
            animation_->unit == Unit::Correction};
}

bool Player::atStart() const {
    return !track_ || track_->stepOf(playhead_) == 0;
}

bool Player::atEnd() const {
    return !track_ || track_->stepOf(playhead_) == track_->steps();
}

void Player::forward(Unit unit) {
    setPlaying(false);
    if (atEnd()) {
        animation_.reset();
    } else {
        beginStep(unit);
    }
    announce();
}

void Player::forwardTo(Playhead target) {
    setPlaying(false);
    beginMove(target);
    announce();
}

void Player::pose(const Frame& frame) {
    seek(frame.at);
    pose_ = frame;
    announce();
}

void Player::back(Unit unit) {
    if (track_) seek(track_->previous(playhead_, epochsOnly() ? Unit::Epoch : unit));
}

void Player::seek(Playhead playhead) {
    setPlaying(false);
    playhead_ = playhead;
    animation_.reset();
    pose_.reset();
    emit moved();
    announce();
}

void Player::setPlaying(bool playing) {
    if (playing == playing_) return;
    if (playing && atEnd()) seek(Playhead::start());
    playing_ = playing;
    // Pausing lands on the step in progress, so that a half-swung line is never left standing.
    if (!playing && animation_) {
        playhead_ = frame().at;
        animation_.reset();
    }
    if (playing && !atEnd()) beginStep(unit_);
    emit modeChanged();
    announce();
}

void Player::setUnit(Unit unit) {
    if (!epochsOnly()) unit_ = unit;
    emit modeChanged();
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    emit modeChanged();
}

void Player::beginStep(Unit unit) {
    beginMove(track_->next(playhead_, epochsOnly() ? Unit::Epoch : unit));
}

void Player::beginMove(Playhead target) {
    const bool byEpoch =
        epochsOnly() || (track_->movesOncePerEpoch() && target.unit == Unit::Epoch);
    const auto passedAt = [&](Playhead playhead) {
        const Count step = track_->stepOf(playhead);
        return byEpoch ? step / std::max<Count>(1, track_->stepsPerEpoch())
                       : track_->correctionsUpTo(step);
    };
    const Count passed = passedAt(playhead_);
    const Count made = passedAt(target) - passed;
    const bool sweeps = made > 1 || (!byEpoch && target.unit == Unit::Epoch);
    const double each = byEpoch ? epochMilliseconds_.value_or(2 * correctionTime) : correctionTime;
    animation_ = made > 0 ? Animation{byEpoch ? Unit::Epoch : Unit::Correction, passed,
                                      sweeps ? made : 0, std::min(made * each, longestSweep)}
                          : Animation{.duration = quietStepTime};
    playhead_ = target;
    pose_.reset();
    emit moved();
}

void Player::tick(double milliseconds) {
    if (!track_ || (!animation_ && !playing_)) return;
    const Frame before = frame();
    double unspent = milliseconds * speed_;
    while (animation_ || playing_) {
        if (animation_) {
            const double length = animation_->duration * (playing_ ? 1 + restShare : 1);
            animation_->elapsed += unspent;
            unspent = animation_->elapsed - length;
            if (unspent < 0) break;
            animation_.reset();
        }
        if (atEnd()) setPlaying(false);
        if (playing_) beginStep(unit_);
    }
    // Nothing moves during the rest between two steps.
    if (!animation_ || frame() != before) announce();
}

void Player::announce() {
    clock_.setNeeded(this, playing_ || animation_);
    emit frameChanged();
}

}  // namespace plab
