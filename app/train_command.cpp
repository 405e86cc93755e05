
#include "app/commands.h"
#include "app/learners.h"
#include "app/test_source.h"
#include "core/analysis/test_scores.h"
#include "core/learners/pocket.h"
#include "core/training/trace.h"
#include "ui/io/files.h"
#include "ui/learners/learner_words.h"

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
    if (run.cleanEpoch())
        return Cli::tr("Ran to the epoch limit, %1. The corrections ceased in epoch %2.")
            .arg(run.epochs())
            .arg(*run.cleanEpoch());
    if (!run.losses().empty()) return Cli::tr("Ran to the epoch limit, %1.").arg(run.epochs());
    return Cli::tr("Stopped at the epoch limit, %1, without converging.").arg(run.epochs());
}

QStringList describePocket(const Pocket& kept) {
    QStringList lines(kept.best().correction == 0
                          ? Cli::tr("The pocket keeps the start.")
                          : Cli::tr("The pocket keeps the line after correction %1.")
                                .arg(kept.best().correction));
    if (kept.budgetReached)
        lines << Cli::tr("Budget reached: it judged the first %1 corrections and the last.")
                     .arg(kept.judgedCorrections);
    return lines;
}

QStringList describeRun(const Run& run) {
    QStringList lines{Cli::tr("Arithmetic: %1").arg(arithmeticName(run))};
    if (run.losses().empty()) {
        lines << Cli::tr("Corrections per epoch: %1").arg(correctionList(run))
              << Cli::tr("Corrections in all: %1").arg(run.corrections());
    } else {
        lines << Cli::tr("Rate: %1").arg(shortestText(run.settings().rate).c_str())
              << Cli::tr("Mean squared error: %1").arg(run.losses().back());
    }
    if (const Pocket* kept = run.pocket()) {
        lines << describePocket(*kept);
    } else if (const Prose words = wordsOf(run.problem().learner()).outcome(run);
               !words.isEmpty()) {
        lines << plainText(words);
    }
    return lines << describeNeuron(run.finalNeuron(), run.finalWrongRows()) << outcomeLine(run);
}

JsonObject runJson(const Source& source, const Run& run, double seconds) {
    const Neuron neuron = run.finalNeuron();
    JsonObject json = sourceJson(source);
    if (const Pocket* kept = run.pocket())
        json.add("kept_correction", kept->best().correction)
            .add("budget_reached", kept->budgetReached);
    json.add("arithmetic", arithmeticName(run));
    if (run.losses().empty()) {
        json.add("corrections_per_epoch", run.correctionsPerEpoch());
    } else {
        json.add("rate", run.settings().rate)
            .add("epochs", run.epochs())
            .add("mean_squared_error", run.losses().back())
            .add("mean_squared_error_per_epoch", run.losses());
    }
    return json.add("weights", neuron.weights)
        .add("bias", neuron.bias)
        .add("misclassified", run.finalWrongRows())
        .add("stop", run.stop() == Stop::Converged ? "converged" : "epoch-limit")
        .add("train_seconds", seconds);
}

}  // namespace

void trainCommand(const QStringList& arguments) {
    Call call("train SOURCE [options]",
              Cli::tr("Trains a perceptron and prints the result.") + "\n\n" + sourceHelp());
    addSourceOptions(call, trainableLearners());
    addLearnerOptions(call);
    call.addOptions({{"json", Cli::tr("Print the result as JSON.")},
                     {"trace", Cli::tr("Write every step to a CSV file."), "FILE"}});
    if (!call.parse(arguments)) return;

    const QString name = sourceName(call);
    call.refuseToOverwrite("trace", inputFiles(call));
    checkLearnerOptions(call);
    const Source source = loadSource(call, name);
    if (call.text("learner") == "logistic") return printLine(logisticReport(call, source));
    if (call.text("learner") == "network") return printLine(networkReport(call, source));

    const Stopwatch stopwatch;
    const RunPtr run = train(source.experiment);
    const double seconds = stopwatch.seconds();
    if (run->stop() == Stop::Diverged)
        throw Refused(Cli::tr("The run diverges in epoch %1, since its rate is too large.")
                          .arg(run->epochs()) +
                      ' ' + plainText(wordsOf(run->problem().learner()).outcome(*run)));

    if (call.has("trace")) {
        requireTraceFits(*run);
        writeFile(call.text("trace"), [&](const WriteBytes& write) { writeTrace(*run, write); });
    }
    const std::optional<TestScores> scores =
        source.testInputs() ? std::optional(scoreOnTestRows(*run)) : std::nullopt;
    if (!call.has("json")) {
        QStringList lines = describeSource(source) + describeRun(*run);
        if (scores) lines << describeTest(scores->test, source.testInputs()->size());
        return printLine(lines.join('\n'));
    }
    JsonObject json = runJson(source, *run, seconds);
    if (scores) {
        addTestJson(json, scores->test);
        json.add("misclassified_per_epoch", scores->trainingWrongPerEpoch)
            .add("test_misclassified_per_epoch", scores->testWrongPerEpoch);
    }
    printLine(json.text());
}

}  // namespace plab
