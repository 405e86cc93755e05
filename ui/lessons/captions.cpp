#include "ui/lessons/captions.h"

#include <QCoreApplication>

#include "ui/state/training.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

struct Figure {
    const char* name;
    const char* title;
    QString (*value)(const Training&);
};

constexpr std::array<Figure, 11> captionFigures{{
    {"{rows}", QT_TRANSLATE_NOOP("Figures", "Rows"),
     [](const Training& t) { return countText(t.run().data().size()); }},
    {"{positives}", QT_TRANSLATE_NOOP("Figures", "Rows of class +1"),
     [](const Training& t) { return countText(t.run().data().positives()); }},
    {"{rate}", QT_TRANSLATE_NOOP("Figures", "The learning rate"),
     [](const Training& t) { return numberText(t.run().settings().rate); }},
    {"{epochs}", QT_TRANSLATE_NOOP("Figures", "Epochs of the whole run"),
     [](const Training& t) { return countText(t.totalsForCaption().epochs); }},
    {"{corrections}", QT_TRANSLATE_NOOP("Figures", "Corrections of the whole run"),
     [](const Training& t) { return countText(t.totalsForCaption().corrections); }},
    {"{fewest_corrections}", QT_TRANSLATE_NOOP("Figures", "The fewest corrections in one epoch"),
     [](const Training& t) { return countText(t.totalsForCaption().fewestCorrections); }},
    {"{final_wrong}", QT_TRANSLATE_NOOP("Figures", "Wrong rows at the end"),
     [](const Training& t) { return countText(t.totalsForCaption().wrongRows); }},
    {"{test_rows}", QT_TRANSLATE_NOOP("Figures", "Test rows"),
     [](const Training& t) {
         const DataPtr& rows = t.run().problem().mapped()->test().inputs;
         return countText(rows ? rows->size() : 0);
     }},
    {"{test_wrong}", QT_TRANSLATE_NOOP("Figures", "Wrong test rows at the end"),
     [](const Training& t) {
         return t.totalsForCaption().wrongTestRows.transform(countText).value_or(QString(u'–'));
     }},
    {"{wrong}", QT_TRANSLATE_NOOP("Figures", "Wrong rows now"),
     [](const Training& t) { return countText(t.nextStop().judging().wrongRows); }},
    {"{line}", QT_TRANSLATE_NOOP("Figures", "The weights and bias now"),
     [](const Training& t) {
         return neuronText(t.nextStop().judging().neuron,
                           std::max(10, t.nextStop().judging().digits));
     }},
}};

}  // namespace

QString captionText(const QString& caption, const Training* training) {
    QString text = QCoreApplication::translate("Lessons", caption.toUtf8().constData());
    for (const auto& [name, title, value] : captionFigures)
        if (training && text.contains(name)) text.replace(name, value(*training));
    return text;
}

QList<std::pair<QString, QString>> figureTitles() {
    QList<std::pair<QString, QString>> titles;
    for (const Figure& figure : captionFigures)
        titles.append({figure.name, QCoreApplication::translate("Figures", figure.title)});
    return titles;
}

}  // namespace plab
