#include "ui/learners/learner_words.h"
#include "ui/text/numbers.h"

namespace plab {

class AveragedWords : public LearnerWords {
    Q_DECLARE_TR_FUNCTIONS(AveragedWords)

public:
    QString title() const override;
    QString answerName() const override;
    Prose answer(const Formulas& formulas) const override;
    Prose outcome(const Run& run) const override;
};

QString AveragedWords::title() const {
    return tr("Averaged");
}

QString AveragedWords::answerName() const {
    return tr("mean");
}

Prose AveragedWords::answer(const Formulas& formulas) const {
    const Moment& moment = formulas.moment();
    if (moment.step == 0)
        return {wordsLine(
            strong(tr("The answer is the mean of the lines after every visit."), answerColour()),
            true)};
    const ScoredNeuron& mean = *moment.answer;
    return {wordsLine(strong(tr("Mean = sum of the lines / %1. Its wrong rows: %2")
                                 .arg(countText(moment.step), countText(mean.wrongRows)),
                             answerColour()),
                      !moment.visit),
            wordsLine(plain(neuronText(mean.neuron, mean.digits), answerColour()))};
}

Prose AveragedWords::outcome(const Run& run) const {
    const QString text =
        run.cleanEpoch()
            ? tr("Corrections cease in epoch %1. Its answer, the mean of all its lines, moves on.")
                  .arg(countText(*run.cleanEpoch()))
            : tr("Its answer is the mean of all its lines, the early ones too.");
    return {wordsLine(plain(text, answerColour()))};
}

const LearnerWords& averagedWords() {
    static const AveragedWords words;
    return words;
}

}  // namespace plab
