#include "core/table/cells.h"

#include <csv.h>

namespace plab {

Cells::Cells(std::string_view text, char delimiter) {
    const auto onCell = [](void* cell, std::size_t size, void* self) {
        auto& cells = *static_cast<Cells*>(self);
        cells.text_.append(static_cast<const char*>(cell), size);
        cells.cellStarts_.push_back(cells.text_.size());
    };
    const auto onRow = [](int /*terminator*/, void* self) {
        auto& cells = *static_cast<Cells*>(self);
        cells.rowStarts_.push_back(cells.cellStarts_.size() - 1);
    };
    csv_parser parser{};
    csv_init(&parser, 0);
    csv_set_delim(&parser, delimiter);
    csv_parse(&parser, text.data(), text.size(), onCell, onRow, this);
    csv_fini(&parser, onCell, onRow, this);
    csv_free(&parser);
}

std::string_view Cells::at(Count row, int column) const {
    const std::uint32_t cell = rowStarts_[row] + column;
    if (cell >= rowStarts_[row + 1]) return {};
    return {text_.data() + cellStarts_[cell], cellStarts_[cell + 1] - cellStarts_[cell]};
}

}  // namespace plab
