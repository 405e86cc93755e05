#include "ui/text/figures.h"

#include <QStringList>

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

QString solvedNeuronText(const Neuron& neuron) {
    const double largest = std::max(std::abs(neuron.weights[0]), std::abs(neuron.weights[1]));
    return QString("w = (%1, %2), b = %3")
        .arg(figureBeside(neuron.weights[0], largest), figureBeside(neuron.weights[1], largest),
             figureBeside(neuron.bias, std::max(largest, std::abs(neuron.bias))));
}

QString learnedNeuronText(const Neuron& neuron, const Run& run) {
    return neuronText(neuron, run.problem().arithmetic() == Arithmetic::Exact ? 16 : 7);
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

QString rowListText(std::span<const Count> rows) {
    return numberList(rows, 8, 1);
}

}  // namespace plab
