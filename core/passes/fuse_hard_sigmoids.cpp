// Before: Clip(x + 3, 0, 6) / 6, or y × Clip(x + 3, 0, 6) / 6.  After: HardSigmoid(x), or y × HardSigmoid(x).
// Paddle, TensorFlow and older PyTorch spell HardSwish so. The runtime does not fuse it, and passes over the values
// four times where two would do. The division may be a Mul by a sixth. Nothing else may read the values in between.

#include "core/ops/operators.h"
#include "core/passes/passes.h"

#include <cmath>

namespace ql {
namespace {

constexpr float oneSixth = 1.0F / 6;

/// Whether that input is `number`, in a shape that adds no axis to the other.
bool operandIs(const Node& node, size_t input, float number, const GraphIndex& index)
{
    const Tensor* value = index.constant(node.input(input));
    if (!value || value->type() != DataType::Float || value->size() != 1)
        return false;
    const auto other = index.typeOf(node.input(1 - input)).dimensions;
    return value->rank() <= (other ? std::ssize(*other) : 0) && std::abs(value->valueAt(0) / number - 1) < 1e-6;
}

bool dividesBySix(const Node* node, const GraphIndex& index)
{
    return node
        && ((node->is("Div") && operandIs(*node, 1, 6, index))
            || (node->is("Mul") && (operandIs(*node, 0, oneSixth, index) || operandIs(*node, 1, oneSixth, index))));
}

struct SpelledHardSigmoid {
    std::string input;
    const Node* shift = nullptr;
    /// Null where the division comes first.
    const Node* product = nullptr;
    const Node* division = nullptr;
};

std::optional<SpelledHardSigmoid> hardSigmoidAround(const Node& clip, const GraphIndex& index)
{
    const Node* shift = clip.is("Clip") ? index.producer(clip.input(0)) : nullptr;
    if (!shift || !shift->is("Add") || index.soleReader(clip.input(0)) != &clip
        || activationBounds(clip, index) != Range{0, 6})
        return std::nullopt;
    const size_t three = operandIs(*shift, 0, 3, index) ? 0 : 1;
    const Node* next = index.soleReader(clip.output(0));
    if (!next || !operandIs(*shift, three, 3, index))
        return std::nullopt;
    if (dividesBySix(next, index))
        return SpelledHardSigmoid{shift->input(1 - three), shift, nullptr, next};
    const Node* last = index.soleReader(next->output(0));
    if (next->is("Mul") && next->input(0) != next->input(1) && dividesBySix(last, index))
        return SpelledHardSigmoid{shift->input(1 - three), shift, next, last};
    return std::nullopt;
}

/// `kept` gives the output of `last` from now on.
void takeOverResult(Node& kept, const Node& last)
{
    kept.outputs = last.outputs;
    kept.origins.insert(kept.origins.end(), last.origins.begin(), last.origins.end());
}

} // namespace

void fuseHardSigmoids(Preparation& prepared)
{
    NameMaker names(prepared.model);
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        const GraphIndex index(graph, outer);
        std::unordered_map<NodeId, Node> changed;
        std::unordered_set<NodeId> gone;
        for (const Node& node : graph.nodes) {
            const std::optional<SpelledHardSigmoid> found = hardSigmoidAround(node, index);
            // One division cannot serve two gates of the same product.
            if (!found || !gone.insert(found->division->id).second)
                continue;
            gone.insert(found->shift->id);
            Node& gate = changed[node.id] = node;
            gate.op = "HardSigmoid";
            gate.inputs = {found->input};
            gate.attributes = {{"alpha", oneSixth}, {"beta", 0.5F}};
            gate.origins.insert(gate.origins.begin(), found->shift->origins.begin(), found->shift->origins.end());
            if (!found->product) {
                takeOverResult(gate, *found->division);
                continue;
            }
            // It is a sixth of the value that had the old name.
            gate.outputs = {names.make(node.output(0) + "_gate")};
            Node& product = changed[found->product->id] = *found->product;
            applyRenames(product.inputs, {{node.output(0), gate.output(0)}});
            takeOverResult(product, *found->division);
        }
        for (Node& node : graph.nodes) {
            if (const auto replacement = changed.find(node.id); replacement != changed.end())
                node = std::move(replacement->second);
        }
        std::erase_if(graph.nodes, [&](const Node& node) { return gone.contains(node.id); });
    });
}

} // namespace ql
