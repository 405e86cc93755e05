#include <QFileInfo>
#include <chrono>

#include "app/commands.h"
#include "app/source.h"
#include "core/training/trace.h"
#include "ui/io/files.h"

namespace plab {
namespace {

const char* arithmeticName(const Run& run) {
    return run.problem().arithmetic() == Arithmetic::Exact ? "exact" : "float";
}

/// A long run shows its first and last epochs.
QString correctionList(const Run& run) {
    constexpr Count shownAtEachEnd = 50;
    QStringList counts;
    for (Count epoch = 0; epoch < run.epochs(); ++epoch) {
        if (epoch == shownAtEachEnd && run.epochs() > 2 * shownAtEachEnd) {
            counts << QStringLiteral("…");
            epoch = run.epochs() - shownAtEachEnd;
        }
        counts << QString::number(run.correctionsPerEpoch()[epoch]);
    }
    return counts.join(", ");
}

QString outcomeLine(const Run& run) {
    if (run.stop() == Stop::Converged) return Cli::tr("Converged at epoch %1.").arg(run.epochs());
    return Cli::tr("Stopped at the epoch limit, %1, without converging.").arg(run.epochs());
}

QStringList describeRun(const Run& run) {
    const Neuron neuron = run.finalNeuron();
    QStringList weights;
    for (const double weight : neuron.weights) weights << shortestText(weight).c_str();
    return {Cli::tr("Arithmetic: %1").arg(arithmeticName(run)),
            Cli::tr("Corrections per epoch: %1").arg(correctionList(run)),
            Cli::tr("Corrections in all: %1").arg(run.corrections()),
            Cli::tr("Weights: %1").arg(weights.join(", ")),
            Cli::tr("Bias: %1").arg(shortestText(neuron.bias).c_str()),
            Cli::tr("Wrong rows: %1").arg(run.finalWrongRows()),
            outcomeLine(run)};
}

JsonObject runJson(const Source& source, const Run& run, double seconds) {
    const Neuron neuron = run.finalNeuron();
    return sourceJson(source)
        .add("arithmetic", arithmeticName(run))
        .add("corrections_per_epoch", run.correctionsPerEpoch())
        .add("weights", neuron.weights)
        .add("bias", neuron.bias)
        .add("misclassified", run.finalWrongRows())
        .add("stop", run.stop() == Stop::Converged ? "converged" : "epoch-limit")
        .add("train_seconds", seconds);
}

}  // namespace

void trainCommand(const QStringList& arguments) {
    Call call("train SOURCE [options]",
              Cli::tr("Trains a perceptron and prints the result.") + "\n\n" + sourceHelp());
    addSourceOptions(call);
    call.addOptions({{"json", Cli::tr("Print the result as JSON.")},
                     {"trace", Cli::tr("Write every step to a CSV file."), "FILE"}});
    if (!call.parse(arguments)) return;

    const QString name = sourceName(call);
    if (QFileInfo::exists(name) && QFileInfo(name) == QFileInfo(call.text("trace")))
        throw WrongCall(Cli::tr("--trace would overwrite the data. Name another file."));
    const Source source = loadSource(call, name);

    const auto started = std::chrono::steady_clock::now();
    const RunPtr run = train(source.experiment);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;

    if (call.has("trace"))
        writeFile(call.text("trace"), [&](const WriteBytes& write) { writeTrace(*run, write); });
    printLine(call.has("json") ? runJson(source, *run, taken.count()).text()
                               : (describeSource(source) + describeRun(*run)).join('\n'));
}

}  // namespace plab
