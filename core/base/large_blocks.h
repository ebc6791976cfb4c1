#pragma once

namespace ql {

/// While one lives, each large block of memory goes back to the system as soon as it is freed. Otherwise the weights
/// that a runtime frees one by one, as it repacks them, stay in the heap beside their repacked copies.
class LargeBlocksReturned {
public:
    LargeBlocksReturned();
    LargeBlocksReturned(const LargeBlocksReturned&) = delete;
    LargeBlocksReturned& operator=(const LargeBlocksReturned&) = delete;
    ~LargeBlocksReturned();
};

} // namespace ql
