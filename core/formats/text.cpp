#include "core/formats/text.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "core/fault.h"
#include "core/formats/binary.h"

namespace plab {
namespace {

Count lineAfter(std::string_view text) {
    return 1 + std::max(std::ranges::count(text, '\n'), std::ranges::count(text, '\r'));
}

/// Such bytes are their own UTF-8, and a large file is spared a copy.
bool isAsciiText(std::string_view bytes) {
    std::uint64_t seen = 0;
    std::size_t next = 0;
    for (std::uint64_t word = 0; next + sizeof word <= bytes.size(); next += sizeof word) {
        std::memcpy(&word, &bytes[next], sizeof word);
        seen |= word;
    }
    for (const unsigned char code : bytes.substr(next)) seen |= code;
    return (seen & 0x8080808080808080) == 0 && !bytes.contains('\0');
}

}  // namespace

std::string decodeText(std::string bytes, const std::string& encoding) {
    if (std::ssize(bytes) > maxFileBytes) throw Fault(FaultCode::FileTooLarge);
    refuseKnownBinary(bytes);
    if (encoding.empty() && isAsciiText(bytes)) return bytes;

    UErrorCode status = U_ZERO_ERROR;
    std::int32_t markSize = 0;
    const char* name = ucnv_detectUnicodeSignature(
        bytes.data(), static_cast<std::int32_t>(bytes.size()), &markSize, &status);
    if (!name) name = encoding.empty() ? "UTF-8" : encoding.c_str();
    const icu::LocalUConverterPointer from(ucnv_open(name, &status));
    ucnv_setToUCallBack(from.getAlias(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr,
                        &status);
    if (U_FAILURE(status)) throw Fault(FaultCode::UnknownEncoding, 0, {name});

    // A second round is for text that grows as UTF-8: the first has measured it.
    std::string text;
    for (auto size = static_cast<std::int32_t>(bytes.size()); size > std::ssize(text);) {
        text.resize(size);
        status = U_ZERO_ERROR;
        size = ucnv_toAlgorithmic(UCNV_UTF8, from.getAlias(), text.data(), size, &bytes[markSize],
                                  static_cast<std::int32_t>(bytes.size()) - markSize, &status);
        if (size < std::ssize(text)) text.resize(size);
    }

    // A zero byte is valid UTF-8, but no text table holds one.
    const std::size_t zero = text.find('\0');
    if (U_SUCCESS(status) && zero == std::string::npos) return text;
    if (markSize == 0 && looksBinary(bytes)) throw Fault(FaultCode::BinaryFile);
    throw Fault(FaultCode::WrongEncoding, lineAfter(std::string_view(text).substr(0, zero)),
                {name});
}

std::string folded(std::string_view text) {
    UErrorCode status = U_ZERO_ERROR;
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    if (const auto* normalizer = icu::Normalizer2::getNFKCCasefoldInstance(status))
        normalizer->normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink,
                                  nullptr, status);
    std::ranges::replace_if(normal, [](unsigned char code) { return code < ' '; }, ' ');
    const auto bothSpaces = [](char left, char right) { return left == ' ' && right == ' '; };
    normal.erase(std::ranges::unique(normal, bothSpaces).begin(), normal.end());
    return std::string(trimmed(normal));
}

bool isMissing(std::string_view cell) {
    constexpr std::array<std::string_view, 19> marks{
        "",  "na", "n/a", "n.a.", "nan", "<na>", "null", "none", "\\n", "?",
        "-", "--", "–",   "—",    ".",   "inf",  "-inf", "н/д",  "#n/a"};
    const std::string text = folded(cell);
    const bool spreadsheetError =
        text.starts_with('#') && (text.ends_with('!') || text.ends_with('?'));
    return spreadsheetError || std::ranges::contains(marks, text);
}

}  // namespace plab
