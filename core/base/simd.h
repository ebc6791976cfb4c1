#pragma once

/// Builds a function once for each instruction set, and lets the loader pick one, so that the binary runs on any
/// x86-64. Put `#pragma omp simd` on its loop. ThreadSanitizer cannot start before such a choice is made.
#if defined(__x86_64__) && defined(__linux__) && defined(__GNUC__) && !defined(__clang__) && !defined(_GLIBCXX_TSAN)
#define QL_VECTORISED __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define QL_VECTORISED
#endif
