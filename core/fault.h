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
    BadMargin,
    BadStart,
    WrongWeightCount,  // number: features
    BadEpochLimit,
    BadTestShare,
    TestFeaturesDiffer,  // number: the test rows' features; words: the training rows'
    TestColumnMissing,   // words: the training rows' column, then the test rows' columns
    TestClassesDiffer,   // words: the training rows' two classes, then the test rows' classes
    TestUnitsDiffer,     // words: column, the training rows' unit, the test rows'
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
    BadLetters,
    BadGeneratorSetting,  // words: the value, the least, the most
    // Files
    CannotRead,    // words: path, the system's reason
    CannotWrite,   // words: path, the system's reason
    FileTooLarge,  // number: the limit in bytes, if it is not `maxFileBytes`
    UnpackedTooLarge,
    Workbook,
    DamagedWorkbook,
    Zip64,
    Json,
    NoSuchSheet,      // words: the name asked for, then the sheets
    Uncalculated,     // number: the row of a formula with no result
    Compressed,       // words: the format
    BinaryFile,       // words: the format, if it is known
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
    UnreadableLine,   // number: line; words: one or two examples of a readable line
    Expression,       // number: line
    UnequalLists,     // number: line
    Shortened,        // number: line
    SeveralTables,    // number: the line of the second
    PointOrNumber,    // number: line; words: cell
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
    UnclearLabel,    // words: the default column, the likely one
    TwoLabels,       // words: the two columns
    OneHotLabel,     // words: its first column, its last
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
