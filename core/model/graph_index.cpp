#include "core/model/graph_index.h"

#include <algorithm>

namespace ql {
namespace {

/// Whether the node gives the same outputs whenever its inputs are the same.
bool isRepeatable(const Node& node, const GraphIndex& index)
{
    if (!node.domain.empty() && node.domain != "com.microsoft")
        return false;
    return !node.is("Dropout") && !isRandom(node, index) && node.subgraphs().empty();
}

void collectCaptured(const Graph& body, std::vector<std::string>& captured, std::unordered_set<std::string>& seen)
{
    std::unordered_set<std::string_view> local(body.inputs.begin(), body.inputs.end());
    for (const Node& node : body.nodes)
        local.insert(node.outputs.begin(), node.outputs.end());
    const auto use = [&](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            if (!name.empty() && !local.contains(name) && !body.initializer(name) && seen.insert(name).second)
                captured.push_back(name);
        }
    };
    for (const Node& node : body.nodes) {
        use(node.inputs);
        use(capturedValues(node));
    }
    use(body.outputs);
}

template <typename T> Tensor listTensor(const std::vector<T>& values)
{
    return Tensor::from<T>({std::ssize(values)}, values);
}

} // namespace

GraphIndex::GraphIndex(const Graph& graph, const GraphIndex* outer)
    : m_graph(&graph)
    , m_outer(outer)
    , m_outputs(graph.outputs.begin(), graph.outputs.end())
{
    m_nodes.reserve(graph.nodes.size());
    m_producers.reserve(graph.nodes.size());
    m_readers.reserve(graph.nodes.size());
    for (const Node& node : graph.nodes) {
        m_nodes.emplace(node.id, &node);
        const auto read = [&](const std::string& name) {
            if (name.empty())
                return;
            std::vector<const Node*>& nodes = m_readers[name];
            if (nodes.empty() || nodes.back() != &node)
                nodes.push_back(&node);
        };
        std::ranges::for_each(node.inputs, read);
        std::ranges::for_each(capturedValues(node), read);

        const bool derived =
            (!node.inputs.empty() || node.is("Constant"))
            && std::ranges::all_of(node.inputs, [&](const auto& name) { return name.empty() || isConstant(name); })
            && isRepeatable(node, *this);
        for (const std::string& name : node.outputs) {
            if (name.empty())
                continue;
            m_producers.emplace(name, &node);
            if (derived)
                m_derivedConstants.insert(name);
        }
        if (Tensor value = constantValue(node); !value.isNull())
            m_nodeConstants.emplace(node.output(0), std::move(value));
    }
}

std::span<const Node* const> GraphIndex::readers(const std::string& tensor) const
{
    const auto found = m_readers.find(tensor);
    return found == m_readers.end() ? std::span<const Node* const>() : found->second;
}

const Node* GraphIndex::soleReader(const std::string& tensor) const
{
    const auto nodes = readers(tensor);
    return nodes.size() == 1 && !isOutput(tensor) ? nodes.front() : nullptr;
}

bool GraphIndex::isOutput(const std::string& tensor) const
{
    return m_outputs.contains(tensor);
}

bool GraphIndex::seesOuter(const std::string& tensor) const
{
    return m_outer && !producer(tensor) && std::ranges::find(m_graph->inputs, tensor) == m_graph->inputs.end();
}

const Tensor* GraphIndex::constant(const std::string& tensor) const
{
    if (const Tensor* stored = m_graph->initializer(tensor))
        return stored;
    if (const auto found = m_nodeConstants.find(tensor); found != m_nodeConstants.end())
        return &found->second;
    return seesOuter(tensor) ? m_outer->constant(tensor) : nullptr;
}

bool GraphIndex::isConstant(const std::string& tensor) const
{
    return m_graph->initializer(tensor) || m_derivedConstants.contains(tensor)
        || (seesOuter(tensor) && m_outer->isConstant(tensor));
}

ValueType GraphIndex::typeOf(const std::string& tensor) const
{
    if (const Tensor* value = constant(tensor))
        return typeOfTensor(*value);
    return seesOuter(tensor) ? m_outer->typeOf(tensor) : m_graph->typeOf(tensor);
}

std::vector<std::string> capturedValues(const Node& node)
{
    std::vector<std::string> captured;
    std::unordered_set<std::string> seen;
    for (const auto& [attribute, body] : node.subgraphs())
        collectCaptured(*body, captured, seen);
    return captured;
}

std::vector<std::string> valuesReadBy(const Node& node)
{
    std::vector<std::string> names = capturedValues(node);
    names.insert(names.end(), node.inputs.begin(), node.inputs.end());
    return names;
}

void forEachGraph(const GraphIndex& index, const std::function<void(const GraphIndex&)>& visit)
{
    visit(index);
    for (const Node& node : index.graph().nodes) {
        for (const auto& [attribute, body] : node.subgraphs())
            forEachGraph(GraphIndex(*body, &index), visit);
    }
}

std::vector<const Tensor*> constantSources(const std::string& tensor, const GraphIndex& index)
{
    std::vector<const Tensor*> sources;
    if (!index.isConstant(tensor))
        return sources;
    std::vector<std::string> pending{tensor};
    std::unordered_set<std::string> seen;
    while (!pending.empty()) {
        const std::string name = std::move(pending.back());
        pending.pop_back();
        if (name.empty() || !seen.insert(name).second)
            continue;
        if (const Tensor* stored = index.constant(name)) {
            sources.push_back(stored);
            continue;
        }
        for (const GraphIndex* scope = &index; scope; scope = scope->outer()) {
            if (const Node* producer = scope->producer(name)) {
                pending.insert(pending.end(), producer->inputs.rbegin(), producer->inputs.rend());
                break;
            }
        }
    }
    return sources;
}

bool isRandom(const Node& node, const GraphIndex& index)
{
    if (node.is("Dropout") && !node.input(2).empty()) {
        const Tensor* training = index.constant(node.input(2));
        return !training || (training->size() == 1 && training->valueAt(0) != 0);
    }
    return node.op.starts_with("Random") || node.isAnyOf({"Multinomial", "Bernoulli"});
}

Tensor constantValue(const Node& node)
{
    if (!node.is("Constant"))
        return {};
    if (const auto* value = node.find<Tensor>("value"))
        return *value;
    if (const auto* value = node.find<float>("value_float"))
        return Tensor::scalar(*value);
    if (const auto* value = node.find<std::int64_t>("value_int"))
        return Tensor::scalar(*value);
    if (const auto* value = node.find<std::string>("value_string"))
        return Tensor::fromStrings({}, {*value});
    if (const auto* values = node.find<std::vector<float>>("value_floats"))
        return listTensor(*values);
    if (const auto* values = node.find<std::vector<std::int64_t>>("value_ints"))
        return listTensor(*values);
    if (const auto* values = node.find<std::vector<std::string>>("value_strings"))
        return Tensor::fromStrings({std::ssize(*values)}, *values);
    return {};
}

} // namespace ql
