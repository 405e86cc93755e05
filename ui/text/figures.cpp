#include "ui/text/figures.h"

#include <QStringList>

#include "core/training/digits.h"
#include "ui/text/numbers.h"

namespace plab {
namespace {

QString figureBeside(double value, double largest) {
    if (value == 0 || !std::isfinite(largest)) return numberText(value + 0.0);
    const auto power = [](double size) { return static_cast<int>(std::floor(std::log10(size))); };
    const int places = std::max({0, 5 - power(largest), 3 - power(std::abs(value))});
    if (places > 10 || largest >= 1e9) return roundedText(value, 6);
    return QString::number(value, 'f', places).replace('-', u'−');
}

}  // namespace

QString solvedNeuronText(const Judge& judge) {
    const Neuron neuron = judge.neuron();
    const Count wrongRows = judge.wrongRows();
    const double largest = std::max(std::abs(neuron.weights[0]), std::abs(neuron.weights[1]));
    const QStringList texts{figureBeside(neuron.weights[0], largest),
                            figureBeside(neuron.weights[1], largest),
                            figureBeside(neuron.bias, std::max(largest, std::abs(neuron.bias)))};
    const auto value = [&](int index) {
        return QString(texts[index]).replace(u'−', '-').toDouble();
    };
    if (!givesSameResult(judge, wrongRows, {{value(0), value(1)}, value(2)}))
        return learnedNeuronText(judge, wrongRows);
    return QString("w = (%1, %2), b = %3").arg(texts[0], texts[1], texts[2]);
}

QString learnedNeuronText(const Judge& judge, Count wrongRows) {
    return neuronText(judge.neuron(), digitsToShow(judge, wrongRows));
}

QString rowValueText(const Dataset& data, Count row, int feature, int places) {
    const double value = data.at(row, feature);
    return data.names().map == FeatureMap::None || data.places() ? numberText(value, places)
                                                                 : roundedText(value, usualDigits);
}

QString correctionsText(const Run& run) {
    constexpr Count most = 12;
    QStringList counts;
    for (Count epoch = 0; epoch < std::min(run.epochs(), most); ++epoch)
        counts << QString::number(run.correctionsPerEpoch()[epoch]);
    if (run.epochs() > most)
        counts = counts.first(4) << "… " + QString::number(run.correctionsPerEpoch().back());
    return counts.join(", ");
}

QString rowListText(const Dataset& data, std::span<const Count> rows) {
    const auto number = [&](Count row) { return data.number(row); };
    return numberList(rows | std::views::transform(number) | std::ranges::to<std::vector>(), 8);
}

}  // namespace plab
