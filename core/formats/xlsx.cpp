#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <utility>

#include "core/formats/number.h"
#include "core/formats/workbook_formats.h"
#include "core/formats/xml_visitor.h"

namespace plab {
namespace {

/// The formats that Excel has built in for dates and times, East Asian ones included.
bool isBuiltInDateFormat(Count id) {
    return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
           (id >= 50 && id <= 58);
}

/// Whether a format such as `d mmm` shows a date or a time. Literal text, colours and currencies
/// in it say nothing.
bool isDateFormat(std::string_view code) {
    for (std::size_t place = 0; place < code.size(); ++place) {
        const char sign = code[place];
        if (sign == '0' || sign == '#') return false;
        if (std::string_view("dmyhDMYH").contains(sign)) return true;
        if (sign == '\\' || sign == '_' || sign == '*') ++place;
        if (sign == '"' || sign == '[')
            place = std::min(code.find(sign == '"' ? '"' : ']', place + 1), code.size());
    }
    return false;
}

/// Excel stores a date as a count of days. As text it cannot be taken for a feature.
std::string excelDateText(std::string_view stored, bool from1904) {
    using namespace std::chrono;
    CellNumber number;
    if (!readBare(stored, number) || number.value < 0 || number.value > 3e6) return "#VALUE!";
    const int allMinutes = static_cast<int>(std::llround(number.value * 1440) % 1440);
    const days whole(std::llround(number.value * 1440) / 1440);
    const year_month_day date(sys_days(from1904 ? 1904y / 1 / 1 : 1899y / 12 / 30) + whole);
    std::array<char, 40> text{};
    std::snprintf(text.data(), text.size(), "%04d-%02u-%02u %02d:%02d",
                  static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                  static_cast<unsigned>(date.day()), allMinutes / 60, allMinutes % 60);
    const std::string both = text.data();
    if (whole.count() == 0) return both.substr(both.find(' ') + 1);
    return allMinutes == 0 ? both.substr(0, both.find(' ')) : both;
}

/// The column of a reference such as AB12, from 0.
Count columnOfReference(std::string_view reference) {
    Count column = 0;
    for (const char letter : reference.substr(0, 4))
        if (letter >= 'A' && letter <= 'Z') column = column * 26 + (letter - 'A' + 1);
    if (column == 0) throw Fault(FaultCode::DamagedWorkbook);
    return column - 1;
}

/// A sheet lists its merged cells after its rows.
MergedCells mergedCellsOf(const std::string& sheet, const Progress& progress) {
    MergedCells merged;
    if (!sheet.contains("mergeCell ")) return merged;
    const auto lineOf = [](std::string_view cell) {
        return readXmlCount(cell.substr(std::min(cell.find_first_of("0123456789"), cell.size())));
    };
    const auto readRange = [&](const XmlTag& tag) {
        const std::string_view range = tag.attribute("ref");
        if (tag.name != "mergeCell" || !range.contains(':')) return;
        const std::string_view first = range.substr(0, range.find(':'));
        const std::string_view last = range.substr(first.size() + 1);
        if (columnOfReference(first) == columnOfReference(last))
            merged.add(columnOfReference(first), lineOf(first), lineOf(last));
    };
    visitXml(sheet, {readRange}, {progress.stop});
    return merged;
}

/// Collects the text of a cell or of a shared string, less any guide to its pronunciation.
struct XlsxText {
    std::string text;
    bool collecting = false;
    bool inPronunciation = false;

    void start(std::string_view tag) {
        inPronunciation |= tag == "rPh";
        collecting = (tag == "t" || tag == "v") && !inPronunciation;
    }
    void end(std::string_view tag) {
        inPronunciation &= tag != "rPh";
        collecting = false;
    }
    void add(std::string_view piece) {
        if (collecting) text += piece;
    }
};

class XlsxWorkbook : public Workbook {
public:
    XlsxWorkbook(std::unique_ptr<ZipPackage> package, const Progress& progress)
        : package_(std::move(package)) {
        std::map<std::string, std::string, std::less<>> paths;
        const auto readRelation = [&](const XmlTag& tag) {
            if (tag.name != "Relationship") return;
            const std::string target(tag.attribute("Target"));
            const std::string path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
            const std::string_view type = tag.attribute("Type");
            if (type.ends_with("/worksheet")) paths.emplace(tag.attribute("Id"), path);
            if (!package_->contains(path)) return;
            if (type.ends_with("/sharedStrings")) readSharedStrings(path, {progress.stop});
            if (type.ends_with("/styles")) readStyles(path);
        };
        visitXml(package_->unpack("xl/_rels/workbook.xml.rels"), {readRelation});

        const auto readSheetTag = [&](const XmlTag& tag) {
            if (tag.name == "workbookPr" && !tag.attribute("date1904").empty())
                from1904_ = tag.attribute("date1904").find_first_of("1t") == 0;
            if (tag.name == "calcPr")
                awaitsCalculation_ = tag.attribute("fullCalcOnLoad").find_first_of("1t") == 0;
            const auto path = paths.find(tag.attribute("id"));
            if (tag.name != "sheet" || path == paths.end()) return;
            const std::string_view state = tag.attribute("state");
            sheets_.push_back({std::string(tag.attribute("name")), path->second,
                               state.empty() || state == "visible"});
        };
        visitXml(package_->unpack("xl/workbook.xml"), {readSheetTag});
        std::ranges::stable_partition(sheets_, &Sheet::visible);
        for (const Sheet& sheet : sheets_) addSheetName(sheet.name);
    }

    Cells readSheet(int sheet, const Progress& progress) override {
        std::string xml = package_->unpack(sheets_.at(sheet).path);
        MergedCells merged = mergedCellsOf(xml, progress);
        std::optional<Count> firstFormulaLine;
        bool hasResults = false;
        Cells cells;
        std::vector<std::string> row;
        Count line = 0;
        Count column = -1;
        Cell cell;
        const auto start = [&](const XmlTag& tag) {
            if (tag.name == "row") {
                line = tag.count("r", line + 1);
                column = -1;
            } else if (tag.name == "c") {
                const std::string_view reference = tag.attribute("r");
                column = reference.empty() ? column + 1 : columnOfReference(reference);
                cell = {std::string(tag.attribute("t")), tag.count("s", 0)};
            }
            cell.hasFormula |= tag.name == "f";
            cell.content.start(tag.name);
        };
        Count rowBytes = 0;
        const auto end = [&](const XmlTag& tag) {
            cell.content.end(tag.name);
            if (tag.name == "c" && column >= 0) {
                std::string value = valueOf(cell, line);
                if (cell.hasFormula && !firstFormulaLine) firstFormulaLine = line;
                hasResults |= cell.hasFormula && cell.content.text != "0";
                // One long shared string can be used by any number of cells.
                cells.requireRoom(0, rowBytes += std::ssize(value));
                if (!trimmed(value).empty()) placeInRow(row, column, std::move(value), line);
            } else if (tag.name == "row") {
                merged.fill(row, line);
                cells.addRow(line, row);
                row.clear();
                rowBytes = 0;
            }
        };
        visitXml(std::move(xml),
                 {start, end, [&](std::string_view text) { cell.content.add(text); }}, progress);
        // A program that cannot calculate stores 0 for every result, and leaves the work to Excel.
        if (awaitsCalculation_ && firstFormulaLine && !hasResults)
            throw Fault(FaultCode::Uncalculated, *firstFormulaLine);
        return cells;
    }

private:
    struct Sheet {
        std::string name;
        std::string path;
        bool visible = true;
    };

    struct Cell {
        std::string type;
        Count style = 0;
        bool hasFormula = false;
        XlsxText content;
    };

    std::string valueOf(const Cell& cell, Count line) const {
        const std::string& stored = cell.content.text;
        if (stored.empty()) {
            if (cell.hasFormula && cell.type != "str") throw Fault(FaultCode::Uncalculated, line);
            return {};
        }
        if (cell.type == "s") {
            const Count index = readXmlCount(stored);
            if (index >= std::ssize(sharedStrings_)) throw Fault(FaultCode::DamagedWorkbook);
            return sharedStrings_[index];
        }
        if (cell.type == "b") return stored == "1" || stored == "true" ? "TRUE" : "FALSE";
        if (!cell.type.empty() && cell.type != "n") return stored;
        const bool isDate = cell.style < std::ssize(dateStyles_) && dateStyles_[cell.style];
        return isDate ? excelDateText(stored, from1904_) : storedNumberText(stored);
    }

    void readSharedStrings(const std::string& path, const Progress& progress) {
        XlsxText content;
        const auto end = [&](const XmlTag& tag) {
            content.end(tag.name);
            if (tag.name == "si") sharedStrings_.push_back(std::exchange(content.text, {}));
        };
        visitXml(package_->unpack(path),
                 {[&](const XmlTag& tag) { content.start(tag.name); }, end,
                  [&](std::string_view text) { content.add(text); }},
                 progress);
    }

    void readStyles(const std::string& path) {
        std::map<Count, bool> ownFormats;
        bool inCellStyles = false;
        const auto start = [&](const XmlTag& tag) {
            const Count id = tag.count("numFmtId", 0);
            if (tag.name == "numFmt") ownFormats[id] = isDateFormat(tag.attribute("formatCode"));
            inCellStyles |= tag.name == "cellXfs";
            if (tag.name == "xf" && inCellStyles)
                dateStyles_.push_back(ownFormats.contains(id) ? ownFormats[id]
                                                              : isBuiltInDateFormat(id));
        };
        visitXml(package_->unpack(path),
                 {start, [&](const XmlTag& tag) { inCellStyles &= tag.name != "cellXfs"; }});
    }

    std::unique_ptr<ZipPackage> package_;
    std::vector<Sheet> sheets_;
    std::vector<std::string> sharedStrings_;
    /// For each cell style, whether it shows a number as a date or a time.
    std::vector<bool> dateStyles_;
    bool from1904_ = false;
    bool awaitsCalculation_ = false;
};

}  // namespace

std::unique_ptr<Workbook> openXlsx(std::unique_ptr<ZipPackage> package, const Progress& progress) {
    return std::make_unique<XlsxWorkbook>(std::move(package), progress);
}

}  // namespace plab
