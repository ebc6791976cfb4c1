#include "core/analysis/deployment_warnings.h"

#include "core/analysis/stored_weights.h"
#include "core/backend/backend.h"
#include "core/base/quoted_name.h"
#include "core/data/copies.h"
#include "core/data/filler.h"
#include "core/ops/operator_table.h"
#include "core/ops/operators.h"
#include "core/parity/axis_split.h"
#include "core/parity/figure_arguments.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

struct InputSpread {
    Extremes extremes;
    Moments moments;
    double count = 0;

    double mean() const { return moments.sum / count; }
    double deviation() const { return std::sqrt(std::max(0.0, moments.squares / count - mean() * mean())); }
};

std::map<std::string, InputSpread> spreadOfInputs(const Samples& all)
{
    constexpr size_t enoughSamples = 16;
    const SamplesPtr samples = spreadSubset(all, enoughSamples);
    // States follow from the frames, and nobody prepares them.
    const std::vector<std::string> states = all.missingStates();
    std::map<std::string, InputSpread> spreads;
    for (size_t index = 0; index < samples->feedCount(); ++index) {
        const Feed feed = samples->feed(index);
        for (const auto& [name, value] : feed.inputs) {
            if (!isFloating(value.type()) || value.size() == 0 || std::ranges::count(states, name) > 0)
                continue;
            const std::vector<float> values = withoutFiller(value, valueIn(feed.axes, name), feed).toFloats();
            const Moments moments = momentsOf(values);
            InputSpread& spread = spreads[name];
            spread.extremes.include(extremesOf(values));
            spread.moments = {spread.moments.sum + moments.sum, spread.moments.squares + moments.squares};
            spread.count += static_cast<double>(values.size());
        }
    }
    return spreads;
}

bool differGreatly(const InputSpread& first, const InputSpread& second)
{
    // Other pictures move these by a fraction; another scaling moves them by a multiple.
    constexpr double deviationRatio = 3;
    constexpr double meanShiftInDeviations = 1.5;
    const auto [narrow, wide] = std::minmax({first.deviation(), second.deviation()});
    return wide > deviationRatio * narrow || std::abs(first.mean() - second.mean()) > meanShiftInDeviations * wide;
}

bool readsUnsignedBytes(const Node& node, const GraphIndex& index)
{
    if (hasTrait(node, op::FindsRange) || hasTrait(index.producer(node.input(0)), op::QuantizesDynamically))
        return true;
    // On x86 the runtime turns int8 activations that pass through Q and DQ into uint8.
    const Tensor* zeroPoint = index.constant(node.input(2));
    return hasTrait(index.producer(node.input(0)), op::Dequantizes)
        || (zeroPoint && zeroPoint->type() == DataType::UInt8);
}

/// Whether two neighbours along the axis that is summed over could pass 16 bits when multiplied by 255.
bool hasWideNeighbours(const Node& node, const Tensor& weights)
{
    if (weights.type() != DataType::Int8 || weights.rank() < 2)
        return false;
    const AxisSplit split = splitAround(weights.shape(), weightAxesOf(node, weights.rank()).reduction);
    const std::span values = weights.values<std::int8_t>();
    constexpr int widestSafeSum = 128;
    for (size_t outer = 0; outer < split.outer; ++outer) {
        for (size_t pair = 0; pair + 1 < split.length; pair += 2) {
            const size_t first = (outer * split.length + pair) * split.inner;
            for (size_t at = first; at < first + split.inner; ++at) {
                if (std::abs(values[at] + values[at + split.inner]) > widestSafeSum)
                    return true;
            }
        }
    }
    return false;
}

} // namespace

SamplesPtr spreadSubset(const Samples& samples, size_t limit)
{
    std::vector<size_t> chosen(std::min(limit, samples.size()));
    for (size_t at = 0; at < chosen.size(); ++at)
        chosen[at] = at * samples.size() / chosen.size();
    return samples.subset(std::move(chosen));
}

Notices warningsAboutData(const Samples& evaluation, const Samples* calibration, const Progress& progress)
{
    Notices notices;
    if (!calibration)
        return notices;
    if (const size_t shared = overlapCount(evaluation, *calibration, progress)) {
        notices.push_back({kinds::evaluatedOnCalibration,
                           Message::tr("The calibration data holds %1 of the %2 evaluation samples, so the figures may "
                                       "be better than they will be on new inputs. Evaluate on other samples.")
                               .arg(shared)
                               .arg(evaluation.size())});
    }
    const std::map<std::string, InputSpread> calibrated = spreadOfInputs(*calibration);
    for (const auto& [name, evaluated] : spreadOfInputs(evaluation)) {
        const auto found = calibrated.find(name);
        if (found == calibrated.end() || !differGreatly(found->second, evaluated))
            continue;
        notices.push_back({"data_ranges_differ",
                           Message::tr("The input %1 spans %2 to %3 in the calibration data, but %4 to %5 in the "
                                       "evaluation data. Were both prepared in the same way?")
                               .arg(quotedName(name))
                               .arg(found->second.extremes.low)
                               .arg(found->second.extremes.high)
                               .arg(evaluated.extremes.low)
                               .arg(evaluated.extremes.high)});
    }
    return notices;
}

bool needsExactArithmetic(const Backend& backend, const CpuInfo& cpu)
{
    return cpu.saturates && !(backend.saturates && backend.runsOnOnnxRuntimeCpu);
}

bool saturatesUnoptimized(const Model& model)
{
    bool found = false;
    forEachNode(model.graph, [&](const Node& node, const Graph&) { found |= hasTrait(node, op::IntegerKernel); });
    return found;
}

Notices warningsAboutTarget(const Backend& backend, const CpuInfo& cpu)
{
    Notices notices;
    if (!backend.runsOnOnnxRuntimeCpu)
        return notices;
    if (needsExactArithmetic(backend, cpu)) {
        notices.push_back({"exact_arithmetic",
                           Message::tr("This CPU's int8 kernels can saturate and the target's cannot, so parity was "
                                       "measured with exact arithmetic. On this CPU the model may be less accurate.")});
    } else if (!backend.saturates) {
        notices.push_back(
            {"target_does_not_saturate",
             Message::tr("The backend %1 uses the whole range of int8 weights. On an x86 CPU without VNNI "
                         "the model may be less accurate than was measured here.")
                 .arg(backend.name),
             Severity::Information});
    }
    return notices;
}

Notices warningsAboutSaturation(const Model& other, const CpuInfo& cpu)
{
    const GraphIndex index(other.graph);
    std::vector<NodeId> nodes;
    int count = 0;
    for (const Node& node : other.graph.nodes) {
        const std::optional<QuantizedWeight> weight = storedWeightOf(node, index);
        if (weight && !hasTrait(node, op::LooksUp | op::ConvolvesTransposed) && readsUnsignedBytes(node, index)
            && hasWideNeighbours(node, weight->values)) {
            ++count;
            nodes.insert(nodes.end(), node.origins.begin(), node.origins.end());
        }
    }
    if (count == 0)
        return {};
    const Message message =
        cpu.saturates
            ? Message::tr("The int8 weights of %n layer(s) are wide enough to saturate on this CPU, which has "
                          "no VNNI. The model may be more accurate on other CPUs.",
                          nullptr, count)
            : Message::tr("The int8 weights of %n layer(s) are wide enough to saturate on x86 CPUs without "
                          "VNNI. This CPU does not saturate, so the result proves nothing for those.",
                          nullptr, count);
    return {{"may_saturate", message, Severity::Warning, nodes}};
}

Notices warningsAboutOptimization(const ModelPair& models, const Session& floatModel, const Session& quantized,
                                  const Samples& samples, const Progress& progress)
{
    if (models.session.exactIntegerProducts && saturatesUnoptimized(models.quantized))
        return {};
    // Blocks that are not repacked are multiplied in float, which has nothing to do with the optimizations.
    bool hasBlocks = false;
    forEachNode(models.quantized.graph,
                [&](const Node& node, const Graph&) { hasBlocks = hasBlocks || hasTrait(node, op::UnpacksWeights); });
    const Session plain(
        models.quantized, models.runtime,
        {.optimization = SessionOptions::Optimization::None, .prepackWeights = hasBlocks, .useArena = false});
    const std::optional<Decoder> decoder = Decoder::of(models.original);
    const std::vector<std::string> names = decoder ? std::vector{decoder->logits()} : floatModel.outputNames();
    const std::vector<std::string> otherNames =
        decoder ? std::vector{models.quantizedOutput(decoder->logits())} : models.quantizedOutputs();
    // A decoder gives a whole vocabulary of values for each token.
    const size_t enoughSamples = decoder ? 1 : 4;
    const SamplesPtr few = spreadSubset(samples, enoughSamples);
    ErrorSums optimizedError;
    ErrorSums plainError;
    for (size_t index = 0; index < few->feedCount(); ++index) {
        progress.throwIfCancelled();
        const Feed feed = few->feed(index);
        const std::vector<Tensor> expected = floatModel.run(feed.inputs, names);
        const auto add = [&](ErrorSums& sums, const std::vector<Tensor>& actual) {
            for (size_t at = 0; at < names.size(); ++at) {
                const AxisMarks marks = valueIn(feed.axes, names[at]);
                if (holdsNumbers(expected[at]) && isFloating(expected[at].type()) && holdsNumbers(actual[at]))
                    sums.add(withoutFiller(expected[at], marks, feed).toFloats(),
                             withoutFiller(actual[at], marks, feed).toFloats());
            }
        };
        add(optimizedError, quantized.run(feed.inputs, otherNames));
        add(plainError, plain.run(feed.inputs, otherNames));
    }

    // Fusion may round a tie the other way, which moves the error a little, and a few values by chance.
    constexpr double largeGapDb = 6;
    constexpr double negligibleAboveDb = 60;
    constexpr std::int64_t fewestValues = 32;
    const double with = optimizedError.figures().sqnrDb;
    const double without = plainError.figures().sqnrDb;
    if (std::abs(with - without) < largeGapDb || std::min(with, without) > negligibleAboveDb
        || plainError.count < fewestValues)
        return {};
    return {{"optimization_changes_outputs",
             Message::tr("On a few samples the outputs reach %1 with the runtime's graph optimizations, and %2 without "
                         "them. The verdict holds with them on, which is the default; another runtime may differ.")
                 .arg(decibelPhrase(with))
                 .arg(decibelPhrase(without))}};
}

} // namespace ql
