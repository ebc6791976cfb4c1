#pragma once

struct OrtCustomOpDomain;

namespace ql {

/// Holds the kernel of the operator that pinNoise() writes. It lives as long as the program.
OrtCustomOpDomain* pinnedNoiseKernels();

} // namespace ql
