#include "core/plan/unit_draft.h"

#include "core/ops/operators.h"

namespace ql {

void UnitDraft::keepFloat(Reason why)
{
    precision = Precision::Float;
    reason = std::move(why);
    nodes = match->nodes;
}

void UnitDraft::leaveOutActivation(Reason why)
{
    if (match->patternNodeOf(nodes.back())->role != PatternRole::Activation)
        return;
    nodes.pop_back();
    outputs = {nodes.back()->output(0)};
    absorbed = nullptr;
    bounds.reset();
    leftOut = std::move(why);
}

void UnitDraft::findValues(const PlannedGraph& graph)
{
    const GraphIndex& index = graph.index;
    std::unordered_set<std::string_view> seen;
    for (const Node* node : nodes) {
        const PatternNode& place = *match->patternNodeOf(node);
        if (place.role != PatternRole::Root && place.role != PatternRole::Member)
            continue;
        for (const int input : place.dataInputs ? *place.dataInputs : dataInputsOf(*node)) {
            const std::string& value = node->input(input);
            const DataType type = index.typeOf(value).element;
            if (value.empty() || match->patternNodeOf(index.producer(value))
                || (type != DataType::Undefined && !isFloating(type)))
                continue;
            if (graph.isStored(value))
                constants.emplace_back(node, input);
            else if (seen.insert(value).second)
                inputs.push_back(value);
        }
    }
    const Node& last = *nodes.back();
    for (const std::string& output : last.outputs) {
        const DataType type = index.typeOf(output).element;
        const bool isUsed = outputs.empty() || index.isOutput(output) || !index.readers(output).empty();
        if (!output.empty() && isUsed && (type == DataType::Undefined || isFloating(type)))
            outputs.push_back(output);
    }
}

} // namespace ql
