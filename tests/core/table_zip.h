#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace plab {

inline std::uint32_t zipChecksum(const std::string& bytes) {
    std::uint32_t sum = ~0U;
    for (const unsigned char byte : bytes) {
        sum ^= byte;
        for (int bit = 0; bit < 8; ++bit) sum = sum >> 1 ^ (sum % 2 == 1 ? 0xEDB88320 : 0);
    }
    return ~sum;
}

/// A zip archive of these names and contents, with no compression.
inline std::string zipOf(const std::vector<std::pair<std::string, std::string>>& files) {
    const auto field = [](std::size_t value, int size) {
        std::string bytes;
        for (; size > 0; --size, value >>= 8) bytes += static_cast<char>(value);
        return bytes;
    };
    std::string body;
    std::string directory;
    for (const auto& [name, content] : files) {
        const std::string header = field(20, 2) + field(0, 8) + field(zipChecksum(content), 4) +
                                   field(content.size(), 4) + field(content.size(), 4) +
                                   field(name.size(), 2) + field(0, 2);
        directory.append("PK\x01\x02").append(field(20, 2)).append(header).append(field(0, 10));
        directory.append(field(body.size(), 4)).append(name);
        body.append("PK\x03\x04").append(header).append(name).append(content);
    }
    return body + directory + "PK\x05\x06" + field(0, 4) + field(files.size(), 2) +
           field(files.size(), 2) + field(directory.size(), 4) + field(body.size(), 4) +
           field(0, 2);
}

/// An .xlsx file with one sheet of these rows. Style 1 is a date, and shared string 0 is "yes".
inline std::string xlsxOf(const std::string& rows) {
    return zipOf(
        {{"xl/workbook.xml", R"(<workbook><sheet name="Data" r:id="a"/></workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="a" Type="/worksheet" Target="/xl/a.xml"/>)"
          R"(<Relationship Id="b" Type="/styles" Target="b.xml"/>)"
          R"(<Relationship Id="c" Type="/sharedStrings" Target="c.xml"/></Relationships>)"},
         {"xl/b.xml", R"(<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>)"},
         {"xl/c.xml", "<sst><si><r><t>y</t></r><r><t>es</t></r><rPh><t>x</t></rPh></si></sst>"},
         {"xl/a.xml", "<sheetData>" + rows + "</sheetData>"}});
}

/// An .ods file with one sheet of these rows.
inline std::string odsOf(const std::string& rows) {
    return zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                  {"content.xml", R"(<body><table name="Data">)" + rows + "</table></body>"}});
}

}  // namespace plab
