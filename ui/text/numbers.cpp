#include "ui/text/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>
#include <cmath>

#include "core/decimal.h"
#include "core/training/digits.h"

namespace plab {

QString numberText(double value, int places) {
    QString text = QString::fromStdString(shortestText(value));
    if (places > 0 && !text.contains('e')) {
        if (!text.contains('.')) text += '.';
        text = text.leftJustified(text.indexOf('.') + 1 + places, '0');
    }
    return text.replace('-', u'−');
}

QString roundedText(double value, int digits) {
    return numberText(QString::number(value, 'g', digits).toDouble());
}

QString countText(Count count) {
    // The default locale follows the language of the window.
    return QLocale().toString(static_cast<qlonglong>(count));
}

QString percentText(double fraction) {
    return QString::number(100 * fraction, 'f', 1) + '%';
}

QString numberList(std::span<const Count> numbers, int mostItems, Count offset) {
    constexpr std::size_t shortestRange = 9;
    QStringList items;
    while (!numbers.empty() && items.size() < mostItems) {
        std::size_t length = 1;
        while (length < numbers.size() && numbers[length] == numbers[length - 1] + 1) ++length;
        if (length < shortestRange) length = 1;
        items << QString::number(numbers.front() + offset);
        if (length > 1) items.last() += u'–' + QString::number(numbers[length - 1] + offset);
        numbers = numbers.subspan(length);
    }
    if (!numbers.empty()) items << "…";
    return items.join(", ");
}

QString listText(Count count, const std::function<QString(int)>& item) {
    // The first few of very many would say nothing: in a picture they are all a blank corner.
    if (count > 30)
        return QCoreApplication::translate("Numbers", "(%1 numbers)").arg(countText(count));
    QStringList items;
    for (int index = 0; index < (count > mostWeightsShown ? 3 : count); ++index)
        items << item(index);
    if (count > mostWeightsShown) items << "…";
    return '(' + items.join(", ") + ')';
}

QString neuronText(const Neuron& neuron, int digits) {
    return QString("w = %1, b = %2")
        .arg(listText(std::ssize(neuron.weights),
                      [&](int index) { return roundedText(neuron.weights[index], digits); }),
             roundedText(neuron.bias, digits));
}

std::optional<double> parseTyped(const QString& text) {
    static const QRegularExpression commaGroups(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    static const QRegularExpression spaceGroups(R"(^[-+]?[1-9]\d{0,2}( \d{3})+([.,]\d*)?$)");
    // This also turns the no-break spaces of a copied count into plain ones.
    QString digits = text.simplified().replace(u'−', '-');
    if (spaceGroups.match(digits).hasMatch()) digits.remove(' ');
    if (QLocale().groupSeparator() == "," && commaGroups.match(digits).hasMatch())
        digits.remove(',');
    bool ok = false;
    const double value = digits.replace(',', '.').toDouble(&ok);
    return ok && std::isfinite(value) ? std::optional(value + 0.0) : std::nullopt;
}

}  // namespace plab
