// Any bytes must give a Fault, or data that is finite, accounts for every row and survives export.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/table/best_pair.h"
#include "core/table/export.h"
#include "core/table/import.h"
#include "tests/core/table_zip.h"

namespace plab {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

void checkExport(const Dataset& data) {
    std::string text;
    writeCsv(data, [&](std::string_view piece) { text += piece; });
    try {
        const DataPtr again = importTable(Table(text), {.allowOneClass = true}).data;
        require(again->columns().values == data.columns().values);
        require(again->columns().labels == data.columns().labels);
    } catch (const Fault&) {
        require(false);
    }
}

void checkImport(const Table& table, const TableChoice& choice) try {
    const Imported imported = importTable(table, choice);
    const Dataset& data = *imported.data;
    require(data.size() + std::ssize(imported.skippedLines) +
                std::ssize(imported.otherClassLines) ==
            table.rows());
    require(std::ssize(data.columns().values) == data.size() * data.features());
    require(std::ranges::all_of(data.columns().values, [](double x) { return std::isfinite(x); }));
    checkExport(data);
    if (const auto pair = bestFeaturePair(table, choice))
        for (const int column : *pair) require(std::ranges::contains(imported.features, column));
} catch (const Fault&) {
    // A refusal is a right answer.
}

/// A changed archive fails its checksum, so the XML of a sheet is packed afresh.
std::string fileOf(std::string bytes) {
    if (bytes.starts_with("<row")) return xlsxOf(bytes);
    if (bytes.starts_with("<table-row")) return odsOf(bytes);
    return bytes;
}

}  // namespace
}  // namespace plab

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
    const plab::Table table(plab::fileOf({bytes, bytes + size}), size % 16 == 15 ? "GBK" : "");
    plab::checkImport(table, {});
    plab::checkImport(table, guessChoice(table, {.decimalMark = plab::DecimalMark::Comma}));
    return 0;
} catch (const plab::Fault&) {
    return 0;
}
