#pragma once

#include <gmock/gmock.h>

#include "core/table/import.h"

namespace plab {

inline Imported imported(const std::string& text, const TableChoice& choice = {}) {
    return importTable(Table(text), choice);
}

inline std::vector<double> valuesIn(const std::string& text, const TableChoice& choice = {}) {
    return imported(text, choice).data->columns().values;
}

/// Expects that reading the text ends in this fault, and returns its words.
inline std::vector<std::string> refusal(FaultCode code, Count line, const std::string& text,
                                        const TableChoice& choice = {},
                                        const std::string& encoding = {}) {
    SCOPED_TRACE(text.substr(0, 80));
    try {
        importTable(Table(text, encoding), choice);
    } catch (const Fault& fault) {
        EXPECT_EQ(fault.code, code);
        EXPECT_EQ(fault.number, line);
        return fault.words;
    }
    ADD_FAILURE() << "the table was accepted";
    return {};
}

/// Expects the textbook's rows (3, 3) and (4, 3) of class +1 and (1, 1) of class −1, and no others.
inline void expectTextbookRows(const std::string& text) {
    SCOPED_TRACE(text);
    try {
        const Imported result = imported(text);
        EXPECT_THAT(result.data->columns().values, testing::ElementsAre(3, 4, 1, 3, 3, 1));
        EXPECT_THAT(result.data->columns().labels, testing::ElementsAre(1, 1, -1));
        EXPECT_THAT(result.skippedLines, testing::IsEmpty());
    } catch (const Fault& fault) {
        ADD_FAILURE() << "fault " << static_cast<int>(fault.code) << ", number " << fault.number;
    }
}

inline std::string repeated(const std::string& piece, Count times) {
    std::string text;
    for (Count time = 0; time < times; ++time) text += piece;
    return text;
}

}  // namespace plab
