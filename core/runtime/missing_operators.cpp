#include "core/model/operator_docs.h"
#include "core/runtime/kernels.h"
#include "core/runtime/runtime_errors.h"

namespace ql {
namespace {

/// The runtime cannot list its operators, so it is asked to load this one alone.
bool runtimeKnows(const Node& node, const Opsets& opsets, const RuntimeOptions& runtime)
{
    Model alone{.opsets = opsets};
    alone.opsets.emplace(node.domain, 1);
    alone.graph.nodes = {{.id = 0, .op = node.op, .domain = node.domain, .inputs = {"x"}, .outputs = {"y"}}};
    alone.graph.inputs = {"x"};
    alone.graph.outputs = {"y"};
    alone.graph.types["x"] = {.element = DataType::Float};
    try {
        const Session session(alone, runtime, {.optimization = SessionOptions::Optimization::None});
    } catch (const Error& error) {
        if (error.kind() == ErrorKind::CannotRead)
            throw;
        // Any other complaint is about the made-up operands.
        return error.kind() != ErrorKind::MissingOperator;
    }
    return true;
}

} // namespace

std::vector<MissingOperator> missingOperators(const Model& model, const RuntimeOptions& runtime)
{
    std::vector<MissingOperator> missing;
    // The place in `missing`, or nothing for an operator that is provided.
    std::map<std::pair<std::string, std::string>, std::optional<size_t>> seen;
    const auto examine = [&](const Graph& graph, const Opsets& opsets) {
        forEachNode(graph, [&](const Node& node, const Graph&) {
            const auto [entry, isNew] = seen.try_emplace({node.domain, node.op});
            if (isNew && !findFunction(model, node) && !operatorDoc(node, opsets)
                && !runtimeKnows(node, opsets, runtime)) {
                entry->second = missing.size();
                missing.push_back({node.domain, node.op});
            }
            if (const std::optional<size_t> place = entry->second)
                missing[*place].nodes.push_back(node.id);
        });
    };
    examine(model.graph, model.opsets);
    for (const Function& function : model.functions)
        examine(function.body, function.opsets);
    return missing;
}

void requireOperators(const Model& model, const RuntimeOptions& runtime)
{
    QStringList names;
    for (const MissingOperator& missing : missingOperators(model, runtime))
        names.append(toQString(missing.domain.empty() ? missing.op : missing.domain + ':' + missing.op));
    if (!names.isEmpty())
        throw missingOperatorsError(names, model.path);
}

} // namespace ql
