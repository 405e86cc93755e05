#include "ui/text/fault_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

namespace plab {
namespace {

class FaultText {
    Q_DECLARE_TR_FUNCTIONS(FaultText)

public:
    explicit FaultText(const Fault& fault) : fault_(fault) {}
    QString message() const;

    static QString quote(const QString& text) { return tr("“%1”").arg(text); }

private:
    static QString grouped(Count limit) { return QLocale(QLocale::English).toString(limit); }
    QString number() const { return QString::number(fault_.number); }
    std::string raw(std::size_t index) const {
        return index < fault_.words.size() ? fault_.words[index] : std::string();
    }
    QString whole(std::size_t index) const { return QString::fromStdString(raw(index)); }
    QString word(std::size_t index) const { return quotedText(raw(index)); }
    QString wordsFrom(std::size_t index) const {
        const std::vector<std::string>& words = fault_.words;
        return quotedList({words.begin() + std::min(index, words.size()), words.end()});
    }

    const Fault& fault_;
};

// Each message takes its details in one call of `arg`, so a "%1" in a user's text stays text.
QString FaultText::message() const {
    switch (fault_.code) {
    case FaultCode::BadRate: return tr("The learning rate must be a finite number above 0.");
    case FaultCode::BadMargin: return tr("The margin must be a finite number, 0 or more.");
    case FaultCode::BadStart: return tr("The weights and the bias must be finite numbers.");
    case FaultCode::WrongWeightCount:
        return tr("Give one weight for each feature: this data has %1.").arg(number());
    case FaultCode::BadTestShare:
        return tr("The share of rows to hold back must be above 0 and below 1.");
    case FaultCode::TestFeaturesDiffer:
        return tr("The test rows must have the same features as the training rows. They have %1, "
                  "not %2.")
            .arg(number())
            .arg(whole(0));
    case FaultCode::TestColumnMissing:
        return tr("The training rows have a column %1, and the test rows have only %2. Give the "
                  "columns the same names in both.")
            .arg(word(0), wordsFrom(1));
    case FaultCode::TestClassesDiffer:
        return tr("The training rows have the classes %1 and %2, and the test rows have %3. Give "
                  "the classes the same names in both.")
            .arg(word(0), word(1), wordsFrom(2));
    case FaultCode::TestUnitsDiffer:
        return tr("The units of column %1 differ: %2 in the training rows, and %3 in the test "
                  "rows. Nothing is converted, so use one unit in both.")
            .arg(word(0), word(1), word(2));
    case FaultCode::BadLetters: return tr("Choose two different letters from A to Z.");
    case FaultCode::BadEpochLimit:
        return tr("The epoch limit must be from 1 to %1.").arg(grouped(maxEpochs));
    case FaultCode::BadHiddenCount:
        return tr("The network cannot have that number of hidden neurons.");
    case FaultCode::BadRegularisation:
        return tr("The regularisation C must be a finite number above 0.");
    case FaultCode::NotExact:
        return tr(
            "These numbers have too many digits for exact arithmetic. Round the data, the "
            "start and the learning rate, or use float arithmetic.");
    case FaultCode::Overflow:
        return tr(
            "The numbers overflow. Use a smaller learning rate or start, or scale the data "
            "down.");
    case FaultCode::Underflow:
        return tr(
            "The numbers are so small that every w·x would round to 0. Scale the data up, or use a "
            "larger learning rate.");
    case FaultCode::TraceTooLong:
        return tr("This run has %1 steps, and a file of its steps may have at most %2. Use fewer "
                  "epochs or rows.")
            .arg(grouped(fault_.number), grouped(whole(0).toLongLong()));
    case FaultCode::NoRows: return tr("There are no rows to learn from. Add some.");
    case FaultCode::NeedsBothClasses:
        return tr("All rows are of one class. Add a row of the other class.");
    case FaultCode::NeedsTwoFeatures:
        return tr("This needs exactly two features, and the data has %1. Choose two (--feature).")
            .arg(number());
    case FaultCode::OutOfMemory: return tr("There is not enough memory. Use less data.");

    case FaultCode::BadValue: return tr("A feature’s value must be a finite number.");
    case FaultCode::BadGeneratorSetting:
        return tr("The setting %1 is out of range. Choose one from %2 to %3.")
            .arg(whole(0), whole(1), whole(2));

    case FaultCode::CannotRead: return tr("Cannot read %1: %2.").arg(quote(whole(0)), whole(1));
    case FaultCode::CannotWrite: return tr("Cannot write %1: %2.").arg(quote(whole(0)), whole(1));
    case FaultCode::FileTooLarge:
        return tr("The file is larger than the limit of %1 MB. Keep fewer rows or columns.")
            .arg((fault_.number > 0 ? fault_.number : maxFileBytes) >> 20);
    case FaultCode::UnpackedTooLarge:
        return tr("Unpacked, the table is larger than the limit of %1 MB. Keep fewer rows or "
                  "columns.")
            .arg(maxFileBytes >> 20);
    case FaultCode::DamagedWorkbook:
        return tr(
            "This workbook or archive is damaged or cut short. Save it again, or save the sheet as "
            "CSV.");
    case FaultCode::Zip64:
        return tr(
            "This workbook is packed as Zip64, which cannot be read. Save it again in a "
            "spreadsheet program, or save the sheet as CSV.");
    case FaultCode::Json: return tr("This is JSON, not a table. Save the data as CSV.");
    case FaultCode::NoSuchSheet:
        if (fault_.words.size() < 2)
            return tr("There is no sheet %1: this file is not a workbook.").arg(word(0));
        return tr("There is no sheet %1. The sheets are %2.").arg(word(0), wordsFrom(1));
    case FaultCode::Uncalculated:
        return tr("Row %1 has a formula whose result was not saved. Open the workbook in a "
                  "spreadsheet program, and save it again.")
            .arg(number());
    case FaultCode::Compressed:
        return tr("This file is compressed or packed (%1). Unpack it, and open the table inside.")
            .arg(whole(0));
    case FaultCode::BinaryFile:
        if (raw(0).empty())
            return tr("This is a binary file, not a text table. Save the data as CSV.");
        return tr("This is a binary file (%1), not a text table. Save the data as CSV.")
            .arg(whole(0));
    case FaultCode::Workbook:
        return tr(
            "This is a workbook or an archive, not a text table. Copy the cells and paste "
            "them into the window, or save the sheet as CSV.");
    case FaultCode::UnknownEncoding:
        return tr("There is no encoding called %1. Common ones are windows-1251, windows-1252, "
                  "GBK and UTF-16LE.")
            .arg(word(0));
    case FaultCode::WrongEncoding:
        return tr("Line %1 is not valid %2 text. Choose the file’s encoding (--encoding), such as "
                  "windows-1251, windows-1252, GBK or UTF-16LE, or save it as CSV UTF-8.")
            .arg(number(), whole(0));

    case FaultCode::TooManyRows:
        return tr("The data has more than the limit of %1 rows. Keep fewer.").arg(grouped(maxRows));
    case FaultCode::TooManyColumns:
        return tr("Line %1 has more than the limit of %2 columns. Keep fewer.")
            .arg(number(), grouped(maxColumns));
    case FaultCode::UnclosedQuote:
        return tr("A quotation mark on line %1 is never closed. Close it or remove it.")
            .arg(number());
    case FaultCode::NotATable:
        return tr(
            "No table was found. A table has rows of numbers with a label each, separated "
            "by commas, semicolons, tabs or spaces.");
    case FaultCode::UnreadableLine:
        return tr("Line %1 cannot be read. Write it in a form such as %2.")
            .arg(number(), wordsFrom(0));
    case FaultCode::Expression:
        return tr("Line %1 has a calculation, or a mark that changes the data. Nothing is run as "
                  "code, so give only the plain values.")
            .arg(number());
    case FaultCode::UnequalLists:
        return tr("The list on line %1 does not have one entry for each row. Keep only the rows "
                  "and their labels.")
            .arg(number());
    case FaultCode::Shortened:
        return tr("Line %1 has “...” in place of some of the data. Print all of it, or save it as "
                  "CSV.")
            .arg(number());
    case FaultCode::SeveralTables:
        return tr("A second table starts on line %1. Keep one table.").arg(number());
    case FaultCode::PointOrNumber:
        return tr("%2 on line %1 may be a point or a single number. Give each coordinate a column "
                  "of its own, or choose the decimal mark (--decimal comma).")
            .arg(number(), word(0));
    case FaultCode::TooManyCells:
        return tr("Line %1 has more cells than the table has columns. Remove the extra cells, or "
                  "put quotation marks round a value that holds the separator, such as \"1,5\".")
            .arg(number());
    case FaultCode::AmbiguousNumber:
        return tr("%2 on line %1 is ambiguous: its mark may set off decimals or thousands. Choose "
                  "the decimal mark (--decimal point or --decimal comma).")
            .arg(number(), word(0));
    case FaultCode::NoSuchColumn:
        return tr("There is no column %1. The columns are %2.").arg(word(0), wordsFrom(1));
    case FaultCode::AmbiguousColumn:
        return tr("More than one column is called %1. Choose it by its number, counted from 1.")
            .arg(word(0));
    case FaultCode::LabelIsFeature:
        return tr("Column %1 cannot be both a feature and the label. Choose another label "
                  "(--label) or feature (--feature).")
            .arg(word(0));
    case FaultCode::NoFeatures:
        return tr(
            "The table has no column of numbers beside the label. Add one, or choose "
            "another label (--label).");
    case FaultCode::NoSuchClass:
        return tr("No usable row has the label %1. The classes are %2.").arg(word(0), wordsFrom(1));
    case FaultCode::SameClass:
        return tr("%1 cannot be both the positive and the negative class. Choose two classes.")
            .arg(word(0));
    case FaultCode::OneClass:
        return tr("Column %1 has only one class, %2. Add rows of a second class, or choose "
                  "another label (--label).")
            .arg(word(0), word(1));
    case FaultCode::StrayLabel:
        return tr("Line %1 has the stray label %2, where other rows have %3 or %4. Correct it, or "
                  "choose both classes (--positive and --negative) to leave it out.")
            .arg(number(), word(0), word(1), word(2));
    case FaultCode::TooManyClasses:
        return tr("Column %2 has more than two classes: %4. The rarest, %3, is first on line %1. "
                  "Choose the classes (--positive, --negative) or another label (--label).")
            .arg(number(), word(0), word(1), wordsFrom(2));
    case FaultCode::UnclearLabel:
        return tr("The last column, %1, does not have two classes. The label is probably %2: "
                  "choose it (--label).")
            .arg(word(0), word(1));
    case FaultCode::TwoLabels:
        return tr("The label may be column %1 or column %2. Choose it (--label).")
            .arg(word(0), word(1));
    case FaultCode::OneHotLabel:
        return tr("Columns %1 to %2 are one label: each row has a 1 in just one of them. Choose "
                  "the one that stands against the rest (--label).")
            .arg(word(0), word(1));
    case FaultCode::NotALabel:
        return tr("Column %1 has too many different values to be a label. Choose the column that "
                  "holds the classes (--label).")
            .arg(word(0));
    case FaultCode::NotALesson:
        return tr("This file is not a Perceptron Lab lesson, or it is damaged or cut short.");
    case FaultCode::BrokenJson:
        return tr("This lesson is damaged or cut short: its JSON breaks off at or just before line "
                  "%1. Look there for a missing or extra comma, quotation mark or bracket.")
            .arg(number());
    case FaultCode::NewerLesson:
        return tr("This lesson has format version %1, and needs a newer Perceptron Lab.")
            .arg(number());
    case FaultCode::DamagedLesson:
        return tr("This lesson is damaged: %1 is missing or has an impossible value.").arg(word(0));
    case FaultCode::NoUsableRows:
        return tr("Every row has a missing or unreadable value: on line %1, column %2 holds %3. "
                  "Choose other columns (--feature, --label).")
            .arg(number(), word(0), word(1));
    }
    return {};
}

}  // namespace

QString faultText(const Fault& fault) {
    return FaultText(fault).message();
}

QString quotedText(std::string_view text) {
    constexpr int longest = 60;
    QString shown = QString::fromUtf8(text.substr(0, std::size_t{8} * longest)).simplified();
    // Control characters from a file must not reach a terminal.
    for (QChar& character : shown)
        if (character.category() == QChar::Other_Control) character = QChar::ReplacementCharacter;
    return FaultText::quote(shown.size() > longest ? shown.left(longest) + u'…' : shown);
}

QString quotedList(const std::vector<std::string>& texts) {
    constexpr std::size_t most = 20;
    QStringList shown;
    for (std::size_t index = 0; index < std::min(most, texts.size()); ++index)
        shown << quotedText(texts[index]);
    if (texts.size() > most) shown << QStringLiteral("…");
    return shown.join(", ");
}

QString withoutOptions(QString message) {
    return message.remove(QRegularExpression(R"( ?[(（]--[^)）]*[)）])"));
}

}  // namespace plab
