#include "app/learners.h"

#include "app/test_source.h"
#include "core/learners/all_learners.h"
#include "core/learners/logistic.h"
#include "core/learners/network_run.h"

namespace plab {
namespace {

NetworkSettings networkSettings(const Call& call) {
    const NetworkSettings usual;
    const Count hidden = call.count("hidden").value_or(usual.hiddenUnits);
    if (hidden < minHiddenUnits || hidden > maxHiddenUnits)
        throw call.badValue(
            "hidden", Cli::tr("a number from %1 to %2").arg(minHiddenUnits).arg(maxHiddenUnits));
    return {static_cast<int>(hidden), call.seed("seed").value_or(usual.seed),
            call.number("rate").value_or(usual.rate), call.count("epochs").value_or(usual.epochs)};
}

QStringList optionsUnusedBy(const QString& name) {
    const QStringList ofTheRule{"weights", "bias",       "random-start", "shuffle",
                                "tie",     "fixed-bias", "arithmetic",   "margin"};
    if (name == "logistic") return ofTheRule + QStringList{"rate", "epochs", "hidden", "seed"};
    if (name == "network") return ofTheRule + QStringList{"cost"};
    QStringList unused{"hidden", "seed", "cost"};
    const Learner* learner = learnerNamed(name.toStdString());
    if (learner && !learner->traits().canBeExact) unused << "arithmetic";
    if (learner && !learner->traits().takesMargin) unused << "margin";
    return unused;
}

Confusion networkScore(const NetworkRun& run, Count epoch, const Dataset& rows) {
    Confusion score;
    for (const Count row : run.wrongRowsAmong(rows, epoch))
        ++(rows.label(row) > 0 ? score.missed : score.falseAlarms);
    score.caught = rows.positives() - score.missed;
    return score;
}

void addNetworkTestJson(JsonObject& json, const NetworkRun& run, const Dataset& rows) {
    addTestJson(json, networkScore(run, run.epochs(), rows));
    // Every epoch is a pass over all the test rows, and this many take a few seconds.
    constexpr Count mostVisits = 200'000'000;
    if (rows.size() * run.epochs() > mostVisits) return;
    std::vector<Count> wrong;
    for (Count epoch = 1; epoch <= run.epochs(); ++epoch)
        wrong.push_back(networkScore(run, epoch, rows).wrong());
    json.add("test_misclassified_per_epoch", wrong);
}

QStringList describeNetwork(const NetworkRun& run, Count wrongRows) {
    QStringList lines{Cli::tr("Network: %1 tanh neurons on standardised inputs, seed %2")
                          .arg(run.settings().hiddenUnits)
                          .arg(run.settings().seed),
                      Cli::tr("Epochs: %1").arg(run.epochs()),
                      Cli::tr("Loss: %1").arg(run.losses().back()),
                      Cli::tr("Wrong rows: %1").arg(wrongRows)};
    if (run.rowBudgetReached())
        lines << Cli::tr("It learned from a sample of %1 rows.").arg(run.learnedRows());
    if (run.epochBudgetReached())
        lines << Cli::tr("A network trains for at most %1 epochs.").arg(networkEpochBudget);
    if (run.outcome() == NetworkOutcome::Stuck)
        lines << Cli::tr(
            "Stuck: the loss has stopped falling. Another seed or more neurons may help.");
    if (run.outcome() == NetworkOutcome::Unfinished)
        lines << Cli::tr("Stopped at the epoch limit. More epochs may help.");
    return lines;
}

}  // namespace

QStringList trainableLearners() {
    return learnerNames() << "logistic"
                          << "network";
}

void addLearnerOptions(Call& call) {
    call.addOptions({
        {"hidden", Cli::tr("The network's hidden neurons. Default: 4."), "N"},
        {"seed", Cli::tr("The seed of the network's start. Default: 1."), "S"},
        {"cost", Cli::tr("Logistic regression's C. Default: 1."), "C"},
    });
}

void checkLearnerOptions(const Call& call) {
    requireLearnerAmong(call, trainableLearners());
    const QString learner = call.text("learner");
    // A mistyped option is reported before a long file is read.
    networkSettings(call);
    call.number("cost");
    if (call.has("trace") && (learner == "logistic" || learner == "network"))
        throw WrongCall(
            Cli::tr("--trace is for these learners: %1.").arg(learnerNames().join(", ")));
    for (const QString& option : optionsUnusedBy(learner))
        if (call.has(option))
            printMessage(Cli::tr("--%1 has no effect on this learner.").arg(option));
}

QStringList describeNeuron(const Neuron& neuron, Count wrongRows) {
    QStringList weights;
    for (const double weight : neuron.weights) weights << shortestText(weight).c_str();
    return {Cli::tr("Weights: %1").arg(weights.join(", ")),
            Cli::tr("Bias: %1").arg(shortestText(neuron.bias).c_str()),
            Cli::tr("Wrong rows: %1").arg(wrongRows)};
}

QString logisticReport(const Call& call, const Source& source) {
    const DataPtr& data = source.inputs();
    const Stopwatch stopwatch;
    const Logistic fit = fitLogistic(*data, call.number("cost").value_or(1));
    const double seconds = stopwatch.seconds();
    const Judge judge(data, fit.neuron, Tie::Positive);
    const Count wrongRows = judge.wrongRows();
    const DataPtr& testRows = source.testInputs();
    const Confusion tested = testRows ? confusion(*testRows, judge.onRows(testRows)) : Confusion();
    JsonObject json = sourceJson(source);
    if (testRows) addTestJson(json, tested);
    if (call.has("json"))
        return json.add("weights", fit.neuron.weights)
            .add("bias", fit.neuron.bias)
            .add("misclassified", wrongRows)
            .add("iterations", fit.iterations)
            .add("stop", fit.converged ? "converged" : "epoch-limit")
            .add("train_seconds", seconds)
            .text();
    const QString outcome = fit.converged
                                ? Cli::tr("Reached the optimum at Newton step %1.")
                                : Cli::tr("Stopped short of the optimum at Newton step %1.");
    QStringList lines = describeSource(source) + describeNeuron(fit.neuron, wrongRows)
                        << outcome.arg(fit.iterations);
    if (testRows) lines << describeTest(tested, testRows->size());
    return lines.join('\n');
}

QString networkReport(const Call& call, const Source& source) {
    const Stopwatch stopwatch;
    const NetworkRunPtr run = trainNetwork(source.inputs(), networkSettings(call));
    const double seconds = stopwatch.seconds();
    const Count wrongRows = run->finalWrongRows();
    const DataPtr& testRows = source.testInputs();
    if (!call.has("json")) {
        QStringList lines = describeSource(source) + describeNetwork(*run, wrongRows);
        if (testRows)
            lines << describeTest(networkScore(*run, run->epochs(), *testRows), testRows->size());
        return lines.join('\n');
    }
    JsonObject json = sourceJson(source);
    if (testRows) addNetworkTestJson(json, *run, *testRows);

    std::vector<std::vector<double>> hiddenWeights;
    std::vector<double> hiddenBiases;
    for (const Neuron& line : run->hiddenLines(run->epochs())) {
        hiddenWeights.push_back(line.weights);
        hiddenBiases.push_back(line.bias);
    }
    const Neuron output = run->outputNeuron(run->epochs());
    return json.add("epochs", run->epochs())
        .add("learned_rows", run->learnedRows())
        .add("hidden_weights", hiddenWeights)
        .add("hidden_biases", hiddenBiases)
        .add("output_weights", output.weights)
        .add("output_bias", output.bias)
        .add("loss", run->losses().back())
        .add("misclassified", wrongRows)
        .add("stuck", run->outcome() == NetworkOutcome::Stuck)
        .add("stop", run->outcome() == NetworkOutcome::Solved ? "converged" : "epoch-limit")
        .add("train_seconds", seconds)
        .text();
}

}  // namespace plab
