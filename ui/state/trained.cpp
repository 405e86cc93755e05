#include "ui/state/trained.h"

#include "core/data/built_in.h"
#include "core/fault.h"
#include "core/training/lines_tried.h"

namespace plab {
namespace {

constexpr int timelineBins = 2048;

LineSample sampleLines(const Run& run) {
    constexpr Count mostLines = 1500;
    constexpr Count longestReplay = 20'000'000;
    auto lines = std::make_shared<std::vector<Neuron>>();
    if (isCurved(run.settings().map) || run.data().features() != 2) return lines;
    for (const RunState& state : linesTried(run, 0, run.steps(), mostLines, longestReplay))
        lines->push_back(inOriginalUnits(run.problem().unscale(state.scaled),
                                         run.problem().mapped()->scaling()));
    return lines;
}

}  // namespace

Trained trainForWindow(const TrainingQuestion& question, const Progress& progress,
                       const Publish<Trained>& publish) {
    const auto& [experiment, keptLines] = question;
    LineSample earlyLines = keptLines;
    const RunPtr run = train(experiment, progress, [&](const RunPtr& part) {
        if (!earlyLines) earlyLines = sampleLines(*part);
        publish({part, nullptr, part->correctionHistogram(timelineBins), earlyLines});
    });
    Trained trained{run, nullptr, run->correctionHistogram(timelineBins),
                    keptLines ? keptLines : sampleLines(*run)};
    if (experiment.settings.test.isOn()) {
        // A short run is delivered once, so that its chart does not blink.
        if (run->steps() > 2'000'000) publish(trained);
        trained.testScores = std::make_shared<TestScores>(scoreOnTestRows(*run, progress));
    }
    const DataPtr other = companionData(*experiment.data);
    if (!other) return trained;
    try {
        trained.companion = train(
            withInputs(experiment, other, experiment.settings.map), progress,
            [&](const RunPtr& part) {
                publish({run, part, trained.histogram, trained.openingLines, trained.testScores});
            });
    } catch (const Fault&) {  // NOLINT(bugprone-empty-catch)
        // The other listings overflow where these do not. The chart then has one curve.
    }
    return trained;
}

Trained Trained::upToEpoch(Count epoch) const {
    Trained cut{.run = run->upToEpoch(epoch), .histogram = histogram, .openingLines = openingLines};
    // The timeline also shows the epoch that is under way, up to the playhead.
    const Count shownBins = 1 + std::ssize(histogram) * (epoch + 1) / run->epochs();
    std::ranges::fill(cut.histogram | std::views::drop(shownBins), 0);
    if (!testScores) return cut;
    const auto firstEpochs = [epoch](const auto& all) {
        return std::vector(all.begin(), all.begin() + epoch);
    };
    cut.testScores = std::make_shared<TestScores>(
        TestScores{.trainingWrongPerEpoch = firstEpochs(testScores->trainingWrongPerEpoch),
                   .testWrongPerEpoch = firstEpochs(testScores->testWrongPerEpoch)});
    return cut;
}

}  // namespace plab
