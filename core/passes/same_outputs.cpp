#include "core/passes/same_outputs.h"

#include "core/base/error.h"
#include "core/model/graph_index.h"
#include "core/ops/existing_quantization.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

// Root-mean-square error over that of the output. A wrong rewrite gives about 1, and rounding in float32 about 1e-6.
constexpr double floatTolerance = 1e-3;
constexpr double halfFloatTolerance = 5e-2;
/// Below this, an output is rounding noise around zero.
constexpr double negligibleOutput = 1e-3;
/// Rounding may tip a near tie in an ArgMax or a threshold.
constexpr double tolerableIntegerChanges = 0.02;

/// Rounding may swap near ties there, and with them whole rows of the outputs.
bool ranksValues(const Node& node)
{
    bool found = node.isAnyOf({"TopK", "NonMaxSuppression"});
    for (const auto& [attribute, body] : node.subgraphs())
        found = found || std::ranges::any_of(body->nodes, ranksValues);
    return found;
}

/// What such nodes give, and all that is computed from it.
std::unordered_set<std::string> rankedValues(const Graph& graph)
{
    const GraphIndex index(graph);
    std::vector<const Node*> pending;
    for (const Node& node : graph.nodes) {
        if (ranksValues(node))
            pending.push_back(&node);
    }
    std::unordered_set<std::string> ranked;
    for (size_t next = 0; next < pending.size(); ++next) {
        for (const std::string& name : pending[next]->outputs) {
            if (!name.empty() && ranked.insert(name).second)
                std::ranges::copy(index.readers(name), std::back_inserter(pending));
        }
    }
    return ranked;
}

double roundingErrorOf(const Model& model)
{
    // Rounding can also tip a value onto the next step of a quantization that the model has already.
    const ExistingQuantization quantization = existingQuantization(model);
    return usesHalfFloats(model) || quantization.dynamic || quantization.qdq ? halfFloatTolerance : floatTolerance;
}

} // namespace

RoundingTolerances::RoundingTolerances(const Model& model)
    : m_error(roundingErrorOf(model))
    , m_ranked(rankedValues(model.graph))
{
}

bool agreeWithin(const Tensor& expected, const Tensor& actual, const RoundingTolerance& tolerance)
{
    if (expected.type() != actual.type() || expected.shape() != actual.shape())
        return false;
    if (bitsPerElement(expected.type()) == 0)
        return std::ranges::equal(expected.strings(), actual.strings());
    std::vector<float> left = expected.toFloats();
    std::vector<float> right = actual.toFloats();
    if (tolerance.inAnyOrder) {
        const auto before = [](float one, float other) {
            return !std::isnan(one) && (std::isnan(other) || one < other);
        };
        std::ranges::sort(left, before);
        std::ranges::sort(right, before);
    }
    const auto count = static_cast<double>(left.size());
    double signal = count * negligibleOutput * negligibleOutput;
    double noise = 0;
    double changes = 0;
    for (size_t i = 0; i < left.size(); ++i) {
        // What overflowed in the original may be finite once it is widened.
        if (!std::isfinite(left[i]))
            continue;
        signal += std::pow(left[i], 2);
        noise += std::pow(static_cast<double>(left[i]) - right[i], 2);
        changes += left[i] != right[i] ? 1 : 0;
    }
    return isFloating(expected.type()) ? noise <= signal * tolerance.error * tolerance.error
                                       : changes <= count * tolerableIntegerChanges;
}

bool drawsRandomNumbers(const Model& model)
{
    bool draws = false;
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) {
        draws =
            draws || std::ranges::any_of(index.graph().nodes, [&](const Node& node) { return isRandom(node, index); });
    });
    return draws;
}

Session plainSession(const Model& model, const RuntimeOptions& runtime, const std::vector<std::string>& probes)
{
    try {
        return {model,
                runtime,
                {.optimization = SessionOptions::Optimization::None,
                 .probes = probes,
                 .prepackWeights = false,
                 .useArena = false}};
    } catch (const SessionError&) {
        // Some models run only because the runtime removes a node that it has no kernel for.
        return {model, runtime, {.probes = probes}};
    }
}

bool requireSameOutputs(const Model& original, const Model& rewritten, const NamedTensors& inputs,
                        const RuntimeOptions& runtime, const Progress& progress)
{
    const auto outputsOf = [&](const Model& model, double done) {
        progress.report(done);
        std::vector<Tensor> outputs = plainSession(model, runtime).run(inputs, original.graph.outputs);
        releasePages(model);
        return outputs;
    };
    const std::vector<Tensor> expected = outputsOf(original, 0);
    const std::vector<Tensor> actual = outputsOf(rewritten, 0.5);
    if (drawsRandomNumbers(rewritten))
        return false;

    const RoundingTolerances tolerances(original);
    for (size_t output = 0; output < expected.size(); ++output) {
        if (!agreeWithin(expected[output], actual[output], tolerances.of(original.graph.outputs[output]))) {
            throw Error(ErrorKind::Internal, original.path,
                        Message::tr("A float rewrite changed the output “%1”.").arg(original.graph.outputs[output]),
                        Message::tr("Please report this, with the log."));
        }
    }
    return true;
}

} // namespace ql
