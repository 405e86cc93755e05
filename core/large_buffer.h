#pragma once

#include <cstddef>

namespace plab {

/// Asks the system to back this memory with huge pages, where it has them.
void preferHugePages(void* start, std::size_t bytes);

/// Reserves room in a vector or string that is about to be filled. With ordinary pages, reading a
/// million rows takes half as long again, which is about as long as pandas takes.
template <class Buffer>
void reserveLarge(Buffer& buffer, std::size_t size) {
    buffer.reserve(size);
    preferHugePages(buffer.data(), size * sizeof(typename Buffer::value_type));
}

}  // namespace plab
