#include "ui/state/prediction.h"

#include "ui/state/training.h"

namespace plab {

Prediction::Prediction(Training& training) : training_(training) {
    connect(&training.workspace(), &Workspace::outcomeHoldingChanged, this, &Prediction::ask);
    connect(&training, &Training::runChanged, this, [this] {
        if (run_ && run_ != training_.whole_.run) ask();
    });
    connect(&training.player(), &Player::moved, this, [this] {
        if (!run_) return;
        const bool ownStep =
            revealed_ && run_->stepOf(training_.player().playhead()) == step_->step;
        if (!ownStep) ask();
    });
}

bool Prediction::isPossible() const {
    return run_ && isPlainRosenblatt(run_->settings()) && run_->data().features() == 2;
}

std::optional<Count> Prediction::askedRow() const {
    return step_ && !revealed_ ? std::optional(step_->visit->row) : std::nullopt;
}

void Prediction::setGuess(std::optional<Neuron> guess) {
    guess_ = std::move(guess);
    emit changed();
}

void Prediction::check() {
    Q_ASSERT(askedRow());
    slip_ = diagnose(*run_, *step_, guess_);
    reveal();
}

void Prediction::advance() {
    askedRow() ? reveal() : ask();
}

void Prediction::ask() {
    run_ = training_.workspace().predicting() ? training_.whole_.run : nullptr;
    step_.reset();
    slip_.reset();
    guess_.reset();
    revealed_ = false;
    if (isPossible())
        if (const Count done = run_->stepOf(training_.player().playhead()); done < run_->steps())
            step_ = momentAt(*run_, {Unit::Row, done + 1});
    emit changed();
}

void Prediction::reveal() {
    revealed_ = true;
    training_.player().forward(Unit::Row);
    emit changed();
}

}  // namespace plab
