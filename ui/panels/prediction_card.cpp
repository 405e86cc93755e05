#include "ui/panels/prediction_card.h"

#include "ui/learners/step_words.h"
#include "ui/refresh.h"
#include "ui/text/data_words.h"
#include "ui/text/numbers.h"
#include "ui/theme.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/page_parts.h"
#include "ui/widgets/prose_view.h"

namespace plab {

PredictionCard::PredictionCard(Training& training)
    : training_(training),
      prediction_(training.prediction()),
      text_((new ProseView("prediction"))->growing()),
      precision_(new ProseView("predictionPrecision")) {
    update_ = guessForm();
    verdicts_ = boxed(hbox({button("guessStays", tr("The line stays"), {},
                                   [this] {
                                       prediction_.setGuess(std::nullopt);
                                       prediction_.check();
                                   }),
                            button("guessMoves", tr("It is corrected"), {}, [this] {
                                if (!prediction_.guess())
                                    prediction_.setGuess(prediction_.step()->before.neuron);
                                fields_[0]->setFocus(Qt::TabFocusReason);
                            })}));
    next_ = withLook(Look::Primary,
                     button("nextQuestion", tr("Next row"), {}, [this] { prediction_.advance(); }));
    QPushButton* stop = button("stopPredicting", tr("Stop predicting"), {},
                               [&training] { training.workspace().setPredicting(false); });
    body().addWidget(text_);
    body().addWidget(verdicts_);
    body().addWidget(update_);
    body().addLayout(hbox({next_, nullptr}));
    body().addStretch(1);
    body().addWidget(markPart(PagePart::Buttons, boxed(hbox({nullptr, stop}))));
    refreshOn(this, {prediction_}, [this] { refresh(); });
}

QWidget* PredictionCard::guessForm() {
    QVBoxLayout* form = vbox({precision_});
    const std::array symbols{"w₁", "w₂", "b"};
    for (int index = 0; index < 3; ++index) {
        NumberField* field = fields_[index] =
            new NumberField("guess" + QString::number(index), symbols[index]);
        connect(field, &NumberField::refused, &training_.workspace(), &Workspace::notice);
        connect(field, &NumberField::entered, this, [this, index](double value) {
            std::optional<Neuron> guess = prediction_.guess();
            if (!guess || !prediction_.askedRow()) return;
            guess->parameter(index) = value;
            prediction_.setGuess(guess);
        });
        connect(field, &NumberField::confirmed, this, [this, index] {
            index < 2 ? fields_[index + 1]->setFocus(Qt::TabFocusReason) : checkGuess();
        });
        QLabel* symbol = textLabel(QString(symbols[index]) + " =");
        whenThemed(symbol, [symbol] { symbol->setFixedWidth(em(2.6)); });
        form->addLayout(hbox({symbol, field, nullptr}));
    }
    form->addLayout(hbox(
        {withLook(Look::Primary, button("checkGuess", tr("Check"), {}, [this] { checkGuess(); })),
         nullptr}));
    return boxed(form);
}

void PredictionCard::checkGuess() {
    // A number that is still being typed counts.
    if (focusWidget()) focusWidget()->clearFocus();
    if (prediction_.askedRow()) prediction_.check();
}

void PredictionCard::refresh() {
    const bool open = prediction_.askedRow().has_value();
    verdicts_->setVisible(open);
    update_->setVisible(open && prediction_.guess());
    next_->setVisible(prediction_.isRevealed());
    if (std::optional<Neuron> guess = prediction_.guess())
        for (int index = 0; index < 3; ++index) fields_[index]->setValue(guess->parameter(index));
    if (!prediction_.isPossible())
        return text_->setProse({{{plain(
            tr("Predicting is for Rosenblatt's rule with no margin, on two features."))}}});
    precision_->setProse({{{plain(tr("What are the numbers after the correction? Give up to %1 "
                                     "decimal places, and round no further.")
                                      .arg(placesWanted(training_.run())))}}});
    if (!prediction_.step())
        return text_->setProse(
            {{{strong(tr("The run is over."))}}, {{muted(tr("Press Home to start again."))}}});
    text_->setProse(open ? StepWords(training_.run(), *prediction_.step()).question() : feedback());
}

Prose PredictionCard::feedback() const {
    const StepWords words(training_.run(), *prediction_.step());
    Prose card = words.working() + words.effect();
    if (!prediction_.slip()) return card;
    const bool right = prediction_.slip() == Slip::None;
    card.front().gapAbove = true;
    return Prose{{{right ? chip(tr("Well predicted"), colours().accent)
                         : chip(tr("Not quite"), colours().warning),
                   plain(' ' + explanation(*prediction_.slip()))}}} +
           card;
}

QString PredictionCard::explanation(Slip slip) const {
    const QString y =
        DataWords::labelText(training_.run().data().label(prediction_.step()->visit->row));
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
        return tr("Check the sum for %1: you gave %2.")
            .arg("w₁", numberText(prediction_.guess()->weights[0]));
    case Slip::SecondWeight:
        return tr("Check the sum for %1: you gave %2.")
            .arg("w₂", numberText(prediction_.guess()->weights[1]));
    case Slip::Bias:
        return tr("Check the sum for %1: you gave %2.")
            .arg("b", numberText(prediction_.guess()->bias));
    }
    return {};
}

QWidget* withPrediction(Training& training, QWidget* words) {
    QWidget* holder = boxed(vbox({words}));
    refreshOn(holder, {{training.workspace(), &Workspace::outcomeHoldingChanged}},
              [&training, holder, words] {
                  const bool predicting = training.workspace().predicting();
                  auto* card = holder->findChild<PredictionCard*>();
                  if (predicting && !card)
                      holder->layout()->addWidget(card = new PredictionCard(training));
                  words->setHidden(predicting);
                  if (card) card->setVisible(predicting);
              });
    return holder;
}

}  // namespace plab
