#include "ui/workbench/edit/shape_changes.h"

namespace ql {
namespace {

std::vector<Dimension> dimensionsOfInput(const Graph& graph, const std::string& input)
{
    return graph.typeOf(input).dimensions.value_or(std::vector<Dimension>());
}

} // namespace

SetShapes withSharedDimensions(const Graph& graph, const SetShapes& typed)
{
    std::map<std::string, Dimension> bySymbol;
    for (const auto& [input, wanted] : typed.inputs) {
        const std::vector<Dimension> now = dimensionsOfInput(graph, input);
        for (size_t axis = 0; now.size() == wanted.size() && axis < now.size(); ++axis) {
            if (!now[axis].symbol.empty() && now[axis] != wanted[axis])
                bySymbol.emplace(now[axis].symbol, wanted[axis]);
        }
    }
    SetShapes all = typed;
    for (const std::string& input : graph.inputs) {
        const std::vector<Dimension> now = dimensionsOfInput(graph, input);
        const auto [entry, isOther] = all.inputs.try_emplace(input, now);
        for (size_t axis = 0; isOther && axis < now.size(); ++axis)
            entry->second[axis] = valueIn(bySymbol, now[axis].symbol, now[axis]);
        if (entry->second == now)
            all.inputs.erase(entry);
    }
    return all;
}

std::optional<Dimension> batchOfInputs(const Graph& graph)
{
    for (const std::string& input : graph.inputs) {
        if (const std::vector<Dimension> dimensions = dimensionsOfInput(graph, input); dimensions.size() > 1)
            return dimensions.front();
    }
    return std::nullopt;
}

SetShapes withBatchOfInputs(const Graph& graph, const Dimension& batch)
{
    const std::optional<Dimension> now = batchOfInputs(graph);
    SetShapes typed;
    for (const std::string& input : graph.inputs) {
        std::vector<Dimension> dimensions = dimensionsOfInput(graph, input);
        // Some exporters give each input's batch a name of its own. A lone axis is more often a setting than a batch.
        if (dimensions.size() > 1 && dimensions.front().size == now->size) {
            dimensions.front() = batch;
            typed.inputs[input] = std::move(dimensions);
        }
    }
    return withSharedDimensions(graph, typed);
}

} // namespace ql
