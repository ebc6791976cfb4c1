#include "core/analysis/weights.h"

#include "core/analysis/layer_tally.h"
#include "core/analysis/stored_weights.h"
#include "core/base/lookup.h"
#include "core/base/parallel.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

struct WeightPair {
    std::string name;
    const Node* reader = nullptr;
    Tensor original;
    QuantizedWeight stored;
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
                          .channels = channels.figures(keptLayerChannels)};
    std::tie(figures.floatValues, figures.quantizedValues) = GrowingHistogram::aligned(before, after);
    return figures;
}

std::vector<WeightFigures> compareWeights(const std::vector<WeightPair>& pairs, int threads, const Progress& progress)
{
    std::vector<WeightFigures> figures(pairs.size());
    parallelFor(pairs.size(), threads, progress, [&](size_t at) { figures[at] = compareWeight(pairs[at], progress); });
    return figures;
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
    return compareWeights(pairs, threads, progress);
}

std::vector<WeightFigures> compareStoredWeights(const ModelPair& models, std::vector<std::string>& unmatched,
                                                const Progress& progress)
{
    const GraphIndex reference(models.reference.graph);
    const GraphIndex quantized(models.quantized.graph);
    std::unordered_map<NodeId, const Node*> byOrigin;
    for (const Node& node : models.reference.graph.nodes) {
        if (!node.origins.empty())
            byOrigin.emplace(node.origins.front(), &node);
    }

    std::vector<WeightPair> pairs;
    for (const Node& node : models.quantized.graph.nodes) {
        const std::optional<QuantizedWeight> stored = storedWeightOf(node, quantized);
        if (!stored || stored->values.size() == 0 || stored->values.rank() == 0)
            continue;
        const Node* twin = node.origins.empty() ? nullptr : valueIn(byOrigin, node.origins.front());
        const Tensor* original = twin ? floatWeightOf(*twin, reference) : nullptr;
        if (original && original->shape() == stored->values.shape()
            && twin->integer("transB", 0) == node.integer("transB", 0))
            pairs.push_back({weightOf(*twin), twin, *original, *stored});
        else
            unmatched.push_back(weightOf(node));
    }
    return compareWeights(pairs, models.runtime.threads, progress);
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
