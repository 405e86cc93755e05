#pragma once

#include <QCoreApplication>

#include "ui/pages/compare/entrants.h"
#include "ui/state/compare_state.h"
#include "ui/text/prose.h"

namespace plab {

/// What the Compare page says about its methods.
class MethodWords {
    Q_DECLARE_TR_FUNCTIONS(MethodWords)

public:
    /// The entrant may be null.
    static QString name(Method method, const Run& run, const Entrant* entrant);
    static Span ending(Ending ending);
    static QStringList scoreHeads(const Dataset& data);
    static QList<Span> scoreCells(const Entrant& entrant);
    /// The method's weights, and how it came by them.
    static Prose detail(Method method, const Entrant& entrant,
                        const std::optional<Perceptrons>& both,
                        const std::optional<PocketEntrant>& pocket,
                        const std::optional<LogisticEntrant>& logistic);
    /// How far the two perceptrons agree, and how much of scikit-learn's result is luck.
    static Prose scikitNote(const Perceptrons& both);

private:
    static QString pocketStory(const Pocket& kept);
};

}  // namespace plab
