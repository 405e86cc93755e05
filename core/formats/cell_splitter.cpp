#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "core/formats/cells.h"
#include "core/formats/number.h"
#include "core/large_buffer.h"

namespace plab {

/// The CSV parser. It records where each cell ends and copies nothing, which a parser that hands
/// over one cell at a time cannot match for speed.
class CellSplitter {
public:
    explicit CellSplitter(Cells& cells)
        : cells_(cells), text_(cells.text_), delimiter_(cells.delimiter_) {
        markStops(0);
    }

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

    static bool endsLine(char code) { return code == '\n' || code == '\r' || code == '\0'; }
    /// False for blanks, quotes and line ends. Nearly every cell passes this one comparison.
    static bool startsPlainCell(char code) { return static_cast<unsigned char>(code) > '\''; }

    void splitRow() {
        const Cells::Row row{position_, static_cast<std::uint32_t>(cells_.cellEnds_.size()), line_};
        cells_.rows_.emplace_back() = row;
        row_ = row;
        const bool surelyFilled =
            startsPlainCell(text_[position_]) && text_[position_] != delimiter_;
        std::uint32_t end = 0;
        for (std::uint32_t start = position_;; start = end + 1) {
            end = startsPlainCell(text_[start]) ? nextStop(start) : readPossiblyQuoted(start);
            addCell(end, end - start);
            if (text_[end] != delimiter_) break;
        }
        if (text_[end] == '\r' && text_[end + 1] == '\n') ++end;
        position_ = std::min<std::size_t>(end + 1, text_.size());
        if (line_++ != row.line && quoteSwallowedRows()) fail(FaultCode::UnclosedQuote);

        if (cells_.fault_ || (!surelyFilled && cells_.extent(cells_.rows() - 1) == 0)) {
            cells_.rows_.pop_back();
            cells_.cellEnds_.resize(row_.firstCell);
        }
    }

    /// The first delimiter or line end at or after `from`; else the end of the text. They are found
    /// as bits, a block at a time, since the lengths of cells cannot be predicted.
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
        const char delimiter = delimiter_;
        for (char& code : block) {
            // Written as sums, which compilers turn into vector code.
            const auto is = [code](char stop) { return static_cast<char>(code == stop ? 1 : 0); };
            code = static_cast<char>(is(delimiter) + is('\r') + is('\n') + is('\0'));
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

    std::uint32_t skipBlanks(std::uint32_t place) const {
        while ((text_[place] == ' ' || text_[place] == '\t') && text_[place] != delimiter_) ++place;
        return place;
    }

    bool endsCell(std::uint32_t place) const {
        const char next = text_[skipBlanks(place)];
        return next == delimiter_ || endsLine(next);
    }

    /// Returns the end of the cell that starts here, and takes off its quotes if it has any.
    std::uint32_t readPossiblyQuoted(std::uint32_t start) {
        const std::uint32_t open = skipBlanks(start);
        const char quote = text_[open];
        if (quote != '"' && quote != '\'') return nextStop(start);
        const auto close = quote == '"' ? findDoubleQuote(open) : findSingleQuote(open);
        if (!close) {
            // A lone single quote is an apostrophe.
            if (quote == '\'') return nextStop(start);
            fail(FaultCode::UnclosedQuote);
            return text_.size();
        }
        std::uint32_t written = open;
        for (std::uint32_t place = open + 1; place < *close; ++place) {
            text_[written++] = text_[place];
            if (text_[place] == quote && text_[place + 1] == quote) ++place;
        }
        // Blanks fill the gap, and `Cells::at` trims them.
        std::fill(&text_[written], &text_[*close] + 1, ' ');
        return skipBlanks(*close + 1);
    }

    /// A stray quote inside one line is harmless. One that opens a cell would swallow the rows up
    /// to the next quote, so a cell that spans lines must be well formed.
    std::optional<std::uint32_t> findDoubleQuote(std::uint32_t open) {
        const std::uint32_t firstLine = line_;
        for (std::uint32_t place = open + 1; place < text_.size(); ++place) {
            const char code = text_[place];
            if (code == '\n' || (code == '\r' && text_[place + 1] != '\n')) ++line_;
            if (code != '"') continue;
            if (text_[place + 1] == '"')
                ++place;
            else if (endsCell(place + 1))
                return place;
            else if (line_ != firstLine)
                break;
        }
        return std::nullopt;
    }

    /// Single quotes enclose a cell only within one line, and around no other single quote.
    std::optional<std::uint32_t> findSingleQuote(std::uint32_t open) const {
        for (std::uint32_t place = open + 1; !endsLine(text_[place]); ++place) {
            if (text_[place] != '\'') continue;
            if (endsCell(place + 1)) return place;
            if (text_[++place] != '\'') break;
        }
        return std::nullopt;
    }

    /// Two stray quotes make a well-formed cell of the rows between them. That is taken to have
    /// happened if the cell holds a number, and its first and last lines are as wide as a row.
    bool quoteSwallowedRows() const {
        const Count row = cells_.rows() - 1;
        const int width = cells_.width(row);
        for (int column = 0; column < width; ++column) {
            const std::string_view cell = cells_.at(row, column);
            if (cell.find_first_of("\r\n") == std::string_view::npos) continue;
            std::vector<int> lineWidths{column};
            bool holdsNumber = false;
            const std::string stops{delimiter_, '\r', '\n'};
            for (std::size_t start = 0, end = 0; start <= cell.size(); start = end + 1) {
                end = std::min(cell.find_first_of(stops, start), cell.size());
                CellNumber number;
                holdsNumber |= readBare(trimmed(cell.substr(start, end - start)), number);
                if (end > start || delimiter_ != Cells::spaces) ++lineWidths.back();
                if (end < cell.size() && cell[end] != delimiter_) lineWidths.push_back(0);
            }
            lineWidths.back() += width - column - 1;
            const int first = lineWidths.front();
            const bool likeRow = row > 0 ? first == cells_.width(row - 1) : first >= width;
            if (holdsNumber && likeRow && lineWidths.back() == first) return true;
        }
        return false;
    }

    [[gnu::always_inline]] void addCell(std::uint32_t end, std::size_t size) {
        if (size == 0 && delimiter_ == Cells::spaces) return;
        if (std::ssize(cells_.cellEnds_) - row_.firstCell < maxColumns)
            cells_.cellEnds_.push_back(end);
        else if (size > 0)
            fail(FaultCode::TooManyColumns);
    }

    void fail(FaultCode code) { cells_.fault_.emplace(code, row_.line); }

    Cells& cells_;
    std::string& text_;
    char delimiter_;

    std::uint32_t block_ = 0;
    std::uint64_t stopBits_ = 0;
    Cells::Row row_{};
    std::uint32_t position_ = 0;
    std::uint32_t line_ = 1;
};

Cells::Cells(std::string text, char delimiter, Count rowLimit, const Progress& progress)
    : text_(std::move(text)), delimiter_(delimiter) {
    if (delimiter == spaces) std::ranges::replace(text_, '\t', ' ');
    // Generous, since memory costs nothing until it is written and growing costs a copy.
    reserveLarge(rows_, std::min<Count>(rowLimit, std::ssize(text_) / 8));
    reserveLarge(cellEnds_, std::min<Count>(rowLimit * 16, std::ssize(text_) / 3));
    CellSplitter(*this).split(rowLimit, progress);
}

}  // namespace plab
