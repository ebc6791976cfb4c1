#include "core/parity/task/output_origins.h"

#include "core/ops/operators.h"

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

/// The last node before `value` that has none of the traits `skipped`, and the value that it gives.
std::pair<const Node*, std::string> producerPast(const GraphIndex& index, std::string value, op::Trait skipped)
{
    const Node* node = index.producer(value);
    for (size_t steps = index.graph().nodes.size(); steps > 0 && node; --steps) {
        // A lookup in a stored table stands for its index.
        const bool looksUp = hasTrait(node, op::LooksUp | op::TranslatesLabels) && index.isConstant(node->input(0));
        if (!hasTrait(node, skipped))
            break;
        value = node->input(looksUp ? 1 : 0);
        node = index.producer(value);
    }
    return {node, value};
}

constexpr op::Trait onlyMoves = op::Rearranges | op::Casts | op::AnyConversion | op::TranslatesLabels;

bool comesFromLinearHead(const GraphIndex& index, const Node* node)
{
    bool pooled = false;
    constexpr int longestHead = 6;
    for (int step = 0; node && step < longestHead; ++step) {
        if (hasTrait(node, op::MatrixProduct | op::Convolution))
            return true;
        const bool pools = hasTrait(node, op::Averages);
        const bool biases = appliesConstant(*node, op::Adds, index);
        const bool rectifies = hasTrait(node, op::Clamps) && hasTrait(node, op::KeepsScale);
        if (!pools && !biases && !hasTrait(node, op::Resamples) && !(pooled && rectifies))
            return false;
        pooled = pooled || pools;
        node = producerPast(index, node->input(biases && index.isConstant(node->input(0)) ? 1 : 0), onlyMoves).first;
    }
    return false;
}

/// Whether a node that sorts or sifts lies between `value` and the last layers.
bool comesFromList(const GraphIndex& index, const std::string& value)
{
    std::vector<const Node*> waiting{index.producer(value)};
    std::unordered_set<const Node*> seen;
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        if (!node || !seen.insert(node).second || index.isConstant(node->output(0))
            || hasTrait(node, op::Weighted | op::ReadsShape))
            continue;
        bool sifts = hasTrait(node, op::Sifts);
        for (const auto& [name, body] : node->subgraphs())
            forEachNode(*body, [&](const Node& inner, const Graph&) { sifts = sifts || hasTrait(inner, op::Sifts); });
        if (sifts)
            return true;
        for (const std::string& input : valuesReadBy(*node))
            waiting.push_back(index.producer(input));
    }
    return false;
}

OutputOrigin originInBranches(const GraphIndex& index, const Node& node, const std::string& value)
{
    const auto position = static_cast<size_t>(std::ranges::find(node.outputs, value) - node.outputs.begin());
    std::optional<OutputOrigin> all;
    for (const auto& [name, body] : node.subgraphs()) {
        if (position >= body->outputs.size())
            return {};
        const OutputOrigin one = originOf(GraphIndex(*body, &index), body->outputs[position]);
        const OutputOrigin before = all.value_or(one);
        all = {static_cast<op::Trait>(before.traits & one.traits), before.fromLinearHead && one.fromLinearHead,
               before.squashed && one.squashed, before.decided && one.decided, before.listed || one.listed};
    }
    return all.value_or(OutputOrigin());
}

} // namespace

OutputOrigin originOf(const GraphIndex& index, const std::string& value)
{
    const auto [node, computed] = producerPast(index, value, onlyMoves);
    if (!node)
        return index.outer() && index.outer()->producer(computed) ? originOf(*index.outer(), computed) : OutputOrigin();
    if (hasTrait(node, op::Branches))
        return originInBranches(index, *node, computed);
    const auto before = [&](op::Trait skipped) { return producerPast(index, value, onlyMoves | skipped).first; };
    return {.traits = operatorOf(*node).traits,
            .fromLinearHead = comesFromLinearHead(index, node),
            .squashed = hasTrait(before(op::Averages | op::Resamples | op::Picks), op::SquashesScores),
            .decided = hasTrait(before(op::LooksUp | op::Resamples), op::ChoosesBest),
            .listed = comesFromList(index, value)};
}

bool isEmbeddingWidth(std::int64_t width)
{
    return width >= 64 && width % 32 == 0;
}

std::optional<int> findChannelAxis(const GraphIndex& index, const std::string& value, const Shape& shape)
{
    const int last = static_cast<int>(shape.size()) - 1;
    if (last < 1)
        return std::nullopt;
    const Node* producer = index.producer(value);
    while (hasTrait(producer, op::Clamps | op::SquashesScores | op::AffinePerChannel | op::Adds | op::Scales))
        producer = index.producer(producer->input(index.isConstant(producer->input(0)) ? 1 : 0));
    if (last == 1 || hasTrait(producer, op::Convolution | op::Pools))
        return 1;
    if (hasTrait(producer, op::ChannelsLast))
        return last == 3 && shape[1] < shape[2] && !index.isConstant(producer->input(1)) ? 1 : last;

    if (last == 3) {
        const bool squareFirst = shape[1] == shape[2] && shape[2] != shape[3];
        const bool coloursLast = shape[3] <= 4 && shape[1] > 4 && shape[2] > 4;
        return squareFirst || coloursLast ? 3 : 1;
    }
    if (last > 3)
        return 1;
    const std::optional<std::vector<Dimension>> declared = index.typeOf(value).dimensions;
    if (declared && declared->size() == 3 && (*declared)[1].isKnown() != (*declared)[2].isKnown())
        return (*declared)[1].isKnown() ? 1 : 2;
    // Anchors outnumber their fields; a transformer's features may outnumber its tokens.
    const bool features = isEmbeddingWidth(shape[2]) && !hasTrait(producer, op::Joins | op::TakesShape);
    return shape[1] > 1 && shape[1] < shape[2] && !features ? 1 : 2;
}

} // namespace ql
