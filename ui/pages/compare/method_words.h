#pragma once

#include <QCoreApplication>

#include "core/comparison/method_results.h"
#include "ui/state/page_choices.h"
#include "ui/text/prose.h"

namespace plab {

/// What the Compare page says about its methods.
class MethodWords {
    Q_DECLARE_TR_FUNCTIONS(MethodWords)

public:
    /// The result may be null.
    static QString name(Method method, const Run& run, const MethodResult* result);
    static Span ending(Ending ending);
    static QStringList scoreHeads(const Dataset& data);
    static QList<Span> scoreCells(const MethodResult& result);
    /// The method's weights, and how it came by them.
    static Prose detail(Method method, const MethodResult& result,
                        const std::optional<Perceptrons>& both,
                        const std::optional<PocketResult>& pocket,
                        const std::optional<LogisticResult>& logistic);
    /// How far the two perceptrons agree, and how much of scikit-learn's result is luck.
    static Prose scikitNote(const Perceptrons& both);

private:
    static QString pocketStory(const Pocket& kept);
};

}  // namespace plab
