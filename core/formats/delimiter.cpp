#include "core/formats/delimiter.h"

#include "core/formats/cells.h"
#include "core/formats/number.h"

namespace plab {
namespace {

/// What one delimiter makes of the text, counting only rows of the commonest width.
struct Reading {
    char delimiter = 0;
    std::optional<Fault> fault;
    Count rows = 0;
    Count numbers = 0;
    Count words = 0;
};

Reading readWith(std::string_view opening, char delimiter) {
    const Cells cells(std::string(opening), delimiter, openingRows);
    std::map<int, Count> widths;
    for (Count row = 0; row < cells.rows(); ++row)
        if (cells.extent(row) >= 2) ++widths[cells.width(row)];
    const int width = commonestWidth(widths);

    Reading reading{delimiter, cells.fault()};
    for (Count row = 0; row < cells.rows(); ++row) {
        if (cells.width(row) != width || cells.extent(row) < 2) continue;
        ++reading.rows;
        for (int column = 0; column < width; ++column) {
            const std::string_view cell = cells.at(row, column);
            if (!cell.empty()) ++(readNumber(cell) ? reading.numbers : reading.words);
        }
    }
    return reading;
}

/// Spaces also stand inside names and numbers, so finding more numbers is not enough to choose
/// them.
bool spacesReadBetter(const Reading& spaces, const Reading& other) {
    if (other.rows == 0) return true;
    return spaces.numbers > other.numbers &&
           (spaces.words < other.words || spaces.rows > other.rows);
}

}  // namespace

char findDelimiter(std::string_view text) {
    const std::string_view opening = text.substr(0, 1 << 18);
    Reading best;
    std::optional<Fault> fault;
    for (const char delimiter : {'\t', ';', ',', '|'}) {
        const Reading reading = readWith(opening, delimiter);
        if (!fault) fault = reading.fault;
        if (std::pair(reading.numbers, reading.rows) > std::pair(best.numbers, best.rows))
            best = reading;
    }
    // The fault is in the first rows under some delimiter, and no other does better.
    if (best.rows == 0 && fault) throw Fault(*fault);
    const Reading spaces = readWith(opening, Cells::spaces);
    if (spacesReadBetter(spaces, best)) best = spaces;
    if (best.rows == 0) throw best.fault.value_or(Fault(FaultCode::NotATable));
    return best.delimiter;
}

int commonestWidth(const std::map<int, Count>& rowsByWidth) {
    std::pair<Count, int> commonest;
    for (const auto& [width, rows] : rowsByWidth) commonest = std::max(commonest, {rows, width});
    return commonest.second;
}

}  // namespace plab
