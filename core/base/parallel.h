#pragma once

#include "core/base/progress.h"

#include <cstddef>
#include <functional>
#include <optional>
#include <type_traits>
#include <vector>

namespace ql {

/// `requested`, or the number of cores where that is 0.
int threadCount(int requested);

/// Calls `work(index)` for every index below `count`, on up to `threads` threads (0: all cores), and reports
/// progress. The first exception stops the rest and is rethrown.
void parallelFor(size_t count, int threads, const Progress& progress, const std::function<void(size_t)>& work);

/// Runs `work(index, worker)` side by side, and after each `merge(index, worker)`, one at a time and in order of
/// index, on the same thread. `worker` is below threadCount(threads).
void parallelForInOrder(size_t count, int threads, const Progress& progress,
                        const std::function<void(size_t, int)>& work, const std::function<void(size_t, int)>& merge);

/// Calls `merge(index, produce(index))` in order of index, which keeps sums the same at any thread count.
/// Each thread holds one produced value at a time.
template <typename Produce, typename Merge>
void mapInOrder(size_t count, int threads, const Progress& progress, const Produce& produce, const Merge& merge)
{
    std::vector<std::optional<std::invoke_result_t<Produce, size_t>>> held(threadCount(threads));
    parallelForInOrder(
        count, threads, progress, [&](size_t index, int worker) { held[worker].emplace(produce(index)); },
        [&](size_t index, int worker) {
            merge(index, std::move(*held[worker]));
            held[worker].reset();
        });
}

} // namespace ql
