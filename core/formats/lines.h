#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "core/count.h"
#include "core/formats/text.h"
#include "core/progress.h"

namespace plab {

/// Walks through the lines of a text, whatever its line ends.
class LineReader {
public:
    explicit LineReader(std::string_view text, Progress progress = {})
        : text_(text), progress_(std::move(progress)) {}

    /// The next line that is not blank, without surrounding blanks.
    std::optional<std::string_view> next() {
        while (position_ < text_.size()) {
            if (++number_ % 1024 == 0)
                progress_.report(static_cast<double>(position_) / text_.size());
            const std::size_t start = position_;
            while (position_ < text_.size() && text_[position_] != '\n' && text_[position_] != '\r')
                ++position_;
            const std::string_view line = trimmed(text_.substr(start, position_ - start));
            position_ += text_.substr(position_).starts_with("\r\n") ? 2 : 1;
            if (!line.empty()) return line;
        }
        return std::nullopt;
    }

    /// The number of the line that `next` gave last, from 1.
    Count number() const { return number_; }

private:
    std::string_view text_;
    Progress progress_;
    std::size_t position_ = 0;
    Count number_ = 0;
};

/// Removes the first run of characters other than blanks from `text`, and returns it.
inline std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    const auto end =
        std::ranges::find_if(text, [](char code) { return code == ' ' || code == '\t'; });
    const std::string_view word(text.begin(), end);
    text = trimmed(text.substr(word.size()));
    return word;
}

}  // namespace plab
