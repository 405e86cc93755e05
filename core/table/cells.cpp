#include "core/table/cells.h"

#include <csv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <new>

#include "core/large_buffer.h"

namespace plab {

/// libcsv reads every row that holds a quote. Any other row is only cut at its delimiters, which
/// needs no copy and is several times faster.
class CellSplitter {
public:
    explicit CellSplitter(Cells& cells) : cells_(cells), text_(cells.text_) {
        csv_init(&parser_, 0);
        csv_set_delim(&parser_, cells.delimiter_);
        // Its buffer grows by this much at a time, and an unclosed quote makes it hold everything.
        csv_set_blk_size(&parser_, text_.size() / 64 + 128);

        markStops(0);
    }
    ~CellSplitter() { csv_free(&parser_); }
    CellSplitter(const CellSplitter&) = delete;
    CellSplitter& operator=(const CellSplitter&) = delete;

    void split(Count rowLimit, const Progress& progress) {
        std::size_t nextReport = 0;
        while (position_ < text_.size() && cells_.rows() < rowLimit && !cells_.fault_) {
            if (position_ >= nextReport) {
                progress.report(static_cast<double>(position_) / text_.size());
                nextReport = position_ + (1 << 20);
            }
            splitRow();
        }
    }

private:
    static constexpr std::uint32_t blockSize = 64;

    void splitRow() {
        const Cells::Row row{position_, static_cast<std::uint32_t>(cells_.cellEnds_.size()), line_};
        cells_.rows_.emplace_back() = row;
        row_ = row;
        const char first = text_[position_];
        const bool surelyFilled = first > '"' && first != cells_.delimiter_;
        if (!splitPlainRow()) {
            cells_.cellEnds_.resize(row_.firstCell);
            splitQuotedRow();
        }
        if (cells_.fault_ || (!surelyFilled && cells_.extent(cells_.rows() - 1) == 0)) {
            cells_.rows_.pop_back();
            cells_.cellEnds_.resize(row_.firstCell);
        }
    }

    /// False on meeting a quote.
    bool splitPlainRow() {
        for (std::uint32_t start = position_;;) {
            const std::uint32_t end = nextStop(start);
            const char stop = text_[end];
            if (stop == '"') return false;
            addCell(end, end - start);
            if (stop != cells_.delimiter_) {
                passLineEnd(end);
                return true;
            }
            start = end + 1;
        }
    }

    /// The first delimiter, quote or line end at or after `from`; else the end of the text. They
    /// are found as bits, a block at a time, since the lengths of cells cannot be predicted.
    std::uint32_t nextStop(std::uint32_t from) {
        for (;; from = block_ + blockSize) {
            if (from >= block_ + blockSize) markStops(from);
            if (const std::uint64_t later = stopBits_ >> (from - block_))
                return from + std::countr_zero(later);
        }
    }

    void markStops(std::uint32_t from) {
        // Beyond the text's end every place counts as a stop.
        std::array<char, blockSize> block{};
        if (from + blockSize <= text_.size()) {
            std::memcpy(block.data(), &text_[from], blockSize);
        } else {
            text_.copy(block.data(), blockSize, from);
        }
        const char delimiter = cells_.delimiter_;
        for (char& code : block) {
            // Written as sums, which compilers turn into vector code.
            const auto is = [code](char stop) { return static_cast<char>(code == stop ? 1 : 0); };
            code = static_cast<char>(is(delimiter) + is('"') + is('\r') + is('\n') + is('\0'));
        }
        // The product gathers eight bytes of 0 or 1 into its top byte.
        static_assert(std::endian::native == std::endian::little);
        std::uint64_t bits = 0;
        for (const std::uint64_t eight :
             std::bit_cast<std::array<std::uint64_t, blockSize / 8>>(block))
            bits = bits >> 8 | (eight * 0x0102040810204080 & 0xFF00000000000000);
        block_ = from;
        stopBits_ = bits;
    }

    /// Writes the unquoted cells over the text that libcsv has already read.
    void splitQuotedRow() {
        const auto onCell = [](void* cell, std::size_t size, void* self) {
            auto& splitter = *static_cast<CellSplitter*>(self);
            std::copy_n(static_cast<const char*>(cell), size, &splitter.text_[splitter.written_]);
            if (splitter.addCell(splitter.written_ + size, size)) splitter.written_ += size + 1;
        };
        const auto onRow = [](int /*terminator*/, void* self) {
            static_cast<CellSplitter*>(self)->rowEnded_ = true;
        };
        written_ = position_;
        rowEnded_ = false;
        // A stray quote inside one line is harmless. One that opens a cell would swallow the rows
        // up to the next quote, so a cell that spans lines must be well formed.
        csv_set_opts(&parser_, 0);
        bool wellFormed = true;
        while (wellFormed && !rowEnded_ && position_ < text_.size()) {
            const std::uint32_t start = position_;
            std::uint32_t end = start;
            while (end < text_.size() && text_[end] != '\n' && text_[end] != '\r') ++end;
            passLineEnd(end);
            const std::size_t size = position_ - start;
            wellFormed = csv_parse(&parser_, &text_[start], size, onCell, onRow, this) == size;
            csv_set_opts(&parser_, CSV_STRICT | CSV_STRICT_FINI);
        }
        if (csv_error(&parser_) == CSV_ENOMEM) throw std::bad_alloc();
        if (!wellFormed || (!rowEnded_ && csv_fini(&parser_, onCell, onRow, this) != 0))
            fail(FaultCode::UnclosedQuote);
    }

    [[gnu::always_inline]] bool addCell(std::uint32_t end, std::size_t size) {
        if (size == 0 && cells_.delimiter_ == Cells::spaces) return false;
        if (std::ssize(cells_.cellEnds_) - row_.firstCell < maxColumns)
            cells_.cellEnds_.push_back(end);
        else if (size > 0)
            fail(FaultCode::TooManyColumns);
        return true;
    }

    void fail(FaultCode code) { cells_.fault_.emplace(code, row_.line); }

    void passLineEnd(std::uint32_t end) {
        if (text_[end] == '\r' && text_[end + 1] == '\n') ++end;
        position_ = std::min<std::size_t>(end + 1, text_.size());
        ++line_;
    }

    Cells& cells_;
    std::string& text_;
    csv_parser parser_{};

    std::uint32_t block_ = 0;
    std::uint64_t stopBits_ = 0;
    Cells::Row row_{};
    std::uint32_t position_ = 0;
    std::uint32_t line_ = 1;
    std::uint32_t written_ = 0;
    bool rowEnded_ = false;
};

Cells::Cells(std::string text, char delimiter, Count rowLimit, const Progress& progress)
    : text_(std::move(text)), delimiter_(delimiter) {
    if (delimiter == spaces) std::ranges::replace(text_, '\t', ' ');
    // Generous, since memory costs nothing until it is written and growing costs a copy.
    reserveLarge(rows_, std::min(rowLimit, std::ssize(text_) / 8));
    reserveLarge(cellEnds_, std::min(rowLimit * 16, std::ssize(text_) / 3));
    CellSplitter(*this).split(rowLimit, progress);
}

int Cells::extent(Count row) const {
    int count = width(row);
    while (count > 0 && at(row, count - 1).empty()) --count;
    return count;
}

}  // namespace plab
