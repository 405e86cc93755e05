#include <algorithm>
#include <set>

#include "core/formats/workbook_formats.h"
#include "core/formats/xml_visitor.h"

namespace plab {
namespace {

bool isOdsCell(const XmlTag& tag) {
    return tag.name == "table-cell" || tag.name == "covered-table-cell";
}

/// The value that a cell states in its attributes. Text and errors have none there.
std::string statedValue(const XmlTag& tag) {
    const std::string_view type = tag.attribute("value-type");
    if (type == "float" || type == "percentage" || type == "currency")
        return storedNumberText(tag.attribute("value"));
    // pandas leaves this attribute out, and then the cell's text is read.
    if (const std::string_view truth = tag.attribute("boolean-value"); !truth.empty())
        return truth == "true" || truth == "1" ? "TRUE" : "FALSE";
    if (type == "date") return std::string(tag.attribute("date-value"));
    if (type == "time") return std::string(tag.attribute("time-value"));
    return std::string(tag.attribute("string-value"));
}

/// Collects one sheet. The format writes equal neighbouring cells or rows once, with a count.
class OdsSheetReader {
public:
    Cells read(std::string xml, const Progress& progress) {
        visitXml(
            std::move(xml),
            {[this](const XmlTag& tag) { start(tag); }, [this](const XmlTag& tag) { end(tag); },
             [this](std::string_view text) { addText(text); }},
            progress);
        return std::move(cells_);
    }

private:
    void start(const XmlTag& tag) {
        if (depthInCell_ > 0) {
            // A paragraph at any other depth belongs to a comment or a drawing.
            if (++depthInCell_ == 2) inParagraph_ = tag.name == "p";
            if (tag.name == "p" || tag.name == "s" || tag.name == "tab" || tag.name == "line-break")
                addText(" ");
        } else if (tag.name == "table-row") {
            rowRepeats_ = tag.count("number-rows-repeated", 1);
        } else if (isOdsCell(tag)) {
            depthInCell_ = 1;
            cellRepeats_ = tag.count("number-columns-repeated", 1);
            if (const Count rows = tag.count("number-rows-spanned", 1);
                rows > 1 && tag.count("number-columns-spanned", 1) == 1)
                merged_.add(column_, line_, line_ + rows - 1);
            value_ = statedValue(tag);
            takesText_ = value_.empty();
            hasFormula_ = !tag.attribute("formula").empty();
        }
    }

    void end(const XmlTag& tag) {
        if (depthInCell_ > 0) {
            if (--depthInCell_ == 1) inParagraph_ = false;
            if (depthInCell_ == 0) endCell();
        } else if (tag.name == "table-row") {
            endRow();
        }
    }

    void addText(std::string_view text) {
        if (inParagraph_ && takesText_) value_ += text;
    }

    void endCell() {
        if (hasFormula_ && value_.empty()) throw Fault(FaultCode::Uncalculated, line_);
        if (const std::string value(trimmed(value_)); !value.empty()) {
            if (column_ + cellRepeats_ > maxColumns) throw Fault(FaultCode::TooManyColumns, line_);
            cells_.requireRoom(0, rowBytes_ += cellRepeats_ * std::ssize(value));
            for (Count copy = 0; copy < cellRepeats_; ++copy)
                placeInRow(row_, column_ + copy, value, line_);
        }
        column_ += cellRepeats_;
    }

    void endRow() {
        if (!row_.empty()) {
            cells_.requireRoom(rowRepeats_, rowRepeats_ * (rowBytes_ + std::ssize(row_)));
            merged_.fill(row_, line_);
            for (Count copy = 0; copy < rowRepeats_; ++copy) cells_.addRow(line_ + copy, row_);
        }
        line_ += rowRepeats_;
        row_.clear();
        column_ = rowBytes_ = 0;
    }

    Cells cells_;
    MergedCells merged_;
    std::vector<std::string> row_;
    Count line_ = 1;
    Count column_ = 0;
    Count rowBytes_ = 0;
    Count rowRepeats_ = 1;

    std::string value_;
    Count cellRepeats_ = 1;
    Count depthInCell_ = 0;
    bool inParagraph_ = false;
    bool takesText_ = false;
    bool hasFormula_ = false;
};

class OdsWorkbook : public Workbook {
public:
    OdsWorkbook(std::string content, const Progress& progress) : content_(std::move(content)) {
        int openTables = 0;
        std::string style;
        std::set<std::string, std::less<>> hidingStyles;
        const auto start = [&](const XmlTag& tag) {
            if (tag.name == "style") style = tag.attribute("name");
            if (tag.name == "table-properties" && tag.attribute("display") == "false")
                hidingStyles.insert(style);
            if (tag.name != "table" || openTables++ > 0) return;
            sheets_.push_back({std::string(tag.attribute("name")), tag.start, tag.end,
                               !hidingStyles.contains(tag.attribute("style-name"))});
        };
        const auto end = [&](const XmlTag& tag) {
            if (tag.name != "table" || openTables == 0) return;
            if (--openTables == 0) sheets_.back().end = tag.end;
        };
        visitXml(content_, {start, end}, {progress.stop});
        std::ranges::stable_partition(sheets_, &Sheet::visible);
        for (const Sheet& sheet : sheets_) addSheetName(sheet.name);
    }

    Cells readSheet(int sheet, const Progress& progress) override {
        const Sheet& found = sheets_.at(sheet);
        return OdsSheetReader().read(content_.substr(found.start, found.end - found.start),
                                     progress);
    }

private:
    /// All sheets are in one XML text, where each has a range.
    struct Sheet {
        std::string name;
        std::size_t start = 0;
        std::size_t end = 0;
        bool visible = true;
    };

    std::string content_;
    std::vector<Sheet> sheets_;
};

}  // namespace

std::unique_ptr<Workbook> openOds(ZipPackage& package, const Progress& progress) {
    return std::make_unique<OdsWorkbook>(package.unpack("content.xml"), progress);
}

}  // namespace plab
