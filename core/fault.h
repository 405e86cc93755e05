#pragma once

#include <exception>
#include <string>
#include <utility>
#include <vector>

#include "core/count.h"

namespace plab {

/// What can be wrong with the input. The comments list the details that each code carries.
enum class FaultCode {
    // Settings and training
    BadRate,
    BadStart,
    WrongWeightCount,  // number: features
    BadEpochLimit,
    BadHiddenCount,
    BadRegularisation,
    NotExact,
    Overflow,
    Underflow,
    TraceTooLong,  // number: its lines; words: the most lines allowed
    NoRows,
    NeedsBothClasses,
    NeedsTwoFeatures,  // number: features
    OutOfMemory,
    // Editing and generating
    BadValue,
    BadGeneratorSetting,  // words: the value, the least, the most
    // Files
    CannotRead,   // words: path, the system's reason
    CannotWrite,  // words: path, the system's reason
    FileTooLarge,
    Workbook,
    UnknownEncoding,  // words: encoding
    WrongEncoding,    // number: line; words: encoding
    // Lessons
    NotALesson,
    BrokenJson,     // number: line
    NewerLesson,    // number: its version
    DamagedLesson,  // words: the field
                    // Tables
    TooManyRows,
    TooManyColumns,  // number: line
    UnclosedQuote,   // number: line
    NotATable,
    TooManyCells,     // number: line
    AmbiguousNumber,  // number: line; words: cell
    NoSuchColumn,     // words: the name asked for, then the columns
    AmbiguousColumn,  // words: name
    LabelIsFeature,   // words: column
    NoFeatures,
    NoSuchClass,     // words: the name asked for, then the classes
    SameClass,       // words: class
    OneClass,        // words: column, class
    StrayLabel,      // number: line; words: the label, then the two usual classes
    TooManyClasses,  // number: first line of the rarest; words: column, the rarest, the classes
    NotALabel,       // words: column
    NoUsableRows,    // number: first line left out; words: column, cell
};

/// A fault in the input, as facts. The words for it live above core.
struct Fault : std::exception {
    explicit Fault(FaultCode faultCode, Count faultNumber = 0,
                   std::vector<std::string> faultWords = {})
        : code(faultCode), number(faultNumber), words(std::move(faultWords)) {}

    FaultCode code;
    Count number;
    std::vector<std::string> words;
};

}  // namespace plab
