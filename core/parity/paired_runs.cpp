#include "core/parity/paired_runs.h"

#include "core/base/parallel.h"
#include "core/data/streams.h"

#include <algorithm>

namespace ql {
namespace {

/// Only the float model's runs can go side by side, since each of the other's waits for the one before it.
OutputComparison compareAlongStreams(const PairedRun& run, const std::vector<CarriedState>& states,
                                     const std::function<OutputComparison()>& makeComparison, const Progress& progress)
{
    using Answered = std::pair<Feed, std::vector<Tensor>>;
    const auto askReference = [&](size_t position) {
        Feed feed = run.samples.feed(run.feeds[position]);
        std::vector<Tensor> expected = run.reference(position, feed.inputs);
        return Answered(std::move(feed), std::move(expected));
    };
    OutputComparison total = makeComparison();
    std::optional<StreamFrame> previous;
    std::vector<Tensor> answers;
    mapInOrder(run.feeds.size(), run.threads, progress, askReference, [&](size_t position, Answered answered) {
        auto& [feed, expected] = answered;
        for (const CarriedState& state : states) {
            const auto output = std::ranges::find(run.outputs, state.output);
            if (feed.frame->follows(previous) && output != run.outputs.end())
                replaceInput(feed, state.input, answers[output - run.outputs.begin()]);
        }
        answers = run.other(position, feed.inputs);
        previous = feed.frame;
        OutputComparison one = makeComparison();
        one.add(expected, answers, feed, &run.samples);
        total.merge(one);
    });
    return total;
}

} // namespace

OutputComparison compareAnswers(const PairedRun& run, const std::function<OutputComparison()>& makeComparison,
                                const Progress& progress)
{
    if (const std::vector<CarriedState> states = run.samples.carriedStates(); !states.empty())
        return compareAlongStreams(run, states, makeComparison, progress);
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
