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
    for (size_t steps = index.graph().nodes.size(); steps > 0 && hasTrait(node, skipped); --steps) {
        // A lookup in a stored table stands for its index.
        const bool looksUp = hasTrait(node, op::LooksUp | op::TranslatesLabels) && index.isConstant(node->input(0));
        value = node->input(looksUp ? 1 : 0);
        node = index.producer(value);
    }
    return {node, value};
}

using NodeTest = std::function<bool(const GraphIndex& index, const Node& node)>;

/// Whether that node passes `test`, in every branch of any If on the way.
bool comesFrom(const GraphIndex& index, const std::string& value, op::Trait skipped, const NodeTest& test)
{
    const auto [node, given] = producerPast(index, value, skipped);
    if (!node)
        return index.outer() && comesFrom(*index.outer(), given, skipped, test);
    if (!hasTrait(node, op::Branches))
        return test(index, *node);
    const auto position = static_cast<size_t>(std::ranges::find(node->outputs, given) - node->outputs.begin());
    return std::ranges::all_of(node->subgraphs(), [&](const auto& branch) {
        const Graph& body = *branch.second;
        return position < body.outputs.size()
            && comesFrom(GraphIndex(body, &index), body.outputs[position], skipped, test);
    });
}

constexpr op::Trait onlyMoves = op::Rearranges | op::Casts | op::AnyConversion | op::TranslatesLabels;

bool scalesIntegerSums(const GraphIndex& index, const Node& node)
{
    return hasTrait(node, op::Scales) && std::ranges::any_of(node.inputs, [&](const std::string& input) {
               return hasTrait(producerPast(index, input, onlyMoves).first, op::LeavesSums);
           });
}

bool endsLinearHead(const GraphIndex& index, const Node& last)
{
    const auto isVariable = [&](const std::string& input) { return !input.empty() && !index.isConstant(input); };
    const Node* node = &last;
    bool pooled = false;
    constexpr int longestHead = 6;
    for (int step = 0; node && step < longestHead; ++step) {
        if (computes(*node, op::MatrixProduct | op::Convolution) || scalesIntegerSums(index, *node))
            return true;
        const bool pools = computes(*node, op::Averages);
        const bool biases = computes(*node, op::Adds) && std::ranges::count_if(node->inputs, isVariable) == 1;
        const bool rectifies = hasTrait(node, op::Clamps) && hasTrait(node, op::KeepsScale);
        if (!pools && !biases && !hasTrait(node, op::Resamples) && !(pooled && rectifies))
            return false;
        pooled = pooled || pools;
        node = producerPast(index, firstVariableInput(*node, index), onlyMoves).first;
    }
    return false;
}

/// A TopK of one entry chooses as an ArgMax does, and orders nothing.
bool takesOnlyTheBest(const GraphIndex& index, const Node& node)
{
    return hasTrait(node, op::Ranks)
        && (node.integer("k", 0) == 1 || smallConstant(index, node.input(1), 1) == std::vector{1.0F});
}

/// A factor that is spread over more values, such as an expert's weight, passes its order on to none of them.
bool isBroadcast(const GraphIndex& index, const Node& node, const std::string& input)
{
    const std::optional<Shape> from = knownShape(index, input);
    const std::optional<Shape> to = knownShape(index, node.output(0));
    return operatorOf(node).family == OperatorFamily::Arithmetic && from && to && !from->empty() && !to->empty()
        && from->back() == 1 && to->back() > 1;
}

/// Whether a node that sorts or sifts lies between `value` and the last layers or sums.
bool comesFromList(const GraphIndex& index, const std::string& value)
{
    const auto sifts = [&](const Node& node) { return hasTrait(node, op::Sifts) && !takesOnlyTheBest(index, node); };
    std::vector<const Node*> waiting{index.producer(value)};
    std::unordered_set<const Node*> seen;
    while (!waiting.empty()) {
        const Node* node = waiting.back();
        waiting.pop_back();
        if (!node || !seen.insert(node).second || index.isConstant(node->output(0)))
            continue;
        bool found = sifts(*node);
        for (const auto& [name, body] : node->subgraphs())
            forEachNode(*body, [&](const Node& inner, const Graph&) { found = found || sifts(inner); });
        if (found)
            return true;
        if (hasTrait(node, op::Weighted | op::ReadsShape) || operatorOf(*node).family == OperatorFamily::Pooling)
            continue;
        for (const std::string& input : valuesReadBy(*node)) {
            if (!isBroadcast(index, *node, input))
                waiting.push_back(index.producer(input));
        }
    }
    return false;
}

} // namespace

OutputOrigin originOf(const GraphIndex& index, const std::string& value)
{
    const auto endsIn = [&](op::Trait wanted, op::Trait skipped) {
        return comesFrom(index, value, onlyMoves | skipped,
                         [&](const GraphIndex&, const Node& node) { return computes(node, wanted); });
    };
    return {.fromLinearHead = comesFrom(index, value, onlyMoves, endsLinearHead),
            .squashed = endsIn(op::SquashesScores, op::Averages | op::Resamples | op::Picks),
            .decided = endsIn(op::ChoosesBest, op::LooksUp | op::Resamples),
            .ranked = endsIn(op::Ranks, op::None),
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
