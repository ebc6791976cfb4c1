#include "core/analysis/weights.h"

#include "core/analysis/layer_tally.h"
#include "core/analysis/stored_weights.h"
#include "core/analysis/weight_gains.h"
#include "core/analysis/weight_pairs.h"
#include "core/base/parallel.h"
#include "core/base/quoted_name.h"
#include "core/model/node_names.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ql {
namespace {

/// Rounding to 8 bits leaves less error than this, and a change of scale that hides in it misleads nobody.
constexpr double maybeRescaledBelowDb = 35;

/// In pieces, so that a weight of gigabytes is never copied whole. The original is multiplied by `gains`.
WeightFigures compareWeight(const WeightPair& pair, const std::optional<WeightGains>& gains, const Progress& progress)
{
    const Shape& shape = pair.original.shape();
    const std::optional<int> axis = pair.blocks ? pair.blocks->channelAxis() : pair.stored.axis;
    const AxisSplit split = splitAround(shape, axis.value_or(0));
    constexpr size_t piece = 1 << 16;

    ErrorSums sums;
    ChannelSums channels;
    GrowingHistogram before;
    GrowingHistogram after;
    std::vector<float> expected;
    std::vector<float> actual;
    const auto size = static_cast<size_t>(pair.original.size());
    for (size_t first = 0; first < size; first += expected.size()) {
        progress.throwIfCancelled();
        expected.resize(std::min(piece, size - first));
        actual.resize(expected.size());
        pair.original.readFloats(static_cast<std::int64_t>(first), expected);
        if (gains)
            gains->apply(first, expected);
        readRealValues(pair.stored, static_cast<std::int64_t>(first), actual);
        sums.add(expected, actual);
        channels.add(expected, actual, split, first);
        before.add(expected);
        after.add(actual);
    }
    pair.original.storage()->releasePages();
    pair.stored.values.storage()->releasePages();

    WeightFigures figures{.tensor = pair.name,
                          .layerName = pair.reader->label(),
                          .node = pair.reader->origins.empty() ? noNode : pair.reader->origins.front(),
                          .shape = shape,
                          .type = pair.blocks ? pair.blocks->format.type : pair.stored.values.type(),
                          .axis = axis,
                          .error = sums.figures(),
                          .channels = channels.figures(keptLayerChannels),
                          .fullName = nameInFile(*pair.reader),
                          .blockSize = pair.blocks ? pair.blocks->format.size : 0};
    std::tie(figures.floatValues, figures.quantizedValues) = GrowingHistogram::aligned(before, after);
    return figures;
}

struct ScaledComparison {
    WeightFigures figures;
    /// Gains account for the difference, and the figures are on the other model's scale.
    bool rescaled = false;
};

ScaledComparison compareOnCommonScale(const WeightPair& pair, const Progress& progress)
{
    WeightFigures plain = compareWeight(pair, {}, progress);
    if (plain.error.sqnrDb >= maybeRescaledBelowDb)
        return {std::move(plain)};
    // Rounding to 4 bits leaves so much error that even a marked change of scale is only a part of it.
    const double leastImprovement = pair.blocks && pair.blocks->format.bits() == 4 ? 1.3 : 4;
    const auto gains = WeightGains::between(*pair.reader, pair.original, pair.stored, leastImprovement, progress);
    pair.original.storage()->releasePages();
    return {gains ? compareWeight(pair, gains, progress) : std::move(plain), gains.has_value()};
}

enum SizeKind : std::uint8_t { FloatWeights, IntegerWeights, OtherConstants, Structure, SizeKindCount };
using BytesByKind = std::array<std::int64_t, SizeKindCount>;

SizeKind sizeKindOf(const Tensor& tensor)
{
    if (std::ranges::count_if(tensor.shape(), [](std::int64_t size) { return size > 1; }) < 2)
        return OtherConstants;
    if (isFloating(tensor.type()))
        return FloatWeights;
    return isInteger(tensor.type()) && bitsPerElement(tensor.type()) <= 16 ? IntegerWeights : OtherConstants;
}

void countConstants(const Graph& main, BytesByKind& bytes)
{
    // The scales of blocks are matrices too, but no weights.
    std::unordered_map<std::shared_ptr<const Storage>, SizeKind> ofBlocks;
    std::vector<Tensor> constants;
    forEachGraph(GraphIndex(main), [&](const GraphIndex& index) {
        std::ranges::copy(std::views::values(index.graph().initializers), std::back_inserter(constants));
        for (const Node& node : index.graph().nodes) {
            if (const auto* value = node.find<Tensor>("value"))
                constants.push_back(*value);
            const std::optional<BlockWeight> weight = blockWeightOf(node, index);
            for (SizeKind kind = IntegerWeights;
                 const Tensor& part : weight ? weight->storedTensors() : std::vector<Tensor>())
                ofBlocks[part.storage()] = std::exchange(kind, OtherConstants);
        }
    });
    for (const Tensor& tensor : constants)
        bytes[valueIn(ofBlocks, tensor.storage(), sizeKindOf(tensor))] += tensor.byteSize();
}

BytesByKind bytesByKind(const Model& model, std::int64_t fileBytes)
{
    BytesByKind bytes{};
    countConstants(model.graph, bytes);
    // Integers that a file stores as varints can take less room than they do in memory.
    for (std::int64_t& part : bytes) {
        part = std::min(part, fileBytes);
        fileBytes -= part;
    }
    bytes[Structure] = fileBytes;
    return bytes;
}

} // namespace

std::vector<WeightFigures> comparePlannedWeights(const Quantized& quantized, int threads, const Progress& progress)
{
    const std::vector<WeightPair> pairs = pairPlannedWeights(quantized);
    std::vector<WeightFigures> figures(pairs.size());
    parallelFor(pairs.size(), threads, progress,
                [&](size_t at) { figures[at] = compareWeight(pairs[at], {}, progress); });
    return figures;
}

WeightComparison compareStoredWeights(const Model& reference, const Model& other, bool floats, int threads,
                                      const Progress& progress)
{
    WeightComparison comparison;
    const std::vector<WeightPair> pairs = pairStoredWeights(reference, other, floats, comparison.unmatched);
    std::vector<ScaledComparison> compared(pairs.size());
    parallelFor(pairs.size(), threads, progress,
                [&](size_t at) { compared[at] = compareOnCommonScale(pairs[at], progress); });

    // No rounding leaves weights this unlike, so they were reordered or rotated.
    constexpr double unrelatedBelowCosine = 0.3;
    const bool rescales = std::ranges::any_of(compared, &ScaledComparison::rescaled);
    std::vector<NodeId> rescaled;
    std::string firstRescaled;
    for (size_t at = 0; at < pairs.size(); ++at) {
        WeightFigures& figures = compared[at].figures;
        const bool onUnknownScale = rescales && figures.error.sqnrDb < maybeRescaledBelowDb
                                 && !WeightGains::canAllBeFound(*pairs[at].reader, figures.shape);
        if (onUnknownScale || (!floats && figures.error.cosine < unrelatedBelowCosine)) {
            comparison.unmatched.push_back(pairs[at].name);
            continue;
        }
        if (compared[at].rescaled) {
            firstRescaled = rescaled.empty() ? figures.layerName : firstRescaled;
            rescaled.push_back(figures.node);
        }
        comparison.weights.push_back(std::move(figures));
    }
    comparison.mayBeRescaled = rescales || pairs.empty() || !comparison.unmatched.empty();
    if (!rescaled.empty()) {
        comparison.notices.push_back(
            {"rescaled_weights",
             Message::tr("The other model holds the weights of %n layer(s) on another scale, beginning with %1. They "
                         "are compared on that scale, so an error of scale would show only in the outputs.",
                         nullptr, static_cast<int>(rescaled.size()))
                 .arg(quotedName(firstRescaled)),
             Severity::Information, rescaled});
    }
    return comparison;
}

std::vector<SizePart> sizeParts(const Model& floatModel, std::int64_t floatBytes, const Model& quantized,
                                std::int64_t quantizedBytes)
{
    const BytesByKind before = bytesByKind(floatModel, floatBytes);
    const BytesByKind after = bytesByKind(quantized, quantizedBytes);
    const std::array titles{Message::tr("Float weights"), Message::tr("Integer weights"),
                            Message::tr("Other constants"), Message::tr("Graph and names")};
    std::vector<SizePart> parts;
    for (size_t kind = 0; kind < titles.size(); ++kind)
        parts.push_back({titles[kind], before[kind], after[kind]});
    return parts;
}

} // namespace ql
