#include "core/formats/cells.h"

#include <algorithm>
#include <cassert>

namespace plab {

void Cells::addRow(Count line, std::span<const std::string> cells) {
    assert(delimiter_ == 0);
    while (!cells.empty() && trimmed(cells.back()).empty()) cells = cells.first(cells.size() - 1);
    if (cells.empty()) return;
    if (std::ssize(cells) > maxColumns) throw Fault(FaultCode::TooManyColumns, line);
    Count bytes = 0;
    for (const std::string& cell : cells) bytes += std::ssize(cell) + 1;
    requireRoom(1, bytes);

    rows_.push_back({static_cast<std::uint32_t>(text_.size()),
                     static_cast<std::uint32_t>(cellEnds_.size()),
                     static_cast<std::uint32_t>(line)});
    for (const std::string& cell : cells) {
        text_ += cell;
        cellEnds_.push_back(static_cast<std::uint32_t>(text_.size()));
        text_ += ' ';
    }
    widestAdded_ = std::max(widestAdded_, static_cast<int>(cells.size()));
}

void Cells::requireRoom(Count moreRows, Count moreBytes) const {
    if (moreRows >= mostRows - rows()) throw Fault(FaultCode::TooManyRows);
    if (moreBytes > maxFileBytes - std::ssize(text_)) throw Fault(FaultCode::UnpackedTooLarge);
}

int Cells::extent(Count row) const {
    int count = storedWidth(row);
    while (count > 0 && at(row, count - 1).empty()) --count;
    return count;
}

}  // namespace plab
