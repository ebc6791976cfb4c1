#include "core/data/batch_trial.h"

#include "core/data/amended_samples.h"
#include "core/data/filler.h"
#include "core/scheme/reductions.h"

#include <algorithm>

namespace ql {
namespace {

Feed batchStartingAt(const Samples& samples, int batchSize, size_t first)
{
    std::vector<size_t> chosen(batchSize);
    for (size_t row = 0; row < chosen.size(); ++row)
        chosen[row] = (first + row) % chosen.size() % samples.size();
    return samples.subset(std::move(chosen))->feed(0);
}

/// A kernel may round differently in another row.
bool areSameAnswer(const Tensor& one, const Tensor& other)
{
    if (one.type() == DataType::String)
        return std::ranges::equal(one.strings(), other.strings());
    constexpr double rounding = 1e-6;
    const std::vector<float> values = one.toFloats();
    return squaredDistance(values, other.toFloats()) <= rounding * momentsOf(values).squares;
}

/// Absent unless there is exactly one.
std::optional<AxisMark> axisThatMoved(const Tensor& before, const Tensor& after, const Feed& feed)
{
    AxisMarks moved;
    for (int axis = 0; before.shape() == after.shape() && axis < before.rank(); ++axis) {
        const AxisMarks mark{{AxisMark::Batch, axis}};
        bool moves = holdsSamplesApart(before, mark, feed);
        for (int row = 0; moves && row < feed.batchSize; ++row) {
            moves = areSameAnswer(partOfSample(before, mark, feed, (row + 1) % feed.batchSize),
                                  partOfSample(after, mark, feed, row));
        }
        if (moves)
            moved.push_back(mark.front());
    }
    return moved.size() == 1 ? std::optional(moved.front()) : std::nullopt;
}

} // namespace

SamplesPtr withBatchAxesTried(SamplesPtr samples, const Model& model, const RuntimeOptions& runtime)
{
    const Feed example = samples->feed(0);
    std::vector<std::string> outputs = model.graph.outputs;
    std::erase_if(outputs, [&](const std::string& output) {
        return std::ranges::count(valueIn(example.axes, output), AxisMark::Batch, &AxisMark::counts) > 0;
    });
    if (example.batchSize == 1 || outputs.empty())
        return samples;

    std::map<std::string, AxisMark> found;
    try {
        const Session session(model, runtime, {.prepackWeights = false, .useArena = false});
        const auto before = session.run(batchStartingAt(*samples, example.batchSize, 0).inputs, outputs);
        const auto after = session.run(batchStartingAt(*samples, example.batchSize, 1).inputs, outputs);
        for (size_t at = 0; at < outputs.size(); ++at) {
            if (const std::optional<AxisMark> mark = axisThatMoved(before[at], after[at], example))
                found.emplace(outputs[at], *mark);
        }
    } catch (const SessionError& error) {
        // It comes up again in the run, which words it for the user.
        qInfo("Not trying for the batch axes: %s", error.what());
    }
    const auto addMarks = [found](Feed& feed) {
        for (const auto& [output, mark] : found)
            feed.axes[output].push_back(mark);
    };
    return amended(std::move(samples), {.editFeed = addMarks});
}

} // namespace ql
