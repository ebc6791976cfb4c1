#include "core/base/memory.h"

#include <cstdlib>
#include <fstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __linux__
#include <unistd.h>
#endif

namespace ql {

void returnFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::optional<std::int64_t> residentBytes()
{
#ifdef __linux__
    std::int64_t reserved = 0;
    std::int64_t pages = 0;
    if (std::ifstream figures("/proc/self/statm"); figures >> reserved >> pages)
        return pages * sysconf(_SC_PAGESIZE);
#endif
    return std::nullopt;
}

} // namespace ql
