#include "core/analysis/weights.h"

#include "core/analysis/layer_tally.h"
#include "core/analysis/stored_weights.h"
#include "core/analysis/weight_gains.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/base/quoted_name.h"
#include "core/model/node_names.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

/// Rounding to 8 bits leaves less error than this, and a change of scale that hides in it misleads nobody.
constexpr double maybeRescaledBelowDb = 35;

struct WeightPair {
    std::string name;
    const Node* reader = nullptr;
    Tensor original;
    QuantizedWeight stored;
    /// What `original` is multiplied by.
    std::optional<WeightGains> gains;
};

/// In pieces, so that a weight of gigabytes is never copied whole.
WeightFigures compareWeight(const WeightPair& pair, const Progress& progress)
{
    const Shape& shape = pair.original.shape();
    const AxisSplit split = splitAround(shape, pair.stored.axis.value_or(0));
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
        if (pair.gains)
            pair.gains->apply(first, expected);
        readRealValues(pair.stored, static_cast<std::int64_t>(first), actual);
        sums.add(expected, actual);
        channels.add(expected, actual, split, first);
        before.add(expected);
        after.add(actual);
    }
    pair.original.storage()->releasePages();

    WeightFigures figures{.tensor = pair.name,
                          .layerName = pair.reader->label(),
                          .node = pair.reader->origins.empty() ? noNode : pair.reader->origins.front(),
                          .shape = shape,
                          .type = pair.stored.values.type(),
                          .axis = pair.stored.axis,
                          .error = sums.figures(),
                          .channels = channels.figures(keptLayerChannels),
                          .fullName = nameInFile(*pair.reader)};
    std::tie(figures.floatValues, figures.quantizedValues) = GrowingHistogram::aligned(before, after);
    return figures;
}

/// Sets the pair's gains where they account for the difference.
WeightFigures compareOnCommonScale(WeightPair& pair, const Progress& progress)
{
    WeightFigures plain = compareWeight(pair, progress);
    if (plain.error.sqnrDb < maybeRescaledBelowDb)
        pair.gains = WeightGains::between(*pair.reader, pair.original, pair.stored, progress);
    return pair.gains ? compareWeight(pair, progress) : plain;
}

std::optional<QuantizedWeight> floatsAsStoredWeight(const Node& node, const GraphIndex& index)
{
    const Node* cast = index.producer(weightOf(node));
    const Tensor* weight = isWeightedNode(node, index) && hasTrait(cast, op::Casts) ? index.constant(cast->input(0))
                                                                                    : floatWeightOf(node, index);
    return weight ? std::optional(QuantizedWeight{*weight, {Affine()}}) : std::nullopt;
}

/// Either node may have taken in more of the nodes after it than the other has.
const WeightPair* pairSharingOrigins(const std::vector<WeightPair>& pairs, const Node& node)
{
    const auto found = std::ranges::find_if(pairs, [&](const WeightPair& pair) {
        const auto [own, other] = std::ranges::mismatch(pair.reader->origins, node.origins);
        return own == pair.reader->origins.end() || other == node.origins.end();
    });
    return found == pairs.end() ? nullptr : &*found;
}

std::vector<WeightPair> pairStoredWeights(const Model& reference, const Model& other, bool floats,
                                          std::vector<std::string>& unmatched)
{
    // The layers of one function call all begin with the same origin.
    std::map<NodeId, std::vector<WeightPair>> byOrigin;
    forEachGraph(GraphIndex(reference.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (const Tensor* weight = floatWeightOf(node, index); weight && !node.origins.empty())
                byOrigin[node.origins.front()].push_back({weightOf(node), &node, *weight});
        }
    });

    std::vector<WeightPair> pairs;
    forEachGraph(GraphIndex(other.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            const auto stored = floats ? floatsAsStoredWeight(node, index) : storedWeightOf(node, index);
            if (!stored || stored->values.size() == 0 || stored->values.rank() == 0)
                continue;
            const WeightPair* twin =
                node.origins.empty() ? nullptr : pairSharingOrigins(byOrigin[node.origins.front()], node);
            if (twin && twin->original.shape() == stored->values.shape()
                && twin->reader->integer("transB", 0) == node.integer("transB", 0))
                pairs.push_back({twin->name, twin->reader, twin->original, *stored});
            else
                unmatched.push_back(weightOf(node));
        }
    });
    return pairs;
}

enum SizeKind : std::uint8_t { FloatWeights, IntegerWeights, OtherConstants, Structure, SizeKindCount };
using BytesByKind = std::array<std::int64_t, SizeKindCount>;

void countConstant(const Tensor& tensor, BytesByKind& bytes)
{
    const bool isMatrix = std::ranges::count_if(tensor.shape(), [](std::int64_t size) { return size > 1; }) >= 2;
    const bool narrowInteger = isInteger(tensor.type()) && bitsPerElement(tensor.type()) <= 16;
    const SizeKind kind = isFloating(tensor.type()) ? FloatWeights : narrowInteger ? IntegerWeights : OtherConstants;
    bytes[isMatrix ? kind : OtherConstants] += tensor.byteSize();
}

void countConstants(const Graph& graph, BytesByKind& bytes)
{
    for (const auto& [name, tensor] : graph.initializers)
        countConstant(tensor, bytes);
    for (const Node& node : graph.nodes) {
        if (const auto* value = node.find<Tensor>("value"))
            countConstant(*value, bytes);
        for (const auto& [attribute, body] : node.subgraphs())
            countConstants(*body, bytes);
    }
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
    const auto readers = nodesById(quantized.reference);
    std::unordered_map<std::string, const Tensor*> constants;
    forEachNode(quantized.reference.graph, [&](const Node& node, const Graph& graph) {
        for (const std::string& input : node.inputs) {
            if (const Tensor* own = graph.initializer(input))
                constants[input] = own;
            else if (const Tensor* outer = quantized.reference.graph.initializer(input))
                constants[input] = outer;
        }
    });

    constexpr std::int64_t fewestValues = 8;
    std::vector<WeightPair> pairs;
    for (const WeightPlan& plan : quantized.plan.weights) {
        const auto stored = quantized.parameters.weights.find({plan.node, plan.input});
        const auto original = constants.find(plan.tensor);
        if (stored != quantized.parameters.weights.end() && original != constants.end()
            && original->second->size() >= fewestValues && original->second->shape() == stored->second.values.shape())
            pairs.push_back({plan.tensor, readers.at(plan.node), *original->second, stored->second});
    }
    std::vector<WeightFigures> figures(pairs.size());
    parallelFor(pairs.size(), threads, progress, [&](size_t at) { figures[at] = compareWeight(pairs[at], progress); });
    return figures;
}

WeightComparison compareStoredWeights(const Model& reference, const Model& other, bool floats, int threads,
                                      const Progress& progress)
{
    WeightComparison comparison;
    std::vector<WeightPair> pairs = pairStoredWeights(reference, other, floats, comparison.unmatched);
    std::vector<WeightFigures> figures(pairs.size());
    parallelFor(pairs.size(), threads, progress,
                [&](size_t at) { figures[at] = compareOnCommonScale(pairs[at], progress); });

    // No rounding leaves weights this unlike, so they were reordered or rotated.
    constexpr double unrelatedBelowCosine = 0.3;
    const bool rescales = std::ranges::any_of(pairs, [](const WeightPair& pair) { return pair.gains.has_value(); });
    std::vector<NodeId> rescaled;
    std::string firstRescaled;
    for (size_t at = 0; at < pairs.size(); ++at) {
        const bool onUnknownScale = rescales && figures[at].error.sqnrDb < maybeRescaledBelowDb
                                 && !WeightGains::canAllBeFound(*pairs[at].reader, figures[at].shape);
        if (onUnknownScale || (!floats && figures[at].error.cosine < unrelatedBelowCosine)) {
            comparison.unmatched.push_back(pairs[at].name);
            continue;
        }
        if (pairs[at].gains) {
            firstRescaled = rescaled.empty() ? figures[at].layerName : firstRescaled;
            rescaled.push_back(figures[at].node);
        }
        comparison.weights.push_back(std::move(figures[at]));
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
