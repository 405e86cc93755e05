// Any bytes must give a Fault, or data that is finite, accounts for every row and survives export.

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/table/export.h"
#include "core/table/import.h"

namespace plab {
namespace {

void require(bool holds) {
    if (!holds) std::abort();
}

void checkExport(const Dataset& data) {
    std::string text;
    writeCsv(data, [&](std::string_view piece) { text += piece; });
    try {
        const DataPtr again = importTable(Table(text), {}).data;
        require(again->columns().values == data.columns().values);
        require(again->columns().labels == data.columns().labels);
    } catch (const Fault& fault) {
        require(fault.code == FaultCode::OneClass && !data.hasBothClasses());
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
} catch (const Fault&) {
    // A refusal is a right answer.
}

}  // namespace
}  // namespace plab

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) try {
    const plab::Table table(std::string(bytes, bytes + size), size % 16 == 15 ? "GBK" : "");
    plab::checkImport(table, {});
    plab::checkImport(table, guessChoice(table, {.decimalMark = plab::DecimalMark::Comma}));
    return 0;
} catch (const plab::Fault&) {
    return 0;
}
