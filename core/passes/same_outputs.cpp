#include "core/base/error.h"
#include "core/model/operator_traits.h"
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

bool agreeWithin(const Tensor& expected, const Tensor& actual, double tolerance, bool inAnyOrder)
{
    if (expected.type() != actual.type() || expected.shape() != actual.shape())
        return false;
    if (bitsPerElement(expected.type()) == 0)
        return std::ranges::equal(expected.strings(), actual.strings());
    std::vector<float> left = expected.toFloats();
    std::vector<float> right = actual.toFloats();
    if (inAnyOrder) {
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
    return isFloating(expected.type()) ? noise <= signal * tolerance * tolerance
                                       : changes <= count * tolerableIntegerChanges;
}

/// Rounding may swap near ties there, and with them whole rows of the outputs.
bool ranksValues(const Model& model)
{
    bool found = false;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        found = found || node.is("TopK") || node.is("NonMaxSuppression");
    });
    return found;
}

bool drawsRandomNumbers(const Model& model)
{
    bool found = false;
    forEachNode(model.graph, [&](const Node& node, const Graph&) { found = found || isRandom(node); });
    return found;
}

} // namespace

void requireSameOutputs(const Model& original, const Model& rewritten, const std::vector<NamedTensors>& inputs,
                        const RuntimeOptions& runtime, const Progress& progress)
{
    // Such a model does not even agree with itself.
    if (inputs.empty() || drawsRandomNumbers(original))
        return;
    // The runtime's own rewrites would copy the weights, and could hide a fault of ours.
    const SessionOptions options{
        .optimization = SessionOptions::Optimization::None, .prepackWeights = false, .useArena = false};
    const auto runAll = [&](const Model& model, const Progress& part) {
        const Session session(model, runtime, options);
        std::vector<std::vector<Tensor>> outputs;
        for (const NamedTensors& fed : inputs) {
            part.report(static_cast<double>(outputs.size()) / static_cast<double>(inputs.size()));
            outputs.push_back(session.run(fed, original.graph.outputs));
        }
        forEachTensor(model, [](const Tensor& tensor) { tensor.storage()->releasePages(); });
        return outputs;
    };
    const auto expected = runAll(original, progress.part(0, 0.5));
    const auto actual = runAll(rewritten, progress.part(0.5, 1));

    const bool inAnyOrder = ranksValues(original);
    const double tolerance = usesHalfFloats(original) ? halfFloatTolerance : floatTolerance;
    for (size_t sample = 0; sample < inputs.size(); ++sample) {
        for (size_t output = 0; output < original.graph.outputs.size(); ++output) {
            if (agreeWithin(expected[sample][output], actual[sample][output], tolerance, inAnyOrder))
                continue;
            throw Error(
                ErrorKind::Internal, original.path,
                Message::tr("Preparing the model for quantization changed its output “%1”, so nothing was written.")
                    .arg(original.graph.outputs[output]),
                Message::tr("Export the model in float32 with opset 13 or later, and please report this."));
        }
    }
}

} // namespace ql
