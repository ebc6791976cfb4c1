#include "core/write/separate_constants.h"

namespace ql {

void separateConstants(ModelDraft& draft)
{
    Graph& graph = draft.model.graph;
    std::unordered_set<std::string> taken;
    std::map<std::vector<std::string>, std::string> namesByInputs;
    for (Node& node : graph.nodes) {
        const Tensor* integers = node.is("DequantizeLinear") ? graph.initializer(node.input(0)) : nullptr;
        if (!integers)
            continue;
        std::string& name = namesByInputs[node.inputs];
        if (name.empty()) {
            name = taken.insert(node.input(0)).second ? node.input(0) : draft.names.make(node.input(0));
            graph.initializers.emplace(name, *integers);
        }
        node.inputs[0] = name;
    }
}

} // namespace ql
