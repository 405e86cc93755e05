#include <gmock/gmock.h>

#include <numeric>

#include "core/analysis/separability.h"
#include "core/data/built_in.h"
#include "core/fault.h"
#include "core/learners/all_learners.h"
#include "core/random.h"
#include "core/training/moment.h"

namespace plab {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Pointwise;

Experiment listingsFor(const char* learner, const char* data = "listings-separable") {
    return withLearner(defaultExperiment(builtInData(data)), *learnerNamed(learner));
}

std::vector<double> partsOf(Neuron neuron) {
    neuron.weights.push_back(neuron.bias);
    return neuron.weights;
}

TEST(KnownRuns, FausettsMargin) {
    const DataPtr rows = makePlaneData({{{1, 1, 1}, {1, 0, -1}, {0, 1, -1}, {0, 0, -1}}});
    const RunPtr run = train({rows, {.start = zeroNeuron(2), .rate = 0.1, .margin = 0.2}});
    EXPECT_EQ(run->epochs(), 23);
    EXPECT_EQ(run->finalNeuron(), (Neuron{{0.6, 0.7}, -1}));

    Experiment listings = listingsFor("rosenblatt");
    listings.settings.margin = 1;
    const RunPtr wide = train(listings);
    EXPECT_EQ(wide->corrections(), 188);
    EXPECT_EQ(wide->epochs(), 30);
    EXPECT_EQ(wide->finalNeuron(), (Neuron{{-6.7, 3.28}, 0.56}));
    EXPECT_FALSE(mistakeBound(listings, separability(*listings.data)));
    listings.settings.margin = -1;
    EXPECT_THROW(train(listings), Fault);
}

TEST(KnownRuns, Batch) {
    const RunPtr run = train(listingsFor("batch"));
    EXPECT_THAT(run->correctionsPerEpoch(), ElementsAre(232, 104, 104, 104, 0));
    EXPECT_EQ(run->finalNeuron(), (Neuron{{-68.0536, 29.8816}, 15.92}));
}

TEST(KnownRuns, Averaged) {
    const RunPtr run = train(listingsFor("averaged"));
    EXPECT_THAT(partsOf(run->finalNeuron()),
                Pointwise(DoubleNear(5e-8), {-4.7824265, 2.8224904, -0.8442999}));
    EXPECT_EQ(run->finalWrongRows(), 1);
    EXPECT_EQ(run->corrections(), 104);
    EXPECT_EQ(run->stop(), Stop::EpochLimit);
    EXPECT_EQ(run->cleanEpoch(), 11);
    EXPECT_FALSE(run->cycle());

    Experiment shorter = listingsFor("averaged");
    shorter.settings.epochLimit = 11;
    EXPECT_THAT(partsOf(train(shorter)->finalNeuron()),
                Pointwise(DoubleNear(5e-8), {-4.5295264, 2.8086386, -1.3979997}));
}

TEST(KnownRuns, PocketHoldsOnlyWhatTheRunHasReached) {
    const RunPtr run = train(listingsFor("pocket", "listings-all"));
    EXPECT_EQ(run->finalNeuron(), (Neuron{{-0.884, 0.4376}, 0.08}));
    EXPECT_EQ(momentAt(*run, {Unit::Correction, 786}).answer->wrongRows, 35);
    EXPECT_GT(momentAt(*run, {Unit::Correction, 785}).answer->wrongRows, 35);
    EXPECT_GT(run->upToEpoch(3)->finalWrongRows(), 35);
}

TEST(KnownRuns, Adaline) {
    Experiment experiment = listingsFor("adaline");
    EXPECT_EQ(experiment.settings.start, zeroNeuron(2));
    EXPECT_EQ(experiment.settings.rate, 0.0004);
    experiment.settings.rate = 0.0002;
    const RunPtr run = train(experiment);
    EXPECT_THAT(partsOf(run->finalNeuron()),
                Pointwise(DoubleNear(5e-8), {-0.3373521, 0.2670589, -0.6566052}));
    EXPECT_NEAR(run->losses().back(), 0.301968, 5e-7);
    EXPECT_EQ(run->finalWrongRows(), 56);
    EXPECT_EQ(run->stop(), Stop::EpochLimit);
    EXPECT_EQ(run->problem().arithmetic(), Arithmetic::Float);
    EXPECT_EQ(withLearner(experiment, rosenblatt()), listingsFor("rosenblatt"));
}

TEST(KnownRuns, AdalineDivergesWithFiniteNumbersAndNeverAtItsOwnRate) {
    for (const double rate : {0.08, 1e6, 1e300}) {
        Experiment experiment = listingsFor("adaline");
        experiment.settings.rate = rate;
        const RunPtr run = train(experiment);
        EXPECT_EQ(run->stop(), Stop::Diverged);
        EXPECT_TRUE(std::isfinite(run->losses().back()));
        EXPECT_EQ(momentAt(*run, Playhead::end()).after.neuron, run->finalNeuron());
    }
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const double size =
            trial < 8 ? std::sqrt(std::pow(10, trial) - 1) : std::pow(10, random.uniform(-3, 6));
        const DataPtr rows = makePlaneData({{{size, 0, 1}, {size / 3, size / 2, -1}}});
        const Experiment experiment =
            withLearner(defaultExperiment(rows), *learnerNamed("adaline"));
        const double load = experiment.settings.rate * (size * size + 1);
        EXPECT_THAT(load, testing::AllOf(testing::Le(1 + 1e-12), testing::Gt(0.49))) << size;
        EXPECT_EQ(train(experiment)->stop(), Stop::EpochLimit);
    }
}

/// Every rule as a textbook writes it, apart from the product's code. The last weight is the bias.
class TextbookLoop {
public:
    explicit TextbookLoop(const Experiment& experiment)
        : data_(*experiment.data),
          settings_(experiment.settings),
          name_(settings_.learner->traits().name),
          w_(partsOf(settings_.start)),
          total_(w_.size()),
          pocket_(w_) {
        for (Count epoch = 0;
             epoch < settings_.epochLimit &&
             (corrections.empty() || corrections.back() > 0 || name_ == "averaged");
             ++epoch)
            runEpoch();
    }

    /// The answer after each visit, and the corrections of each epoch.
    std::vector<std::vector<double>> answers;
    std::vector<int> corrections;

private:
    double x(Count row, std::size_t part) const {
        return part + 1 < w_.size() ? data_.at(row, part) : 1;
    }
    double z(const std::vector<double>& w, Count row) const {
        double sum = 0;
        for (std::size_t part = 0; part < w.size(); ++part) sum += w[part] * x(row, part);
        return sum;
    }
    bool isWrong(const std::vector<double>& w, Count row) const {
        return (settings_.tie == Tie::Positive ? z(w, row) >= 0 : z(w, row) > 0) !=
               (data_.label(row) > 0);
    }
    int wrongRows(const std::vector<double>& w) const {
        int wrong = 0;
        for (Count row = 0; row < data_.size(); ++row) wrong += isWrong(w, row);
        return wrong;
    }

    void runEpoch() {
        corrections.push_back(0);
        std::vector<double> next = w_;
        for (Count row = 0; row < data_.size(); ++row) {
            const double y = data_.label(row);
            const bool tooClose = (settings_.tie == Tie::Mistake || settings_.margin > 0) &&
                                  y * z(w_, row) <= settings_.margin;
            const bool corrects = name_ == "adaline" || isWrong(w_, row) || tooClose;
            const double step = settings_.rate * (name_ == "adaline" ? y - z(w_, row) : y);
            for (std::size_t part = 0; corrects && part < w_.size() - settings_.fixedBias; ++part)
                next[part] += step * x(row, part);
            corrections.back() += corrects;
            if (name_ != "batch" || row + 1 == data_.size()) w_ = next;
            if (name_ == "pocket" && wrongRows(w_) < wrongRows(pocket_)) pocket_ = w_;
            std::vector<double> mean(w_.size());
            for (std::size_t part = 0; part < w_.size(); ++part)
                mean[part] = (total_[part] += w_[part]) / (answers.size() + 1.0);
            answers.push_back(name_ == "pocket" ? pocket_ : name_ == "averaged" ? mean : w_);
        }
    }

    const Dataset& data_;
    Settings settings_;
    std::string name_;
    std::vector<double> w_, total_, pocket_;
};

/// Halves and quarters, which doubles hold exactly, so the plain loop meets the same ties.
Experiment seededExperiment(const Learner& learner, std::uint64_t seed) {
    Random random(seed);
    const int features = random.integer(1, 4);
    DataColumns columns;
    for (int row = random.integer(1, 90); row > 0; --row) {
        columns.labels.push_back(random.chance(0.4) ? 1 : -1);
        for (int feature = 0; feature < features; ++feature)
            columns.values.push_back(random.integer(-4, 4) / 2.0);
    }
    Settings settings{
        .start = zeroNeuron(features),
        .rate = learner.traits().chartsLoss ? 0.03 : random.integer(1, 6) / 4.0,
        .epochLimit = random.integer(1, 14),
        .tie = static_cast<Tie>(random.integer(0, 2)),
        .fixedBias = random.chance(0.2),
        .arithmetic = random.chance(0.3) ? std::optional(Arithmetic::Float) : std::nullopt,
        .learner = &learner,
        .margin = random.chance(0.4) ? random.integer(1, 8) / 4.0 : 0};
    settings.start.bias = random.integer(-2, 2);
    return {std::make_shared<Dataset>(features, columns, DataNames()), settings};
}

TEST(EveryLearner, EqualsATextbookLoopAtAnyStep) {
    for (const Learner* learner : allLearners())
        for (std::uint64_t seed = 1; seed <= 80; ++seed) {
            SCOPED_TRACE(learner->traits().name + (' ' + std::to_string(seed)));
            const Experiment experiment = seededExperiment(*learner, seed);
            const TextbookLoop expected(experiment);
            const RunPtr run = train(experiment);
            ASSERT_EQ(run->correctionsPerEpoch(), expected.corrections);
            ASSERT_THAT(partsOf(run->finalNeuron()),
                        Pointwise(DoubleNear(1e-11), expected.answers.back()));
            Random random(seed, 1);
            for (int trial = 0; trial < 4; ++trial) {
                const Count step = random.integer(1, run->steps());
                const Moment moment = momentAt(*run, {Unit::Row, step});
                ASSERT_THAT(partsOf(moment.answer.value_or(moment.after).neuron),
                            Pointwise(DoubleNear(1e-11), expected.answers[step - 1]));
            }
        }
}

TEST(EveryLearner, ReplaysAShuffledRunToTheSameEnd) {
    for (const Learner* learner : allLearners()) {
        Experiment experiment =
            withLearner(defaultExperiment(builtInData("listings-all")), *learner);
        experiment.settings.shuffleSeed = 5;
        experiment.settings.epochLimit = 4;
        const RunPtr run = train(experiment);
        Cursor cursor(run->problem());
        for (Count step = 1; step <= run->steps(); ++step) cursor.advanceTo(step);
        EXPECT_EQ(cursor.state().scaled, run->finalState().scaled) << learner->traits().name;
        EXPECT_EQ(cursor.state().sums, run->finalState().sums) << learner->traits().name;
    }
}

}  // namespace

}  // namespace plab
