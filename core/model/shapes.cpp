#include "core/model/shapes.h"

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/model_limits.h"
#include "core/model/value_facts.h"

#include <algorithm>
#include <set>

namespace ql {
namespace {

/// The values of one graph, and behind them those of the graphs around it.
struct FactScope {
    std::unordered_map<std::string, ValueFacts> values;
    FactScope* outer = nullptr;

    ValueFacts& operator[](const std::string& name)
    {
        for (FactScope* scope = this; scope; scope = scope->outer) {
            if (const auto found = scope->values.find(name); found != scope->values.end())
                return found->second;
        }
        return values[name];
    }
};

/// Declared types are often stale, so they only fill the gaps of `leading`.
ValueType mergedType(ValueType leading, const ValueType& filling)
{
    if (leading.element == DataType::Undefined && leading.compound.empty()) {
        leading.element = filling.element;
        leading.compound = filling.compound;
    }
    if (!leading.dimensions) {
        leading.dimensions = filling.dimensions;
    } else if (filling.dimensions && filling.dimensions->size() == leading.dimensions->size()) {
        for (size_t axis = 0; axis < leading.dimensions->size(); ++axis) {
            if ((*leading.dimensions)[axis] == Dimension())
                (*leading.dimensions)[axis] = (*filling.dimensions)[axis];
        }
    }
    return leading;
}

/// The names that a model gives to its outputs' dimensions are part of its interface.
void keepDeclaredSymbols(ValueType& type, const ValueType& declared)
{
    if (!type.dimensions || !declared.dimensions || type.dimensions->size() != declared.dimensions->size())
        return;
    for (size_t axis = 0; axis < type.dimensions->size(); ++axis) {
        if (!(*type.dimensions)[axis].isKnown() && !(*declared.dimensions)[axis].symbol.empty())
            (*type.dimensions)[axis] = (*declared.dimensions)[axis];
    }
}

class ShapeInference {
public:
    ShapeInference(Model& model, const Progress& progress)
        : m_model(model)
        , m_progress(progress)
    {
    }

    std::vector<ValueFacts> inferGraph(Graph& graph, const Opsets& opsets, std::vector<ValueFacts> inputs,
                                       FactScope* outer)
    {
        FactScope scope{.outer = outer};
        scope.values.reserve(graph.nodes.size() + graph.initializers.size());
        for (const auto& [name, tensor] : graph.initializers)
            scope.values[name] = factsOfTensor(tensor);
        inputs.resize(graph.inputs.size());
        for (size_t position = 0; position < inputs.size(); ++position) {
            const std::string& name = graph.inputs[position];
            inputs[position].type = mergedType(graph.typeOf(name), inputs[position].type);
            scope.values[name] = std::move(inputs[position]);
        }
        ++m_depth;
        for (Node& node : graph.nodes)
            inferNode(node, graph, opsets, scope);
        --m_depth;

        std::vector<ValueFacts> outputs;
        for (const std::string& name : graph.outputs) {
            if (!outer)
                keepDeclaredSymbols(scope[name].type, graph.typeOf(name));
            outputs.push_back(scope[name]);
        }
        for (auto& [name, facts] : scope.values) {
            if (facts.type != ValueType() && !graph.initializer(name))
                graph.types[name] = std::move(facts.type);
        }
        return outputs;
    }

private:
    void inferNode(Node& node, const Graph& graph, const Opsets& opsets, FactScope& scope)
    {
        m_progress.throwIfCancelled();
        InputFacts inputs;
        for (const std::string& name : node.inputs)
            inputs.push_back(name.empty() ? nullptr : &scope[name]);

        std::vector<ValueFacts> outputs;
        if (const Tensor value = constantValue(node); !value.isNull())
            outputs = {factsOfTensor(value)};
        else if (const Function* function = findFunction(m_model, node))
            outputs = inferCall(node, *function, inputs);
        else
            outputs = inferOperator(node, opsets, inputs, scope);

        outputs.resize(node.outputs.size());
        for (size_t position = 0; position < outputs.size(); ++position) {
            const std::string& name = node.outputs[position];
            outputs[position].type = mergedType(std::move(outputs[position].type), graph.typeOf(name));
            if (!name.empty())
                scope.values[name] = std::move(outputs[position]);
        }
    }

    std::vector<ValueFacts> inferOperator(Node& node, const Opsets& opsets, const InputFacts& inputs, FactScope& scope)
    {
        std::set<std::string> inferredBodies;
        const auto inferBody = [&](const std::string& attribute, const std::vector<ValueType>& types) {
            inferredBodies.insert(attribute);
            return inferSubgraph(node, attribute, opsets, types, scope);
        };
        std::optional<std::vector<ValueType>> types = inferBySchema(node, opsets, inputs, inferBody);
        for (const auto& [attribute, body] : node.subgraphs()) {
            if (!inferredBodies.contains(attribute))
                inferBody(attribute, {});
        }

        std::vector<ValueFacts> outputs;
        for (ValueType& type : types ? std::move(*types) : inferVendorOperator(node, inputs))
            outputs.push_back({std::move(type)});
        if (node.domain.empty() && !outputs.empty()) {
            refineSymbolicShape(node, inputs, outputs[0].type);
            outputs[0].elements = followElements(node, inputs, outputs[0].type);
        }
        return outputs;
    }

    std::vector<ValueType> inferSubgraph(Node& node, const std::string& attribute, const Opsets& opsets,
                                         const std::vector<ValueType>& inputTypes, FactScope& scope)
    {
        const auto* body = node.find<std::shared_ptr<const Graph>>(attribute);
        if (!body)
            return {};
        std::vector<ValueFacts> inputs;
        inputs.reserve(inputTypes.size());
        for (const ValueType& type : inputTypes)
            inputs.push_back({type});
        auto inferred = std::make_shared<Graph>(**body);
        std::vector<ValueType> outputTypes;
        for (ValueFacts& output : inferGraph(*inferred, opsets, std::move(inputs), &scope))
            outputTypes.push_back(std::move(output.type));
        node.attributes[attribute] = std::move(inferred);
        return outputTypes;
    }

    std::vector<ValueFacts> inferCall(const Node& call, const Function& function, const InputFacts& arguments)
    {
        // Functions may call themselves, or each other so often that following every call would never end.
        m_calledNodes += std::ssize(function.body.nodes);
        if (m_depth > maxGraphNesting || m_calledNodes > maxModelNodes)
            return {};
        std::vector<ValueFacts> inputs;
        for (const ValueFacts* argument : arguments)
            inputs.push_back(argument ? *argument : ValueFacts());
        Graph body = boundFunctionBody(function, call);
        std::vector<ValueFacts> outputs = inferGraph(body, function.opsets, std::move(inputs), nullptr);
        // A function is shown with the types of its first call.
        if (m_typedFunctions.insert(&function).second)
            m_model.functions[&function - m_model.functions.data()].body.types = std::move(body.types);
        return outputs;
    }

    Model& m_model;
    const Progress& m_progress;
    int m_depth = 0;
    std::int64_t m_calledNodes = 0;
    std::set<const Function*> m_typedFunctions;
};

void bindSymbols(Graph& graph, const std::map<std::string, std::int64_t>& symbols)
{
    for (auto& [name, type] : graph.types) {
        if (!type.dimensions)
            continue;
        for (Dimension& dimension : *type.dimensions) {
            if (const auto bound = symbols.find(dimension.symbol); bound != symbols.end() && bound->second >= 0)
                dimension = {.size = bound->second};
        }
    }
}

} // namespace

void inferShapes(Model& model, const ShapeBindings& bindings, const Progress& progress)
{
    std::map<std::string, std::int64_t> symbols = bindings.symbols;
    for (const std::string& name : model.graph.inputs) {
        if (const auto shape = bindings.inputs.find(name); shape != bindings.inputs.end())
            bindShape(model.graph.types[name], shape->second, symbols);
    }
    if (!symbols.empty())
        editGraphs(model.graph, [&](Graph& graph) { bindSymbols(graph, symbols); });
    ShapeInference(model, progress).inferGraph(model.graph, model.opsets, {}, nullptr);
}

std::vector<std::string> symbolicDimensions(const Model& model)
{
    std::vector<std::string> symbols;
    for (const std::string& name : model.graph.inputs) {
        for (const Dimension& dimension : model.graph.typeOf(name).dimensions.value_or(std::vector<Dimension>())) {
            if (!dimension.symbol.empty() && std::ranges::find(symbols, dimension.symbol) == symbols.end())
                symbols.push_back(dimension.symbol);
        }
    }
    return symbols;
}

} // namespace ql
