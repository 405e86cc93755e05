#include "core/learners/network_run.h"

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/fault.h"
#include "core/random.h"
#include "core/training/experiment.h"

namespace plab {
namespace {

/// Kingma and Ba's optimiser, with their constants.
class Adam {
public:
    Adam(double rate, Count size)
        : rate_(rate), means_(Eigen::ArrayXd::Zero(size)), squares_(means_) {}

    void step(std::vector<double>& parameters, const std::vector<double>& gradient) {
        meanStart_ *= meanDecay;
        squareStart_ *= squareDecay;
        const auto g = Eigen::ArrayXd::Map(gradient.data(), means_.size());
        means_ = meanDecay * means_ + (1 - meanDecay) * g;
        squares_ = squareDecay * squares_ + (1 - squareDecay) * g.square();
        Eigen::ArrayXd::Map(parameters.data(), g.size()) -=
            rate_ * means_ / (1 - meanStart_) / ((squares_ / (1 - squareStart_)).sqrt() + 1e-8);
    }

private:
    static constexpr double meanDecay = 0.9;
    static constexpr double squareDecay = 0.999;

    double rate_;
    Eigen::ArrayXd means_;
    Eigen::ArrayXd squares_;
    /// How much of each average is still its starting zero.
    double meanStart_ = 1;
    double squareStart_ = 1;
};

bool hasLevelledOff(const std::vector<double>& losses, double rate) {
    // Adam moves a weight by about the rate in an epoch. A short or slow run has not been anywhere.
    if (std::ssize(losses) <= 200 || rate * std::ssize(losses) < 10) return false;
    const auto lastQuarter = losses.end() - std::ssize(losses) / 4;
    return *std::min_element(lastQuarter, losses.end()) >
           0.99 * *std::min_element(losses.begin(), lastQuarter);
}

/// One row from each of `count` equal stretches of the rows, so sorted data is sampled fairly too.
void sampleEvenly(std::span<const Count> rows, Count count, Random& random,
                  std::vector<Count>& sample) {
    for (Count i = 0; i < count; ++i)
        sample.push_back(rows[random.integer(i * std::ssize(rows) / count,
                                             (i + 1) * std::ssize(rows) / count - 1)]);
}

std::vector<Count> rowsToLearn(const Dataset& data, Count count, std::uint64_t seed) {
    const int rareLabel = 2 * data.positives() < data.size() ? 1 : -1;
    const Count rareRows = std::min(data.positives(), data.size() - data.positives());
    const Count leastRare = std::min(rareRows, networkRowsOfRareClass);
    const bool setsRareApart = rareRows * count < leastRare * data.size();
    std::array<std::vector<Count>, 2> groups;
    for (Count row = 0; row < data.size(); ++row)
        groups[setsRareApart && data.label(row) == rareLabel].push_back(row);
    Random random(seed, 1);
    std::vector<Count> sample;
    sampleEvenly(groups[1], setsRareApart ? leastRare : 0, random, sample);
    sampleEvenly(groups[0], count - std::ssize(sample), random, sample);
    return sample;
}

}  // namespace

/// Fills in a NetworkRun.
class NetworkTrainer {
public:
    NetworkTrainer(const DataPtr& data, const NetworkSettings& settings, const Progress& progress)
        : progress_(progress) {
        run_.data_ = data;
        run_.settings_ = settings;
        run_.inputs_ = standardisers(*data, progress);
        const Count count = run_.learnedRows();
        values_.resize(2 * count);
        labels_.resize(count);
        const std::vector<Count> sample = rowsToLearn(*data, count, settings.seed);
        for (Count i = 0; i < count; ++i) {
            const Count row = sample[i];
            values_[i] = run_.inputs_[0](data->at(row, 0));
            values_[count + i] = run_.inputs_[1](data->at(row, 1));
            labels_[i] = data->label(row);
        }
    }

    NetworkRunPtr train(const std::function<void(NetworkRunPtr)>& partial) {
        const Rows rows{values_.data(), labels_.data(), run_.learnedRows(), 2};
        const Count epochs = std::min(run_.settings_.epochs, networkEpochBudget);
        TanhNetwork network = TanhNetwork::random(run_.settings_.hiddenUnits, run_.settings_.seed);
        Adam adam(run_.settings_.rate, std::ssize(network.parameters));
        // Ever rarer, since each one copies the run so far.
        Count nextPublication = visitsBeforePartial / rows.count;
        for (Count epoch = 0; epoch <= epochs; ++epoch) {
            progress_.throwIfCancelled();
            const Backpropagation pass = backpropagate(network, rows);
            record(network, pass);
            adam.step(network.parameters, pass.gradient);
            if (epoch % (epochs / 100 + 1) == 0)
                progress_.report(static_cast<double>(epoch) / epochs);
            if (partial && epoch == nextPublication && epoch < epochs) {
                nextPublication += nextPublication / 2;
                partial(std::make_shared<NetworkRun>(run_));
            }
        }
        run_.finalWrongRows_ = std::ssize(run_.wrongRows(epochs, progress_));
        run_.outcome_ = run_.finalWrongRows_ == 0 ? NetworkOutcome::Solved
                        : hasLevelledOff(run_.losses_, run_.settings_.rate)
                            ? NetworkOutcome::Stuck
                            : NetworkOutcome::Unfinished;
        return std::make_shared<NetworkRun>(std::move(run_));
    }

private:
    static constexpr Count visitsBeforePartial = 400'000;

    void record(const TanhNetwork& network, const Backpropagation& pass) {
        const auto finite = [](double value) { return std::isfinite(value); };
        if (!finite(pass.loss) || !std::ranges::all_of(network.parameters, finite))
            throw Fault(FaultCode::Overflow);
        run_.parameters_.append_range(network.parameters);
        run_.losses_.push_back(pass.loss);
    }

    const Progress& progress_;
    NetworkRun run_;
    std::vector<double> values_;
    std::vector<double> labels_;
};

TanhNetwork NetworkRun::networkAt(Count epoch) const {
    const Count size = std::ssize(parameters_) / std::ssize(losses_);
    const auto first = parameters_.begin() + std::clamp<Count>(epoch, 0, epochs()) * size;
    return {{first, first + size}};
}

std::vector<Neuron> NetworkRun::hiddenLines(Count epoch) const {
    const TanhNetwork network = networkAt(epoch);
    std::vector<Neuron> lines(network.units());
    for (int unit = 0; unit < network.units(); ++unit)
        lines[unit] = inOriginalUnits(network.hidden(unit), inputs_);
    return lines;
}

std::vector<double> NetworkRun::evaluate(Count epoch, std::span<const PlanePoint> points) const {
    std::vector<double> x;
    x.reserve(2 * points.size());
    for (const PlanePoint& point : points) x.push_back(inputs_[0](point.x));
    for (const PlanePoint& point : points) x.push_back(inputs_[1](point.y));
    return networkAt(epoch).evaluate(x);
}

std::vector<Count> NetworkRun::wrongRowsAmong(const Dataset& data, Count epoch,
                                              const Progress& progress) const {
    constexpr Count batch = 4096;
    const Rows rows = data.rows();
    std::vector<Count> wrong;
    std::vector<PlanePoint> points;
    for (Count first = 0; first < rows.count; first += batch) {
        progress.throwIfCancelled();
        points.resize(std::min(batch, rows.count - first));
        for (Count i = 0; i < std::ssize(points); ++i) points[i] = pointOf(rows, first + i);
        Count row = first;
        for (const double z : evaluate(epoch, points)) {
            if (answerFor(z, Tie::Positive) != rows.labels[row]) wrong.push_back(row);
            ++row;
        }
    }
    return wrong;
}

NetworkRunPtr trainNetwork(const DataPtr& data, const NetworkSettings& settings,
                           const Progress& progress,
                           const std::function<void(NetworkRunPtr)>& partial) {
    requirePlane(*data);
    if (data->size() == 0) throw Fault(FaultCode::NoRows);
    if (settings.hiddenUnits < minHiddenUnits || settings.hiddenUnits > maxHiddenUnits)
        throw Fault(FaultCode::BadHiddenCount);
    validate(
        {data, {.start = zeroNeuron(2), .rate = settings.rate, .epochLimit = settings.epochs}});
    return NetworkTrainer(data, settings, progress).train(partial);
}

}  // namespace plab
