#include "core/table/export.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/decimal.h"
#include "core/formats/number.h"
#include "core/formats/text.h"
#include "core/table/data_table.h"
#include "core/table/identifiers.h"

namespace plab {
namespace {

/// Whether the reader would take the name for data, or its column for identifiers.
bool misleadsReader(const std::string& name) {
    return isMissing(name) || readNumber(name) || readTruth(name) || namesIdentifier(name) ||
           name.starts_with('#');
}

std::string csvCell(const std::string& name) {
    if (name.find_first_of(",\"") == std::string::npos) return name;
    std::string quoted = "\"";
    for (const char code : name) quoted.append(code == '"' ? 2 : 1, code);
    return quoted + '"';
}

std::string headerCell(const Dataset& data, int feature) {
    std::string name = columnNameOf(data, feature);
    std::string plain = 'x' + std::to_string(feature + 1);
    if (name.empty()) return plain;

    // A spreadsheet that splits at semicolons or tabs would find further cells inside the name.
    std::ranges::replace_if(
        name, [](unsigned char code) { return code < ' ' || code == ';'; }, ' ');
    name = trimmed(name);
    const std::vector<double> values = data.column(feature);
    const bool counts = feature == 0 && data.features() > 2 && values.size() > 1 &&
                        values[0] <= 1 && values[1] <= values[0] + 1 &&
                        std::ranges::is_sorted(values);
    const bool dates = std::ranges::any_of(values, isCompactDate);
    if (counts || dates || misleadsReader(name) || folded(name).find_first_of("=+-@'\"") == 0)
        name = plain + " (" + name + ')';
    return csvCell(name);
}

std::string headerLine(const Dataset& data) {
    std::string text;
    for (int feature = 0; feature < data.features(); ++feature)
        text += headerCell(data, feature) + ',';
    text += "label\n";
    // Excel needs a byte-order mark to read anything beyond ASCII as UTF-8.
    if (std::ranges::any_of(text, [](unsigned char code) { return code > 127; }))
        text.insert(0, "\xEF\xBB\xBF");
    return text;
}

}  // namespace

void writeCsv(const Dataset& data, const std::function<void(std::string_view)>& write) {
    std::string text = headerLine(data);
    for (Count row = 0; row < data.size(); ++row) {
        for (int feature = 0; feature < data.features(); ++feature)
            text.append(shortestText(data.at(row, feature))).push_back(',');
        text.append(data.label(row) > 0 ? "1\n" : "-1\n");
        if (text.size() >= 1 << 16) write(std::exchange(text, {}));
    }
    write(text);
}

}  // namespace plab
