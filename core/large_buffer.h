#pragma once

#include <cstddef>

namespace plab {

/// Asks the system to back this memory with huge pages, where it has them.
void preferHugePages(void* start, std::size_t bytes);

/// Reserves room in a vector or string that is about to be filled. With ordinary pages, taking
/// fresh memory is a quarter of the time that reading a large table takes.
template <class Buffer>
void reserveLarge(Buffer& buffer, std::size_t size) {
    buffer.reserve(size);
    preferHugePages(buffer.data(), size * sizeof(typename Buffer::value_type));
}

}  // namespace plab
