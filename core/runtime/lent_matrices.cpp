#include "core/runtime/lent_matrices.h"

#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

constexpr std::int64_t leastLentBytes = 256 << 10;

bool multipliesDataBy(const Node& node, const std::string& matrix, const GraphIndex& index)
{
    return hasTrait(node, op::MatrixProduct) && weightOf(node) == matrix && !index.isConstant(node.input(0));
}

/// Whether the runtime does no more in a run for the matrix being an input.
bool readsInPlace(const Node& node, const std::string& matrix, const GraphIndex& index)
{
    if (hasTrait(node, op::LooksUp))
        return !index.isConstant(node.output(0));
    // The runtime merges it into the product, as for a head that is tied to the table of embeddings.
    if (const Node* next = hasTrait(node, op::Permutes) ? index.soleReader(node.output(0)) : nullptr)
        return multipliesDataBy(*next, node.output(0), index);
    return multipliesDataBy(node, matrix, index);
}

} // namespace

ValueLookup lendMatrices(Graph& graph)
{
    ValueLookup lent;
    for (const auto& [name, tensor] : graph.initializers) {
        if (tensor.type() == DataType::Float && tensor.rank() == 2 && tensor.byteSize() >= leastLentBytes)
            lent.emplace(name, tensor);
    }
    if (lent.empty())
        return lent;
    forEachGraph(GraphIndex(graph), [&](const GraphIndex& index) {
        for (const std::string& output : index.graph().outputs)
            lent.erase(output);
        for (const Node& node : index.graph().nodes) {
            if (hasTrait(node, op::Converts))
                lent.clear();
            for (const std::string& input : node.inputs) {
                if (lent.contains(input) && !readsInPlace(node, input, index))
                    lent.erase(input);
            }
        }
    });
    for (const auto& [name, tensor] : graph.initializers) {
        if (lent.contains(name)) {
            graph.inputs.push_back(name);
            graph.types[name] = typeOfTensor(tensor);
        }
    }
    std::erase_if(graph.initializers, [&](const auto& entry) { return lent.contains(entry.first); });
    return lent;
}

bool isWorthRepacking(const Model& model)
{
    return storedBytes(model) <= mostRepackedBytes;
}

} // namespace ql
