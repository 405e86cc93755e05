#include <atomic>
#include <semaphore>
#include <thread>

#include "core/fault.h"
#include "tests/ui/driver.h"
#include "ui/state/computation.h"

namespace plab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Holds work on its thread until the test lets it go.
struct Latch {
    std::binary_semaphore started{0};
    std::binary_semaphore released{0};

    void hold() {
        started.release();
        released.acquire();
    }
};

TEST(Jobs, PartialAndFinalResultsArriveInOrderOnTheWindowsThread) {
    Job job;
    std::vector<int> results;
    job.start<int>(
        [](const Progress&, const Publish<int>& publish) {
            publish(1);
            publish(2);
            return 3;
        },
        [&, thread = std::this_thread::get_id()](int result) {
            EXPECT_EQ(std::this_thread::get_id(), thread);
            EXPECT_EQ(job.busy(), result < 3);
            results.push_back(result);
        });
    Driver::settle();
    EXPECT_THAT(results, ElementsAre(1, 2, 3));
}

TEST(Jobs, ALateResultOfEarlierWorkIsDropped) {
    Latch latch;
    Job job;
    std::vector<int> results;
    const auto keep = [&](int result) { results.push_back(result); };
    // It ignores the request to stop, and has already posted a part.
    job.start<int>(
        [&](const Progress&, const Publish<int>& publish) {
            publish(1);
            latch.hold();
            return 2;
        },
        keep);
    latch.started.acquire();
    job.start<int>([](const Progress&, const Publish<int>&) { return 3; }, keep);
    latch.released.release();
    Driver::settle();
    EXPECT_THAT(results, ElementsAre(3));
}

TEST(Jobs, NothingArrivesAfterCancellingOrDeleting) {
    std::vector<int> results;
    for (const bool deletes : {false, true}) {
        Latch latch;
        auto job = std::make_unique<Job>();
        job->start<int>(
            [&](const Progress&, const Publish<int>& publish) {
                publish(1);
                latch.hold();
                return 2;
            },
            [&](int result) { results.push_back(result); });
        latch.started.acquire();
        latch.released.release();
        deletes ? job.reset() : job->cancel();
        EXPECT_FALSE(Job::anyBusy());
        Driver::settle();
    }
    EXPECT_THAT(results, IsEmpty());
}

class Studies : public testing::Test {
protected:
    /// Doubles its question. It waits on 7, and refuses a negative one.
    int work(int question) {
        ++started;
        if (question == 7) latch.hold();
        if (question < 0) throw Fault(FaultCode::BadRate);
        return 2 * question;
    }

    Latch latch;
    std::atomic<int> started = 0;
    Computation<int, int> computation{[this](const int& question, const Progress&,
                                             const Publish<int>&) { return work(question); }};
};

TEST_F(Studies, TheSameQuestionIsAnsweredOnceAndTheLastAnswerStaysMeanwhile) {
    computation.ask(1);
    Driver::settle();
    computation.ask(1);
    EXPECT_FALSE(computation.busy());
    computation.ask(7);
    latch.started.acquire();
    EXPECT_EQ(computation.answer(), 2);
    computation.ask(3);
    latch.released.release();
    Driver::settle();
    EXPECT_EQ(computation.answer(), 6) << "the late answer to 7 must not replace it";
    EXPECT_EQ(started, 3);
}

TEST_F(Studies, AFaultDropsTheOldAnswer) {
    computation.ask(1);
    Driver::settle();
    computation.ask(-1);
    Driver::settle();
    EXPECT_FALSE(computation.answer());
    EXPECT_THAT(computation.fault().toStdString(), HasSubstr("learning rate"));
    computation.ask(2);
    EXPECT_EQ(computation.fault(), "");
}

TEST_F(Studies, ACancelledQuestionIsNotTakenUpUntilItIsForgotten) {
    computation.ask(7);
    latch.started.acquire();
    computation.cancel();
    latch.released.release();
    computation.ask(7);
    EXPECT_TRUE(computation.cancelled());
    EXPECT_FALSE(computation.busy());
    computation.suspend();
    computation.ask(7);
    latch.started.acquire();
    latch.released.release();
    Driver::settle();
    EXPECT_EQ(computation.answer(), 14);
}

}  // namespace

}  // namespace plab
