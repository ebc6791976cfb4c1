#include "core/quantize/test_run.h"

#include "core/ops/operators.h"
#include "core/runtime/lent_matrices.h"

#include <algorithm>

namespace ql {
namespace {

using Suspects = std::vector<NodeId>;

/// The units by operator. Layers with weights come first, since the others are quantized only between those.
std::vector<Suspects> suspectsOf(const Draft& draft)
{
    const Plan plan = draft.plan();
    std::unordered_set<NodeId> roots;
    for (const Unit& unit : plan.units)
        roots.insert(unit.root);
    std::map<std::pair<bool, std::string>, Suspects> byOperator;
    forEachNode(draft.model.graph, [&](const Node& node, const Graph&) {
        if (roots.contains(node.id))
            byOperator[{!hasTrait(node, op::Weighted), node.op}].push_back(node.id);
    });
    std::vector<Suspects> groups;
    for (auto& [op, suspects] : byOperator)
        groups.push_back(std::move(suspects));
    return groups;
}

} // namespace

Message causeOfOwnFailure()
{
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const SessionError& error) {
        return Message::tr("ONNX Runtime failed on a graph that QuantLens made: %1").arg(error.complaint());
    } catch (const std::exception&) {
        const Error error = currentError();
        if (error.kind() != ErrorKind::Internal)
            throw;
        return error.cause();
    }
}

void testRun(const Model& written, const Draft& draft)
{
    // Repacking int8 weights, or turning them back into floats, would take a large model past its own size.
    const bool small = isWorthRepacking(written);
    const Session session(written, draft.runtime, {.prepackWeights = small, .foldConstants = small, .useArena = false});
    if (draft.example)
        session.run(*draft.example);
}

std::map<NodeId, Reason> findRefusedUnits(const Draft& draft, const std::function<Model(const PlanRevisions&)>& write)
{
    std::vector<Suspects> waiting = suspectsOf(draft);
    PlanRevisions cleared = draft.revisions;
    for (const Suspects& suspects : waiting) {
        for (const NodeId root : suspects)
            cleared.keepFloat.emplace(root, Reason());
    }
    testRun(write(cleared), draft);

    // Each trial writes and loads the whole model. Past these, a group that fails stays in float as a whole.
    int splitsLeft = 24;
    std::map<NodeId, Reason> refused;
    std::ranges::reverse(waiting);
    while (!waiting.empty()) {
        const Suspects suspects = std::move(waiting.back());
        waiting.pop_back();
        PlanRevisions tried = cleared;
        for (const NodeId root : suspects)
            tried.keepFloat.erase(root);
        try {
            testRun(write(tried), draft);
            cleared = std::move(tried);
        } catch (const SessionError& error) {
            if (suspects.size() > 1 && splitsLeft-- > 0) {
                const auto middle = suspects.begin() + std::ssize(suspects) / 2;
                waiting.emplace_back(middle, suspects.end());
                waiting.emplace_back(suspects.begin(), middle);
                continue;
            }
            for (const NodeId root : suspects) {
                refused[root] = {
                    "runtime_refused",
                    Message::tr("ONNX Runtime does not run its quantized form: %1").arg(error.complaint())};
            }
        }
    }
    return refused;
}

} // namespace ql
