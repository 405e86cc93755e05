#include "ui/panels/prediction_card.h"

#include "ui/learners/step_words.h"
#include "ui/panels/training_plane.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/prose_view.h"
#include "ui/widgets/views.h"

namespace plab {

PredictionCard::PredictionCard(Training& training)
    : training_(training), text_(new ProseView("prediction")) {
    precision_ = new ProseView("predictionPrecision");
    QVBoxLayout* form = column({precision_});
    const std::array symbols{"w₁", "w₂", "b"};
    for (int index = 0; index < 3; ++index) {
        NumberField* field = fields_[index] =
            new NumberField("guess" + QString::number(index), symbols[index]);
        connect(field, &NumberField::refused, &training.workspace(), &Workspace::notice);
        connect(field, &NumberField::entered, this, [this, index, field](double value) {
            (index < 2 ? guess_.weights[index] : guess_.bias) = value;
            field->setValue(value);
        });
        connect(field, &NumberField::confirmed, this, [this, index] {
            index < 2 ? fields_[index + 1]->setFocus(Qt::TabFocusReason) : answer(guess_);
        });
        QLabel* symbol = label(QString(symbols[index]) + " =");
        whenThemed(symbol, [symbol] { symbol->setFixedWidth(em(2.6)); });
        form->addLayout(row({symbol, field, nullptr}));
    }
    form->addLayout(row({withLook("primary", button("checkGuess", tr("Check"), {},
                                                    [this] {
                                                        // A number still being typed counts.
                                                        if (focusWidget())
                                                            focusWidget()->clearFocus();
                                                        answer(guess_);
                                                    })),
                         nullptr}));
    update_ = boxed(form);
    verdicts_ =
        boxed(row({button("guessStays", tr("The line stays"), {}, [this] { answer(std::nullopt); }),
                   button("guessMoves", tr("It is corrected"), {}, [this] {
                       update_->show();
                       fields_[0]->setFocus(Qt::TabFocusReason);
                   })}));
    next_ = withLook("primary", button("nextQuestion", tr("Next row"), {}, [this] { ask(); }));
    body().addWidget(text_);
    body().addWidget(verdicts_);
    body().addWidget(update_);
    body().addLayout(row({next_, nullptr}));
    body().addStretch(1);
    // Queued, since it deletes this card.
    QPushButton* stop = button("stopPredicting", tr("Stop predicting"), {}, {});
    connect(
        stop, &QPushButton::clicked, &training,
        [&training] { training.workspace().setPredicting(false); }, Qt::QueuedConnection);
    body().addWidget(markView(View::Buttons, boxed(row({nullptr, stop}))));

    connect(&training, &Training::runChanged, this,
            [this, asked = training.trained().run]() mutable {
                if (std::exchange(asked, training_.trained().run) != training_.trained().run) ask();
            });
    connect(&training.player(), &Player::moved, this, [this] {
        const bool ownStep = revealed_ && training_.trained().run->stepOf(
                                              training_.player().playhead()) == step_->step;
        if (!ownStep) ask();
    });
    ask();
    whenThemed(this, [this] { refresh(); });
}

std::optional<Count> PredictionCard::askedRow() const {
    return step_ && !revealed_ ? std::optional(step_->visit->row) : std::nullopt;
}

void PredictionCard::ask() {
    const Run& run = *training_.trained().run;
    const Count done = run.stepOf(training_.player().playhead());
    slip_.reset();
    revealed_ = false;
    step_.reset();
    if (done < run.steps() && isPlainRosenblatt(run.settings())) {
        step_ = momentAt(run, {Unit::Row, done + 1});
        guess_ = step_->before.neuron;
        for (const int index : {0, 1}) fields_[index]->setValue(guess_.weights[index]);
        fields_[2]->setValue(guess_.bias);
    }
    update_->hide();
    refresh();
}

void PredictionCard::answer(const std::optional<Neuron>& guess) {
    slip_ = diagnose(training_.run(), *step_, guess);
    reveal();
}

void PredictionCard::advance() {
    askedRow() ? reveal() : ask();
}

void PredictionCard::reveal() {
    revealed_ = true;
    training_.player().forward(Unit::Row);
    update_->hide();
    refresh();
}

void PredictionCard::refresh() {
    verdicts_->setVisible(askedRow().has_value());
    next_->setVisible(revealed_);
    precision_->setProse({{{plain(tr("What are the numbers after the correction? Give up to %1 "
                                     "decimal places, and round no further.")
                                      .arg(placesWanted(training_.run())))}}});
    if (!isPlainRosenblatt(training_.run().settings())) {
        text_->setProse(
            {{{plain(tr("Predicting is for Rosenblatt's rule with no margin. Choose that rule, or "
                        "stop predicting."))}}});
    } else if (!step_) {
        text_->setProse(
            {{{strong(tr("The run is over."))}}, {{muted(tr("Press Home to start again."))}}});
    } else {
        text_->setProse(revealed_ ? feedback() : StepWords(training_.run(), *step_).question());
    }
    emit questionChanged();
}

Prose PredictionCard::feedback() const {
    const StepWords words(training_.run(), *step_);
    Prose card = words.working() + words.effect();
    if (!slip_) return card;
    const bool right = slip_ == Slip::None;
    card.front().gapAbove = 0.7;
    return Prose{{{right ? chip(tr("Well predicted"), colours().accent)
                         : chip(tr("Not quite"), colours().warning),
                   plain(' ' + explanation(*slip_))}}} +
           card;
}

QString PredictionCard::explanation(Slip slip) const {
    const QString y = DataWords::labelText(training_.run().data().label(step_->visit->row));
    const QString rate = numberText(training_.run().settings().rate);
    const Tie tie = training_.run().settings().tie;
    switch (slip) {
    case Slip::None: break;
    case Slip::TieRule:
        return tie == Tie::Mistake
                   ? tr("Here z is exactly 0, and this tie rule corrects every such row.")
                   : tr("Here z is exactly 0, which this tie rule answers as %1, while y = %2.")
                         .arg(DataWords::labelText(answerFor(0, tie)), y);
    case Slip::MissedCorrection:
        return tr("The sign of z differs from y = %1, so the row is corrected.").arg(y);
    case Slip::NeedlessCorrection:
        return tr("The sign of z agrees with y = %1, so nothing changes.").arg(y);
    case Slip::Rounded:
        return tr("The right sums, but rounded too far. Give %1 decimal places.")
            .arg(placesWanted(training_.run()));
    case Slip::SignOfY:
        return tr("You moved the wrong way: the step has the sign of y, and y = %1.").arg(y);
    case Slip::ForgotRate:
        return tr("You left out the rate: each step is multiplied by η = %1.").arg(rate);
    case Slip::ForgotRateInBias:
        return tr("The weights are right. The bias's step is multiplied by η = %1 too.").arg(rate);
    case Slip::ForgotInput:
        return tr("You left out x: each weight moves by η·y times its own input.");
    case Slip::ForgotBias:
        return tr("The weights are right, but you left out the bias: it moves by η·y.");
    case Slip::MovedFixedBias:
        return tr("The weights are right, but the bias is fixed in this run.");
    case Slip::FirstWeight:
        return tr("Check the sum for %1: you gave %2.").arg("w₁", numberText(guess_.weights[0]));
    case Slip::SecondWeight:
        return tr("Check the sum for %1: you gave %2.").arg("w₂", numberText(guess_.weights[1]));
    case Slip::Bias:
        return tr("Check the sum for %1: you gave %2.").arg("b", numberText(guess_.bias));
    }
    return {};
}

QWidget* withPrediction(Training& training, TrainingPlane& plane, QWidget* words) {
    return withPrediction(
        training, [&plane](std::optional<Count> row) { plane.setAskedRow(row); }, words);
}

QWidget* withPrediction(Training& training,
                        const std::function<void(std::optional<Count>)>& pointOut, QWidget* words) {
    QWidget* holder = boxed(column({words}));
    const auto refresh = [&training, pointOut, holder, words] {
        const bool predicting = training.workspace().predicting();
        if (predicting == (holder->findChild<PredictionCard*>() != nullptr)) return;
        delete holder->findChild<PredictionCard*>();
        words->setHidden(predicting);
        pointOut(std::nullopt);
        if (!predicting) return;
        auto* card = new PredictionCard(training);
        holder->layout()->addWidget(card);
        QObject::connect(card, &PredictionCard::questionChanged, holder,
                         [pointOut, card] { pointOut(card->askedRow()); });
        pointOut(card->askedRow());
    };
    QObject::connect(&training.workspace(), &Workspace::secrecyChanged, holder, refresh);
    refresh();
    return holder;
}

}  // namespace plab
