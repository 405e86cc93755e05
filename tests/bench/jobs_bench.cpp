#include <benchmark/benchmark.h>

#include <QTemporaryDir>

#include "core/analysis/best_line.h"
#include "core/analysis/start_map.h"
#include "core/data/built_in.h"
#include "core/data/generators.h"
#include "core/learners/logistic.h"
#include "core/learners/network_run.h"
#include "core/learners/pocket.h"
#include "core/table/export.h"
#include "core/table/import.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/inputs.h"
#include "tests/bench/median_time.h"
#include "ui/export/run_gif.h"
#include "ui/io/files.h"
#include "ui/lessons/lesson_format.h"
#include "ui/plots/plane/plane_view.h"

namespace plab {
namespace {

/// The benchmark's argument is the number of listings.
DataPtr marketFor(const benchmark::State& state) {
    return generateListings(state.range(), benchSeed());
}

template <class Work>
void repeat(benchmark::State& state, const Work& work) {
    timeMedian(state, work);
    // Not from getrusage, whose peak carries over from the process that started this one.
    const std::string status = readFile("/proc/self/status");
    state.counters["peak bytes"] = 1024 * std::stod(status.substr(status.find("VmHWM:") + 6));
}

void logistic(benchmark::State& state) {
    const DataPtr data = millionListings();
    repeat(state, [&] { fitLogistic(*data); });
}

void wholeStartMap(benchmark::State& state, const char* name) {
    repeat(state, [name] { startMap(defaultExperiment(builtInData(name)), {-10, 10}); });
}

void growthImport(benchmark::State& state) {
    const QTemporaryDir own;
    const QString path = qEnvironmentVariable("PLAB_BENCH_FOLDER", own.path()) +
                         QString("/%1.csv").arg(state.range());
    writeFile(path, [&](const WriteBytes& write) { writeCsv(*marketFor(state), write); });
    repeat(state, [&] { importTable(Table(readFile(path)), {}).data->integerRows(); });
}

void growthPocket(benchmark::State& state) {
    const RunPtr run = train(defaultExperiment(marketFor(state)));
    repeat(state, [&] { pocket(*run); });
}

void growthBestLine(benchmark::State& state) {
    const DataPtr data = marketFor(state);
    repeat(state, [&] { bestLine(data); });
}

void growthNetwork(benchmark::State& state) {
    const DataPtr data = marketFor(state);
    repeat(state, [&] { trainNetwork(data, {}); });
}

void growthSaving(benchmark::State& state) {
    const QTemporaryDir folder;
    const Lesson lesson{.live = Scene{.experiment = defaultExperiment(marketFor(state))}};
    repeat(state, [&] { saveLesson(folder.filePath("a.plab"), lesson); });
}

void growthGif(benchmark::State& state) {
    const QTemporaryDir folder;
    BenchWindow bench(defaultExperiment(marketFor(state)));
    repeat(state, [&] {
        saveRunGif(folder.filePath("a.gif"), Picture::of(bench.find<PlaneView>(), {800, 600}),
                   bench.window.lab().training.player(), Playhead::end());
    });
}

void growthWindowThousandEpochs(benchmark::State& state) {
    Experiment experiment = defaultExperiment(marketFor(state));
    experiment.settings.epochLimit = 1000;
    repeat(state, [&] { BenchWindow(experiment).key(Qt::Key_End); });
}

BENCHMARK(logistic)->Iterations(5);
BENCHMARK_CAPTURE(wholeStartMap, separable, "listings-separable")->Iterations(3);
BENCHMARK_CAPTURE(wholeStartMap, all, "listings-all")->Iterations(1);
BENCHMARK(growthImport)->Arg(100'000)->Arg(1'000'000)->Iterations(15);
BENCHMARK(growthPocket)->Arg(1'000)->Arg(10'000)->Iterations(1);
BENCHMARK(growthBestLine)->Arg(1'000)->Arg(10'000)->Iterations(1);
BENCHMARK(growthNetwork)->Arg(1'000)->Arg(10'000)->Iterations(1);
BENCHMARK(growthSaving)->Arg(100'000)->Arg(1'000'000)->Iterations(1);
BENCHMARK(growthGif)->Arg(1'000)->Arg(10'000)->Iterations(1);
BENCHMARK(growthWindowThousandEpochs)->Arg(100'000)->Arg(1'000'000)->Iterations(1);

}  // namespace
}  // namespace plab
