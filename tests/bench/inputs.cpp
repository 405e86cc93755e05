#include "tests/bench/inputs.h"

#include <filesystem>
#include <fstream>

#include "core/data/generators.h"
#include "core/data/letters.h"
#include "core/decimal.h"
#include "core/random.h"

namespace plab {
namespace {

constexpr Count million = 1'000'000;

}  // namespace

std::uint64_t benchSeed() {
    const char* seed = std::getenv("PLAB_BENCH_SEED");
    return seed ? std::stoull(seed) : 1;
}

DataPtr millionListings() {
    static const DataPtr data = generateListings(million, benchSeed());
    return data;
}

DataPtr millionSeparableListings() {
    static const DataPtr data = [] {
        const DataPtr market = generateListings(5 * million / 2, benchSeed());
        std::vector<Count> kept;
        for (Count row = 0; row < market->size() && std::ssize(kept) < million; ++row) {
            const double ratio = market->at(row, 0) / market->at(row, 1);
            if (ratio <= 1 && (ratio < 0.5) == (market->label(row) > 0)) kept.push_back(row);
        }
        return selectRows(*market, kept, market->names());
    }();
    return data;
}

DataPtr wideRows(int features, Count rows, double noise, bool shortDecimals) {
    Random random(benchSeed());
    DataColumns columns{std::vector<double>(rows * features), std::vector<double>(rows)};
    const ValueLayout layout = ValueLayout::of(features, rows);
    for (double& label : columns.labels) label = random.chance(0.5) ? 1 : -1;
    // The two clouds lie six deviations apart, which a line all but separates.
    for (int feature = 0; feature < features; ++feature) {
        const double shift = 3 * random.normal() / std::sqrt(features);
        for (Count row = 0; row < rows; ++row) {
            const double value = columns.labels[row] * shift + random.normal();
            columns.values[layout.place(row, feature)] =
                shortDecimals ? roundToPlaces(value, 2) : value;
        }
    }
    for (double& label : columns.labels) label *= random.chance(noise) ? -1 : 1;
    return std::make_shared<Dataset>(features, std::move(columns), DataNames());
}

DataPtr manyPictures() {
    constexpr Count rows = 12'000;
    constexpr int side = 28;
    const DataPtr letters = generateLetters(rows, benchSeed(), 'O', 'Q');
    Random random(benchSeed());
    DataColumns columns{std::vector<double>(rows * side * side), letters->columns().labels};
    for (int pixel = 0; pixel < letters->features(); ++pixel) {
        const Count column = (pixel / letterSide + 4) * side + pixel % letterSide + 4;
        for (Count row = 0; row < rows; ++row)
            columns.values[ValueLayout::of(Count{side} * side, rows).place(row, column)] =
                letters->at(row, pixel) * random.integer(60, 255);
    }
    return std::make_shared<Dataset>(side * side, std::move(columns), DataNames());
}

void shareWithPeers(const std::string& name, const Dataset& data) {
    const char* folder = std::getenv("PLAB_BENCH_FOLDER");
    if (!folder) return;
    std::ofstream file(std::filesystem::path(folder) / name, std::ios::binary);
    const auto write = [&](const std::vector<double>& column) {
        file.write(reinterpret_cast<const char*>(column.data()),
                   std::ssize(column) * sizeof(double));
    };
    for (int feature = 0; feature < data.features(); ++feature) write(data.column(feature));
    write(data.columns().labels);
}

}  // namespace plab
