#include "core/parity/paired_runs.h"

#include "core/base/parallel.h"

namespace ql {

OutputComparison compareAnswers(const PairedRun& run, const std::function<OutputComparison()>& makeComparison,
                                const Progress& progress)
{
    const auto compareFeed = [&](size_t position) {
        const Feed feed = run.samples.feed(run.feeds[position]);
        // First, so that a sample on which both fail is not blamed on the quantized model.
        const std::vector<Tensor> expected = run.reference(position, feed.inputs);
        OutputComparison one = makeComparison();
        one.add(expected, run.other(position, feed.inputs), feed, &run.samples);
        return one;
    };
    OutputComparison total = makeComparison();
    mapInOrder(run.feeds.size(), run.threads, progress, compareFeed,
               [&](size_t, const OutputComparison& one) { total.merge(one); });
    return total;
}

} // namespace ql
