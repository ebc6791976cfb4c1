#include "core/analysis/model_interface.h"

#include "core/base/json_link.h"

#include <set>

namespace ql {
namespace {

InterfaceValue declaredValue(const Graph& graph, const std::string& name)
{
    const ValueType type = graph.typeOf(name);
    InterfaceValue value{.name = name, .hasDefault = graph.inputDefaults.contains(name)};
    if (!type.compound.empty()) {
        value.type = compoundTypeText(type.compound);
        return value;
    }
    if (type.element != DataType::Undefined)
        value.type = typeName(type.element);
    if (type.dimensions) {
        std::vector<std::string>& sizes = value.sizes.emplace();
        for (const Dimension& axis : *type.dimensions)
            sizes.push_back(axis.isKnown() ? std::to_string(axis.size) : axis.symbol.empty() ? "?" : axis.symbol);
    }
    return value;
}

} // namespace

ModelInterface interfaceOfModel(const Model& model)
{
    ModelInterface whole{.opsets = model.opsets};
    for (const std::string& name : model.graph.inputs)
        whole.inputs.push_back(declaredValue(model.graph, name));
    for (const std::string& name : model.graph.outputs)
        whole.outputs.push_back(declaredValue(model.graph, name));

    // Some tools import every domain that they know.
    std::set<std::string> used{""};
    forEachNode(model.graph, [&](const Node& node, const Graph&) { used.insert(node.domain); });
    std::erase_if(whole.opsets, [&](const auto& entry) { return !used.contains(entry.first); });
    return whole;
}

void linkFields(JsonLink& link, InterfaceValue& value)
{
    link("name", value.name);
    link("type", value.type);
    link("shape", value.sizes);
    link("has_default", value.hasDefault);
}

void linkFields(JsonLink& link, ModelInterface& whole)
{
    link("inputs", whole.inputs);
    link("outputs", whole.outputs);
    link("opsets", whole.opsets);
}

} // namespace ql
