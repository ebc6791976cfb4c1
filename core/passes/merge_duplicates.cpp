// Before: two stored tensors with the same bytes, or two nodes that compute the same from the same inputs.
// After:  all read the first. Outputs keep their own nodes, and so does each Q and DQ, which a runtime fuses with one
//         neighbour.

#include "core/ops/operator_table.h"
#include "core/passes/passes.h"

#include <algorithm>

namespace ql {
namespace {

Renames duplicateConstants(const GraphIndex& index, const Progress& progress)
{
    EqualTensors equals;
    Renames renames;
    for (const auto& [name, tensor] : index.graph().initializers) {
        progress.throwIfCancelled();
        if (bitsPerElement(tensor.type()) == 0 || index.isOutput(name))
            continue;
        if (std::string first = equals.firstLike(name, tensor); first != name)
            renames[name] = std::move(first);
    }
    return renames;
}

/// Tensors and graphs count as different.
bool isSameAttribute(const Attribute& one, const Attribute& other)
{
    return std::visit(
        [&]<typename T>(const T& value) {
            if constexpr (std::equality_comparable<T>)
                return std::holds_alternative<T>(other) && std::get<T>(other) == value;
            else
                return false;
        },
        one);
}

bool computesTheSame(const Node& one, const Node& other)
{
    const auto isOmitted = [](const std::string& name) { return name.empty(); };
    return std::ranges::equal(one.outputs, other.outputs, {}, isOmitted, isOmitted)
        && std::ranges::equal(one.attributes, other.attributes, [](const auto& left, const auto& right) {
               return left.first == right.first && isSameAttribute(left.second, right.second);
           });
}

Renames duplicateResults(const GraphIndex& index)
{
    std::map<std::pair<std::string, std::vector<std::string>>, std::vector<const Node*>> earlier;
    Renames renames;
    for (const Node& node : index.graph().nodes) {
        if (!node.domain.empty() || node.inputs.empty() || isRandom(node, index)
            || hasTrait(node, op::AnyConversion | op::RunsBodies))
            continue;
        std::vector<std::string> inputs = node.inputs;
        applyRenames(inputs, renames);
        std::vector<const Node*>& alike = earlier[{node.op, inputs}];
        const auto twin = std::ranges::find_if(alike, [&](const Node* other) { return computesTheSame(node, *other); });
        if (twin == alike.end()) {
            alike.push_back(&node);
            continue;
        }
        for (size_t output = 0; output < node.outputs.size(); ++output)
            renames[node.outputs[output]] = (*twin)->outputs[output];
    }
    return renames;
}

} // namespace

std::string EqualTensors::firstLike(const std::string& name, const Tensor& tensor)
{
    const auto textOf = [](const Tensor& each) {
        return std::string_view(reinterpret_cast<const char*>(each.bytes().data()), each.bytes().size());
    };
    const size_t hash = std::hash<std::string_view>()(textOf(tensor));
    const auto [entry, isNew] = m_firsts.try_emplace({tensor.type(), tensor.shape(), hash}, name, tensor);
    const auto& [firstName, first] = entry->second;
    const bool isSame = !isNew && textOf(first) == textOf(tensor);
    first.storage()->releasePages();
    tensor.storage()->releasePages();
    return isSame ? firstName : name;
}

void mergeDuplicates(Preparation& prepared)
{
    rewriteGraphs(prepared.model.graph, [&](Graph& graph, const GraphIndex* outer) {
        redirectReaders(graph, duplicateConstants(GraphIndex(graph, outer), prepared.progress));
        redirectReaders(graph, duplicateResults(GraphIndex(graph, outer)));
    });
    removeUnused(prepared.model.graph);
}

} // namespace ql
