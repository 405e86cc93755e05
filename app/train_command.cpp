#include <QFileInfo>

#include "app/commands.h"
#include "app/learners.h"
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

QStringList describeRun(const Run& run, const std::optional<Pocket>& kept) {
    return QStringList{Cli::tr("Arithmetic: %1").arg(arithmeticName(run)),
                       Cli::tr("Corrections per epoch: %1").arg(correctionList(run)),
                       Cli::tr("Corrections in all: %1").arg(run.corrections())}
           << (kept ? describePocket(*kept) + describeNeuron(kept->neuron, kept->wrongRows)
                    : describeNeuron(run.finalNeuron(), run.finalWrongRows()))
           << outcomeLine(run);
}

JsonObject runJson(const Source& source, const Run& run, const std::optional<Pocket>& kept,
                   double seconds) {
    const Neuron neuron = kept ? kept->neuron : run.finalNeuron();
    JsonObject json = sourceJson(source);
    if (kept)
        json.add("kept_correction", kept->correction).add("budget_reached", kept->budgetReached);
    return json.add("arithmetic", arithmeticName(run))
        .add("corrections_per_epoch", run.correctionsPerEpoch())
        .add("weights", neuron.weights)
        .add("bias", neuron.bias)
        .add("misclassified", kept ? kept->wrongRows : run.finalWrongRows())
        .add("stop", run.stop() == Stop::Converged ? "converged" : "epoch-limit")
        .add("train_seconds", seconds);
}

}  // namespace

void trainCommand(const QStringList& arguments) {
    Call call("train SOURCE [options]",
              Cli::tr("Trains a perceptron and prints the result.") + "\n\n" + sourceHelp());
    addSourceOptions(call);
    addLearnerOptions(call);
    call.addOptions({{"json", Cli::tr("Print the result as JSON.")},
                     {"trace", Cli::tr("Write every step to a CSV file."), "FILE"}});
    if (!call.parse(arguments)) return;

    const QString name = sourceName(call);
    if (QFileInfo::exists(name) && QFileInfo(name) == QFileInfo(call.text("trace")))
        throw WrongCall(Cli::tr("--trace would overwrite the data. Name another file."));
    const Learner learner = chosenLearner(call);
    const Source source = loadSource(call, name);
    if (learner == Learner::Logistic) return printLine(logisticReport(call, source));
    if (learner == Learner::Network) return printLine(networkReport(call, source));

    const Stopwatch stopwatch;
    const RunPtr run = train(source.experiment);
    const auto kept = learner == Learner::Pocket ? std::optional(pocket(*run)) : std::nullopt;
    const double seconds = stopwatch.seconds();

    if (call.has("trace")) {
        requireTraceFits(*run);
        writeFile(call.text("trace"), [&](const WriteBytes& write) { writeTrace(*run, write); });
    }
    printLine(call.has("json") ? runJson(source, *run, kept, seconds).text()
                               : (describeSource(source) + describeRun(*run, kept)).join('\n'));
}

}  // namespace plab
