#include "core/training/worker.h"

#include <gmock/gmock.h>

#include <latch>

#include "core/data/built_in.h"
#include "core/training/run.h"

namespace plab {
namespace {

TEST(Worker, TheNewestTaskWinsAndStopsTheRunningOne) {
    std::latch started(1);
    std::latch allSubmitted(1);
    std::latch finished(1);
    std::vector<int> ran;
    bool wasStopped = false;
    Worker worker;
    worker.submit([&](const std::stop_token& stop) {
        started.count_down();
        allSubmitted.wait();
        wasStopped = stop.stop_requested();
    });
    started.wait();
    for (int task = 1; task <= 5; ++task)
        worker.submit([&, task](const std::stop_token& stop) {
            if (!stop.stop_requested()) ran.push_back(task);
            finished.count_down();
        });
    allSubmitted.count_down();
    finished.wait();
    // The wait may end inside the C++ runtime, where ThreadSanitizer cannot see it order anything.
    ASSERT_TRUE(finished.try_wait());
    EXPECT_TRUE(wasStopped);
    EXPECT_THAT(ran, testing::ElementsAre(5));
}

TEST(Worker, ClosingCancelsARunThatHasPublishedItsFirstEpochs) {
    Experiment experiment = defaultExperiment(builtInData("listings-all"));
    experiment.settings.epochLimit = maxEpochs;
    std::latch published(1);
    RunPtr partial;
    bool cancelled = false;
    {
        Worker worker;
        worker.submit([&](const std::stop_token& stop) {
            try {
                train(experiment, {stop}, [&](const RunPtr& run) {
                    if (partial) return;
                    partial = run;
                    published.count_down();
                });
            } catch (const Cancelled&) {
                cancelled = true;
            }
        });
        published.wait();
    }
    EXPECT_TRUE(cancelled);
    EXPECT_EQ(partial->stop(), Stop::StillRunning);
    experiment.settings.epochLimit = partial->epochs();
    EXPECT_EQ(partial->finalNeuron(), train(experiment)->finalNeuron());
}

}  // namespace
}  // namespace plab
