#include "core/formats/binary.h"

#include <algorithm>
#include <array>

#include "core/fault.h"

namespace plab {
namespace {

struct FileSignature {
    FaultCode code;
    const char* format;
    std::string_view bytes;
    std::size_t offset = 0;
};

using namespace std::string_view_literals;

constexpr std::array<FileSignature, 18> fileSignatures{{
    {FaultCode::Workbook, "", "PK\x03\x04"},
    {FaultCode::Workbook, "", "\xD0\xCF\x11\xE0"},
    {FaultCode::Compressed, "gzip", "\x1F\x8B"},
    {FaultCode::Compressed, "compress", "\x1F\x9D"},
    {FaultCode::Compressed, "bzip2", "BZh"},
    {FaultCode::Compressed, "xz", "\xFD\x37zXZ"},
    {FaultCode::Compressed, "Zstandard", "\x28\xB5\x2F\xFD"},
    {FaultCode::Compressed, "7z", "7z\xBC\xAF"},
    {FaultCode::Compressed, "RAR", "Rar!\x1A"},
    {FaultCode::Compressed, "tar", "ustar\0"sv, 257},
    {FaultCode::BinaryFile, "PDF", "%PDF-"},
    {FaultCode::BinaryFile, "PNG", "\x89PNG"},
    {FaultCode::BinaryFile, "JPEG", "\xFF\xD8\xFF"},
    {FaultCode::BinaryFile, "NumPy", "\x93NUMPY"},
    {FaultCode::BinaryFile, "Parquet", "PAR1\x15"},
    {FaultCode::BinaryFile, "HDF5", "\x89HDF"},
    {FaultCode::BinaryFile, "SQLite", "SQLite format 3"},
    {FaultCode::BinaryFile, "MATLAB", "MATLAB 5.0 MAT-file"},
}};

}  // namespace

bool isZip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

void refuseKnownBinary(std::string_view bytes) {
    for (const FileSignature& signature : fileSignatures)
        if (bytes.substr(std::min(signature.offset, bytes.size())).starts_with(signature.bytes))
            throw Fault(signature.code, 0, {signature.format});
}

bool looksBinary(std::string_view bytes) {
    bytes = bytes.substr(0, 4096);
    // UTF-16 text has many zero bytes, but never a whole character of them.
    bool zeroPair = false;
    for (std::size_t place = 0; place + 1 < bytes.size(); place += 2)
        zeroPair |= bytes[place] == 0 && bytes[place + 1] == 0;
    if (!zeroPair && std::ranges::count(bytes, '\0') * 8 >= std::ssize(bytes)) return false;
    const auto controls = std::ranges::count_if(bytes, [](unsigned char code) {
        return code < '\t' || (code > '\r' && code < ' ' && code != '\x1A');
    });
    return controls >= 2 && controls * 50 >= std::ssize(bytes);
}

}  // namespace plab
