#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <orcus/zip_archive.hpp>
#include <orcus/zip_archive_stream.hpp>
#include <string>
#include <string_view>

#include "core/count.h"
#include "core/formats/text.h"

namespace plab {

/// The files in a zip archive, unpacked on request and within the size limit of a table.
/// Every function throws a Fault if the archive is damaged or too large.
class ZipPackage {
public:
    /// `bytes` must outlive the package.
    explicit ZipPackage(std::string_view bytes);

    bool contains(std::string_view name) const { return entries_.contains(folded(name)); }
    std::string unpack(const std::string& name);

private:
    struct Entry {
        std::string name;
        std::uint32_t checksum = 0;
        std::uint32_t size = 0;
    };

    void readDirectory(std::string_view bytes);

    orcus::zip_archive_stream_blob stream_;
    orcus::zip_archive archive_;
    /// By name in lower case, since the names of parts ignore case.
    std::map<std::string, Entry, std::less<>> entries_;
    Count unpackedBytes_ = 0;
};

}  // namespace plab
