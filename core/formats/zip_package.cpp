#include "core/formats/zip_package.h"

#include <zlib.h>

#include <vector>

#include "core/fault.h"
#include "core/formats/text.h"

namespace plab {
namespace {

std::uint32_t littleEndianAt(std::string_view bytes, std::size_t offset, int size) {
    if (offset + size > bytes.size()) throw Fault(FaultCode::DamagedWorkbook);
    std::uint32_t value = 0;
    while (size-- > 0) value = value << 8 | static_cast<unsigned char>(bytes[offset + size]);
    return value;
}

}  // namespace

ZipPackage::ZipPackage(std::string_view bytes)
    : stream_(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()),
      archive_(&stream_) {
    readDirectory(bytes);
    try {
        archive_.load();
    } catch (const orcus::zip_error&) {
        throw Fault(FaultCode::DamagedWorkbook);
    }
}

// liborcus neither tells a file's size before it unpacks the file, nor tests its checksum, so both
// are taken from the archive's central directory here. The offsets are those of the zip format.
void ZipPackage::readDirectory(std::string_view bytes) {
    const std::size_t end = bytes.rfind("PK\x05\x06");
    if (end == std::string_view::npos) throw Fault(FaultCode::DamagedWorkbook);
    constexpr std::uint32_t entrySignature = 0x02014b50;
    constexpr std::size_t entryHeaderSize = 46;
    std::size_t place = littleEndianAt(bytes, end + 16, 4);
    // Zip64 puts this in place of an offset or a size, and the real value elsewhere.
    constexpr std::uint32_t zip64Mark = 0xFFFFFFFF;
    if (place == zip64Mark) throw Fault(FaultCode::Zip64);
    const auto field = [&](int offset, int size) {
        return littleEndianAt(bytes, place + offset, size);
    };
    while (field(0, 4) == entrySignature) {
        const std::uint32_t packedSize = field(20, 4);
        const std::uint32_t nameSize = field(28, 2);
        const std::size_t next = place + entryHeaderSize + nameSize + field(30, 2) + field(32, 2);
        if (packedSize == zip64Mark || field(24, 4) == zip64Mark || field(42, 4) == zip64Mark)
            throw Fault(FaultCode::Zip64);
        if (next > bytes.size() || packedSize > bytes.size())
            throw Fault(FaultCode::DamagedWorkbook);
        const std::string name(bytes.substr(place + entryHeaderSize, nameSize));
        entries_.emplace(folded(name),
                         Entry{.name = name, .checksum = field(16, 4), .size = field(24, 4)});
        place = next;
    }
}

std::string ZipPackage::unpack(const std::string& name) {
    const auto entry = entries_.find(folded(name));
    if (entry == entries_.end()) throw Fault(FaultCode::DamagedWorkbook);
    const auto& [storedName, checksum, size] = entry->second;
    unpackedBytes_ += size;
    if (unpackedBytes_ > maxFileBytes) throw Fault(FaultCode::UnpackedTooLarge);

    std::vector<unsigned char> bytes;
    try {
#ifdef PLAB_ORCUS_0_17
        if (!archive_.read_file_entry(storedName, bytes)) throw Fault(FaultCode::DamagedWorkbook);
#else
        bytes = archive_.read_file_entry(storedName);
#endif
    } catch (const orcus::zip_error&) {
        throw Fault(FaultCode::DamagedWorkbook);
    }
    if (bytes.size() < size || crc32(0, bytes.data(), size) != checksum)
        throw Fault(FaultCode::DamagedWorkbook);
    return {reinterpret_cast<const char*>(bytes.data()), size};
}

}  // namespace plab
