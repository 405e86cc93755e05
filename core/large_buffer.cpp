#include "core/large_buffer.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace plab {

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = std::size_t{2} << 20;
    if (std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

}  // namespace plab
