// Before: y = local.Block(x).  After: the nodes of Block's body, with its attributes bound and its values renamed.
// Each copy has a new id, and its origins are the call and the node in the body. ONNX's own inliner keeps no such
// record.

#include "core/base/error.h"
#include "core/model/model_limits.h"
#include "core/passes/passes.h"

#include "core/model/lowering/older_opsets.h"
#include "core/model/node_names.h"
#include <algorithm>

namespace ql {
namespace {

class FunctionInliner {
public:
    explicit FunctionInliner(Model& model)
        : m_model(model)
        , m_names(model)
    {
    }

    /// Counts what inlining would make, without making it.
    void requireWithinLimits() { std::ignore = inlinedSize(m_model.graph, 0); }

    void inlineCalls(Graph& graph)
    {
        std::vector<Node> pending(std::make_move_iterator(graph.nodes.rbegin()),
                                  std::make_move_iterator(graph.nodes.rend()));
        graph.nodes.clear();
        while (!pending.empty()) {
            Node node = std::move(pending.back());
            pending.pop_back();
            if (const Function* function = findFunction(m_model, node)) {
                std::vector<Node> body = instantiate(*function, node);
                std::move(body.rbegin(), body.rend(), std::back_inserter(pending));
                continue;
            }
            for (const auto& [attribute, body] : node.subgraphs()) {
                auto edited = std::make_shared<Graph>(*body);
                inlineCalls(*edited);
                node.attributes[attribute] = std::move(edited);
            }
            graph.nodes.push_back(std::move(node));
        }
    }

    const std::vector<NodeId>& calls() const { return m_calls; }

private:
    std::int64_t inlinedSize(const Graph& graph, int depth)
    {
        std::int64_t size = 0;
        forEachNode(graph, [&](const Node& node, const Graph&) {
            const Function* function = findFunction(m_model, node);
            if (function && depth < maxGraphNesting && !m_sizes.contains(function))
                m_sizes[function] = inlinedSize(function->body, depth + 1);
            size += 1 + (function ? m_sizes[function] : 0);
            if ((function && depth >= maxGraphNesting) || size > maxModelNodes) {
                throw Error(ErrorKind::LimitExceeded, m_model.path,
                            Message::tr("The model's functions call each other more than %1 deep, or expand to more "
                                        "than %2 nodes.")
                                .arg(maxGraphNesting)
                                .arg(maxModelNodes),
                            Message::tr("Export it without functions, or in smaller parts."));
            }
        });
        return size;
    }

    std::vector<Node> instantiate(const Function& function, const Node& call)
    {
        if (function.domain != standardBodyDomain)
            m_calls.push_back(call.origins.empty() ? call.id : call.origins.front());
        m_model.opsets.insert(function.opsets.begin(), function.opsets.end());
        Graph body = boundFunctionBody(function, call);
        Renames renames{{"", ""}};
        for (size_t position = 0; position < body.inputs.size(); ++position)
            renames[body.inputs[position]] = call.input(position);
        for (size_t position = 0; position < body.outputs.size(); ++position) {
            const std::string& result = call.output(position);
            // An output that is also an input, or is returned twice, needs a node of its own.
            if (!result.empty() && !renames.emplace(body.outputs[position], result).second) {
                const std::string copy = m_names.make(result);
                body.nodes.push_back({.op = "Identity", .inputs = {body.outputs[position]}, .outputs = {copy}});
                renames[copy] = result;
            }
        }
        rename(body, call, std::move(renames));
        return std::move(body.nodes);
    }

    void rename(Graph& graph, const Node& call, Renames renames)
    {
        const std::string prefix = nameInFile(call) + '/';
        for (Node& node : graph.nodes) {
            for (const std::string& name : node.outputs) {
                if (!renames.contains(name))
                    renames[name] = m_names.make(prefix + name);
            }
            applyRenames(node.inputs, renames);
            applyRenames(node.outputs, renames);
            node.id = m_model.newNodeId();
            node.origins.insert(node.origins.begin(), call.origins.begin(), call.origins.end());
            node.shortName = call.label() + '.' + node.label();
            node.name = m_names.make(prefix + (node.name.empty() ? node.op : node.name));
            for (const auto& [attribute, body] : node.subgraphs())
                node.attributes[attribute] = renamedBody(*body, call, renames);
        }
        applyRenames(graph.inputs, renames);
        applyRenames(graph.outputs, renames);
        rekey(graph.initializers, renames);
        rekey(graph.types, renames);
    }

    std::shared_ptr<const Graph> renamedBody(const Graph& body, const Node& call, Renames renames)
    {
        for (const std::string& name : body.inputs)
            renames[name] = m_names.make(nameInFile(call) + '/' + name);
        for (const auto& [name, tensor] : body.initializers)
            renames[name] = m_names.make(nameInFile(call) + '/' + name);
        auto renamed = std::make_shared<Graph>(body);
        rename(*renamed, call, std::move(renames));
        return renamed;
    }

    template <typename Map> static void rekey(Map& values, const Renames& renames)
    {
        Map renamed;
        for (auto& [name, value] : values)
            renamed.emplace(renames.contains(name) ? renames.at(name) : name, std::move(value));
        values = std::move(renamed);
    }

    Model& m_model;
    NameMaker m_names;
    std::map<const Function*, std::int64_t> m_sizes;
    std::vector<NodeId> m_calls;
};

} // namespace

void inlineFunctions(Preparation& prepared)
{
    Model& model = prepared.model;
    if (model.functions.empty())
        return;
    FunctionInliner inliner(model);
    inliner.requireWithinLimits();
    inliner.inlineCalls(model.graph);

    std::set<std::string> domains{""};
    forEachNode(model.graph, [&](const Node& node, const Graph&) { domains.insert(node.domain); });
    std::erase_if(model.opsets, [&](const auto& entry) { return !domains.contains(entry.first); });
    model.functions.clear();
    if (const std::set<NodeId> calls(inliner.calls().begin(), inliner.calls().end()); !calls.empty()) {
        prepared.notices.push_back(
            {"functions_inlined",
             Message::tr("Inlined %n call(s) of the model's own functions.", nullptr, static_cast<int>(calls.size())),
             Severity::Information,
             {calls.begin(), calls.end()}});
    }
}

} // namespace ql
