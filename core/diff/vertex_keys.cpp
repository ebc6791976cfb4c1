#include "core/diff/vertex_keys.h"

#include "core/ops/operator_table.h"

namespace ql {
namespace {

constexpr int stepsBeyond = 3;

VertexKeys keysOfEnd(const DiffVertex& vertex, const DiffGraph& graph)
{
    const ValueType type = graph.graph().typeOf(std::string(vertex.name));
    VertexKeys keys{.kind = mixHash(0, static_cast<DiffHash>(vertex.role))};
    keys.look = mixHash(mixHash(keys.kind, isInteger(type.element)), type.dimensions ? type.dimensions->size() : 0);
    keys.content = mixHash(keys.look, hashOfText(type.text()));
    return keys;
}

void addNameKeys(VertexKeys& keys, const Node& node)
{
    // A quantizer's node is never the one whose name it has taken.
    keys.name = node.name.empty() ? 0 : mixHash(hashOfText(node.name), hasTrait(node, op::AnyConversion));
    keys.outputName = node.mainOutput().empty() ? 0 : mixHash(0, hashOfText(node.mainOutput()));
    std::string stem = node.name.empty() ? node.mainOutput() : node.name;
    std::erase_if(stem, [](char letter) { return letter == '_' || (letter >= '0' && letter <= '9'); });
    keys.stem = hashOfText(stem);
}

VertexKeys keysOfNode(const DiffVertex& vertex, const DiffGraph& graph)
{
    const Node& node = *vertex.node;
    const bool isKnown = operatorOf(node).family != OperatorFamily::Other;
    VertexKeys keys{.kind = mixHash(hashOfText(isKnown ? std::string_view() : node.domain),
                                    computes(node, op::MatrixProduct) ? 0 : hashOfText(floatTypeOf(node)))};
    keys.look = mixHash(keys.kind, hashOfAttributes(node, graph.defaults()));
    DiffHash values = 0;
    const StoredValues* largest = nullptr;
    for (const DiffOperand& operand : vertex.operands) {
        const StoredValues* stored = operand.madeFrom.get();
        if (!stored || operand.isEncoding)
            continue;
        keys.look = mixHash(keys.look, hashOfText(shapeText(stored->stored().shape())));
        values = mixHash(values, stored->fingerprint());
        if (!largest || stored->stored().size() > largest->stored().size())
            largest = stored;
    }
    keys.content = mixHash(keys.look, values);
    if (largest && largest->stored().size() > 1 && largest->stored().type() != DataType::Int64) {
        keys.weights = keys.content;
        keys.sketch = largest->sketch();
    }
    addNameKeys(keys, node);
    return keys;
}

std::vector<Neighbourhoods::Beyond> lookBeyond(const std::vector<std::vector<Neighbour>>& edges,
                                               const std::vector<VertexKeys>& keys)
{
    std::vector<Neighbourhoods::Beyond> seen;
    for (const VertexKeys& own : keys)
        seen.push_back({own.content, own.look});
    for (int step = 0; step < stepsBeyond; ++step) {
        std::vector<Neighbourhoods::Beyond> further(seen.size());
        for (size_t vertex = 0; vertex < seen.size(); ++vertex) {
            // Sums, since the order of the readers means nothing.
            Neighbourhoods::Beyond sums;
            for (const Neighbour& next : edges[vertex]) {
                const DiffHash place = mixHash(next.port, next.slot);
                sums.content += mixHash(place, seen[next.vertex].content);
                sums.look += mixHash(place, seen[next.vertex].look);
            }
            further[vertex] = {mixHash(keys[vertex].content, sums.content), mixHash(keys[vertex].look, sums.look)};
        }
        seen = std::move(further);
    }
    return seen;
}

} // namespace

std::vector<VertexKeys> keysOfVertices(const DiffGraph& graph)
{
    std::vector<VertexKeys> keys;
    for (const DiffVertex& vertex : graph.vertices())
        keys.push_back(vertex.node ? keysOfNode(vertex, graph) : keysOfEnd(vertex, graph));
    return keys;
}

Neighbourhoods::Neighbourhoods(const DiffGraph& graph, const std::vector<VertexKeys>& keys, bool withGlue)
{
    const auto takesPart = [&](int vertex) {
        return vertex != noVertex && (withGlue || !graph.vertices()[vertex].isGlue);
    };
    edges.fill(std::vector<std::vector<Neighbour>>(graph.size()));
    for (int reader = 0; reader < graph.size(); ++reader) {
        for (int slot = 0; const DiffOperand& operand : graph.vertices()[reader].operands) {
            if (operand.isEncoding)
                continue;
            const VertexPort source = withGlue ? operand.direct : operand.working;
            if (takesPart(reader) && takesPart(source.vertex)) {
                edges[Sources][reader].push_back({source.vertex, source.port, slot});
                edges[Readers][source.vertex].push_back({reader, source.port, slot});
            }
            ++slot;
        }
    }
    for (const Towards way : bothWays)
        beyond[way] = lookBeyond(edges[way], keys);
}

} // namespace ql
