#include "ui/lessons/captions.h"

#include <QCoreApplication>

#include "ui/state/training.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

using Figure = std::pair<const char*, QString (*)(const Training&)>;

constexpr std::array<Figure, 9> captionFigures{{
    {"{rows}", [](const Training& t) { return countText(t.run().data().size()); }},
    {"{positives}", [](const Training& t) { return countText(t.run().data().positives()); }},
    {"{rate}", [](const Training& t) { return numberText(t.run().settings().rate); }},
    {"{epochs}", [](const Training& t) { return countText(t.run().epochs()); }},
    {"{corrections}", [](const Training& t) { return countText(t.run().corrections()); }},
    {"{fewest_corrections}",
     [](const Training& t) {
         return countText(t.run().epochs() > 0 ? std::ranges::min(t.run().correctionsPerEpoch())
                                               : 0);
     }},
    {"{final_wrong}", [](const Training& t) { return countText(t.run().finalWrongRows()); }},
    {"{wrong}", [](const Training& t) { return countText(t.destination().after.wrongRows); }},
    {"{line}", [](const Training& t) { return neuronText(t.destination().after.neuron, 10); }},
}};

}  // namespace

QString captionText(const QString& caption, const Training* training) {
    QString text = QCoreApplication::translate("Lessons", caption.toUtf8().constData());
    for (const auto& [name, value] : captionFigures)
        if (training && text.contains(name)) text.replace(name, value(*training));
    return text;
}

QStringList figureNames() {
    QStringList names;
    for (const Figure& figure : captionFigures) names << figure.first;
    return names;
}

}  // namespace plab
