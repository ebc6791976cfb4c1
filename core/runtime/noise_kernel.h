#pragma once

#include <cstdint>

struct OrtCustomOpDomain;

namespace ql {

class RuntimeLibrary;

/// Holds the kernel of the operator that pinNoise() writes. It lives as long as the program.
OrtCustomOpDomain* pinnedNoiseKernels(const RuntimeLibrary& ort);

/// Chooses the noise of the runs on this thread. A session runs its nodes on the thread that calls it.
void chooseNoise(std::uint32_t seed);

} // namespace ql
