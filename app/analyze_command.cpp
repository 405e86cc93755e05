#include <cmath>

#include "app/commands.h"
#include "app/learners.h"
#include "core/analysis/best_line.h"
#include "core/analysis/comparison.h"
#include "core/analysis/plane.h"
#include "core/analysis/separability.h"

namespace plab {
namespace {

/// Each finding goes into both forms of the report.
struct Findings {
    JsonObject json;
    QStringList lines;
};

void addSeparability(Findings& findings, const Separability& geometry) {
    findings.json.add("separable", geometry.separable);
    findings.lines << (geometry.separable ? Cli::tr("A line separates the classes.")
                                          : Cli::tr("No line separates the classes."));
    if (geometry.widest) {
        findings.json.add("margin", geometry.widest->margin);
        findings.lines << Cli::tr("Widest margin: %1").arg(geometry.widest->margin);
    }
    if (geometry.separable) return;
    std::vector<Count> rows = geometry.witnessRows;
    QStringList texts;
    for (Count& row : rows) texts << QString::number(++row);
    findings.json.add("witness_rows", rows);
    findings.lines << Cli::tr("Rows that prove it: %1").arg(texts.join(", "));
}

void addBound(Findings& findings, const MistakeBound& bound) {
    // JSON has no infinity.
    if (!std::isfinite(bound.corrections)) {
        findings.lines << Cli::tr("Novikoff's bound is too large to write.");
        return;
    }
    findings.json.add("mistake_bound", bound.corrections)
        .add("radius", bound.radius)
        .add("gamma", bound.gamma);
    findings.lines << Cli::tr(
                          "Novikoff's bound on corrections from this start: %1 (R = %2, γ = %3)")
                          .arg(shortestText(bound.corrections).c_str())
                          .arg(bound.radius)
                          .arg(bound.gamma);
}

void addFixedBias(Findings& findings, Convergence convergence) {
    const auto add = [&](const char* name, const QString& line) {
        findings.json.add("fixed_bias_convergence", name);
        findings.lines << line;
    };
    switch (convergence) {
    case Convergence::Certain:
        return add("certain", Cli::tr("With this fixed bias the rule converges."));
    case Convergence::Possible:
        return add("possible",
                   Cli::tr("With this fixed bias a line exists, but the rule may step over it."));
    case Convergence::Never:
        return add("never", Cli::tr("With this fixed bias the rule cannot converge."));
    }
}

void addFewestErrors(Findings& findings, const DataPtr& data, int features, bool separable) {
    BestLine best = bestLine(data);
    best.neuron.weights.resize(features);
    const Count constant = baseline(*data).wrongRows;
    // The answer is exact even where doubles cannot write the line.
    const Count fewest = separable ? 0 : best.wrongRows;
    findings.json.add("fewest_errors", fewest)
        .add("fewest_errors_exact", separable || best.exact)
        .add("best_weights", best.neuron.weights)
        .add("best_bias", best.neuron.bias)
        .add("baseline_errors", constant);
    findings.lines << Cli::tr("Wrong rows when always answering the larger class: %1").arg(constant)
                   << (best.exact ? Cli::tr("The best possible line:")
                                  : Cli::tr("The best line found (a better one may exist):"));
    for (const QString& line : describeNeuron(best.neuron, best.wrongRows))
        findings.lines << "  " + line;
}

}  // namespace

void analyzeCommand(const QStringList& arguments) {
    Call call("analyze SOURCE [options]", Cli::tr("Tells whether a line separates data of one or "
                                                  "two features, and how well one can do.") +
                                              "\n\n" + sourceHelp());
    addSourceOptions(call);
    call.addOptions({{"json", Cli::tr("Print the result as JSON.")}});
    if (!call.parse(arguments)) return;

    requireLearnerAmong(call);
    const Source source = loadSource(call, sourceName(call));
    Experiment experiment = withMapApplied(source.experiment);
    experiment.data = onPlane(experiment.data);
    experiment.settings.start.weights.resize(experiment.data->features());
    const auto& [data, settings] = experiment;
    const Separability geometry = separability(*data);
    Findings findings{sourceJson(source), describeSource(source)};
    addSeparability(findings, geometry);
    if (const auto bound = mistakeBound(experiment, geometry)) addBound(findings, *bound);
    if (settings.fixedBias && isPlainRosenblatt(settings))
        addFixedBias(findings, convergenceWithFixedBias(*data, settings.start.bias, settings.tie));
    addFewestErrors(findings, data, source.inputs()->features(), geometry.separable);
    printLine(call.has("json") ? findings.json.text() : findings.lines.join('\n'));
}

}  // namespace plab
