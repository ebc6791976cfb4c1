#include "core/base/large_blocks.h"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ql {
namespace {

void mapBlocksFrom([[maybe_unused]] int bytes)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, bytes);
    mallopt(M_TRIM_THRESHOLD, 2 * bytes);
#endif
}

} // namespace

LargeBlocksReturned::LargeBlocksReturned()
{
    mapBlocksFrom(256 << 10);
}

LargeBlocksReturned::~LargeBlocksReturned()
{
    // glibc no longer adapts a threshold that was set. This is where its own ends up once large blocks are freed.
    mapBlocksFrom(32 << 20);
}

} // namespace ql
