#include "core/table/best_pair.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

#include "core/random.h"
#include "core/table/class_signs.h"
#include "core/table/feature_reader.h"

namespace plab {
namespace {

/// A sample of the table, with the rows of class −1 first. Each feature has mean 0 and unit length.
struct PairSample {
    Eigen::MatrixXd values;
    Count negatives = 0;
    /// For each feature, the share of rows that lack it. They were given the mean.
    Eigen::VectorXd missing;
};

struct PairScore {
    int first = 0;
    int second = 0;
    /// Fisher's direction, and the squared distance between the classes along it, in deviations.
    Eigen::Vector2d direction;
    double distance = 0;
    double errorShare = 0;
};

/// Rows of each class, so that a rare class is seen too. The sample is the same every time.
std::array<std::vector<Count>, 2> sampleRowsByClass(const Classes& classes,
                                                    const std::vector<int>& signs) {
    constexpr Count mostPerClass = 500;
    std::array<std::vector<Count>, 2> sides;
    for (Count row = 0; row < std::ssize(classes.ofRow); ++row)
        if (const int place = classes.ofRow[row]; place != Classes::missing && signs[place] != 0)
            sides.at(signs[place] > 0 ? 1 : 0).push_back(row);
    Random random(1);
    for (std::vector<Count>& rows : sides) {
        const Count size = std::ssize(rows);
        if (size <= mostPerClass) continue;
        // One row from each stretch. Even steps could fall in with a pattern in the rows.
        for (Count index = 0; index < mostPerClass; ++index)
            rows[index] = rows[index * size / mostPerClass +
                               random.integer(0, static_cast<int>(size / mostPerClass) - 1)];
        rows.resize(mostPerClass);
    }
    return sides;
}

PairSample readPairSample(const Table& table, const TableChoice& choice,
                          const std::array<std::vector<Count>, 2>& sides,
                          const Progress& progress) {
    const Count features = std::ssize(choice.features);
    PairSample sample{Eigen::MatrixXd(sides[0].size() + sides[1].size(), features),
                      std::ssize(sides[0]), Eigen::VectorXd(features)};
    for (Count feature = 0; feature < features; ++feature) {
        progress.report(static_cast<double>(feature) / features);
        FeatureReader reader(table, choice.features[feature], choice, {progress.stop});
        Eigen::ArrayXd values(sample.values.rows());
        Count index = 0;
        for (const std::vector<Count>& rows : sides)
            for (const Count row : rows) values[index++] = reader.read(row);
        const Eigen::Array<bool, Eigen::Dynamic, 1> lacking = values.isNaN();
        values = lacking.select(0, values);
        // Scaled down first, so that no sum overflows.
        if (const double largest = values.abs().maxCoeff(); largest > 0) values /= largest;
        const double mean = values.sum() / std::max<Count>(1, values.size() - lacking.count());
        values = lacking.select(0, values - mean);
        sample.values.col(feature) = values.matrix().normalized();
        sample.missing[feature] = static_cast<double>(lacking.count()) / values.size();
    }
    return sample;
}

/// The pairs that Fisher's discriminant ranks highest. Every pair is scored, since two features
/// can tell the classes apart together although neither does alone.
std::vector<PairScore> promisingPairs(const PairSample& sample) {
    Eigen::MatrixXd centred = sample.values;
    auto negatives = centred.topRows(sample.negatives);
    auto positives = centred.bottomRows(centred.rows() - sample.negatives);
    const Eigen::RowVectorXd negativeMean = negatives.colwise().mean();
    const Eigen::RowVectorXd positiveMean = positives.colwise().mean();
    negatives.rowwise() -= negativeMean;
    positives.rowwise() -= positiveMean;
    const Eigen::RowVectorXd gap = positiveMean - negativeMean;

    // The small diagonal keeps constant and duplicate features from dividing by zero.
    const int features = static_cast<int>(centred.cols());
    Eigen::MatrixXd scatter = 1e-6 * Eigen::MatrixXd::Identity(features, features);
    scatter.selfadjointView<Eigen::Lower>().rankUpdate(centred.transpose());

    std::vector<PairScore> pairs;
    for (int first = 0; first < features; ++first) {
        for (int second = first + 1; second < features; ++second) {
            const double a = scatter(first, first);
            const double b = scatter(second, first);
            const double c = scatter(second, second);
            const Eigen::Vector2d direction = Eigen::Vector2d(c * gap[first] - b * gap[second],
                                                              a * gap[second] - b * gap[first]) /
                                              (a * c - b * b);
            pairs.push_back({first, second, direction,
                             direction.x() * gap[first] + direction.y() * gap[second]});
        }
    }
    const auto kept = pairs.begin() + std::min<Count>(200, std::ssize(pairs));
    std::ranges::partial_sort(pairs, kept, {}, [](const PairScore& pair) {
        return std::tuple(-pair.distance, pair.first, pair.second);
    });
    pairs.erase(kept, pairs.end());
    return pairs;
}

/// The share of rows that the best line across the pair's direction gets wrong.
double errorShareOf(const PairSample& sample, const PairScore& pair) {
    const Count rows = sample.values.rows();
    std::vector<std::pair<double, bool>> placed(rows);
    for (Count row = 0; row < rows; ++row)
        placed[row] = {pair.direction.x() * sample.values(row, pair.first) +
                           pair.direction.y() * sample.values(row, pair.second),
                       row >= sample.negatives};
    std::ranges::sort(placed);
    Count wrong = sample.negatives;
    Count fewest = wrong;
    for (Count index = 0; index < rows; ++index) {
        wrong += placed[index].second ? 1 : -1;
        if (index + 1 == rows || placed[index + 1].first > placed[index].first)
            fewest = std::min(fewest, wrong);
    }
    return static_cast<double>(fewest) / rows;
}

}  // namespace

std::optional<std::array<int, 2>> bestFeaturePair(const Table& table, const TableChoice& choice,
                                                  const Progress& progress) {
    const TableChoice full = withDefaultColumns(table, choice, progress);
    const std::vector<int>& columns = full.features;
    if (columns.size() < 2) return std::nullopt;
    const auto inOrder = [&](int first, int second) {
        return std::array{std::min(columns[first], columns[second]),
                          std::max(columns[first], columns[second])};
    };
    if (columns.size() == 2) return inOrder(0, 1);

    const int label = full.label.value_or(0);
    std::optional<Classes> classes = classesOf(table, label, progress);
    if (!classes) throw Fault(FaultCode::NotALabel, 0, {table.nameOrNumber(label)});
    // A line of totals or a repeated header makes no class.
    if (!full.positive && !full.negative && classes->all.size() > 2) {
        FeatureReader reader(table, columns.front(), full, {progress.stop});
        std::vector<bool> lacking(table.rows());
        for (Count row = 0; row < table.rows(); ++row) lacking[row] = std::isnan(reader.read(row));
        classes = usableClasses(table, *classes, lacking);
    }
    if (classes->all.empty()) return inOrder(0, 1);
    const auto sides = sampleRowsByClass(*classes, classSigns(table, label, *classes, full));
    if (sides[0].empty() || sides[1].empty()) return inOrder(0, 1);

    const PairSample sample = readPairSample(table, full, sides, progress);
    std::vector<PairScore> pairs = promisingPairs(sample);
    // Importing leaves out a row that lacks a value, which is as bad as getting it wrong.
    for (PairScore& pair : pairs)
        pair.errorShare = errorShareOf(sample, pair) +
                          std::max(sample.missing[pair.first], sample.missing[pair.second]);
    const PairScore& best = *std::ranges::min_element(pairs, {}, &PairScore::errorShare);
    return inOrder(best.first, best.second);
}

}  // namespace plab
