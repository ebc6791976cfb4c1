#include "core/analysis/model_pair.h"

#include "core/base/error.h"
#include "core/base/quoted_name.h"
#include "core/runtime/lent_matrices.h"

#include <algorithm>

namespace ql {
namespace {

QString listOfNames(const std::vector<std::string>& names)
{
    QStringList list;
    for (const std::string& name : names)
        list.append(toQString(name));
    return list.join(u", "_s);
}

} // namespace

SessionOptions ModelPair::withProbes(std::vector<std::string> probes) const
{
    SessionOptions options = session;
    options.probes = std::move(probes);
    return options;
}

const std::vector<std::string>& ModelPair::quantizedOutputs() const
{
    return std::ranges::is_permutation(original.graph.outputs, quantized.graph.outputs) ? original.graph.outputs
                                                                                        : quantized.graph.outputs;
}

const std::string& ModelPair::quantizedOutput(const std::string& floatOutput) const
{
    const std::vector<std::string>& outputs = original.graph.outputs;
    return quantizedOutputs().at(std::ranges::find(outputs, floatOutput) - outputs.begin());
}

Decoder ModelPair::quantizedDecoder(const Decoder& ofFloat) const
{
    return quantizedOutputs() == original.graph.outputs ? ofFloat : Decoder::of(quantized, true).value_or(ofFloat);
}

bool isLargeDecoder(const Model& model)
{
    return !isWorthRepacking(model) && Decoder::of(model);
}

Notices spareMemoryIfHuge(ModelPair& models, const Thresholds& thresholds, const RunResult& result)
{
    constexpr std::int64_t hugeBytes = 1'500'000'000;
    if (result.floatModel.sizeBytes < hugeBytes)
        return {};
    models.session.prepackWeights = false;
    if (result.mode == Mode::Weights && !thresholds.minSpeedup) {
        models.session.foldConstants = false;
        models.session.useArena = false;
        return {{"huge_model",
                 Message::tr("To save memory, the int8 weights were converted during each run and "
                             "not at load, so speed was not measured. Set a minimum speed-up to "
                             "have it measured."),
                 Severity::Information}};
    }
    return {{"huge_model",
             Message::tr("To save memory, both models ran without repacked weights, which may change "
                         "their speed, and single operators were not timed."),
             Severity::Information}};
}

void requireSameInterface(const Model& floatModel, const Model& other)
{
    const Graph& first = floatModel.graph;
    const Graph& second = other.graph;
    const auto refuse = [&](const Message& cause) {
        return Error(ErrorKind::InvalidModel, other.path, cause,
                     Message::tr("Compare a quantized model with the float model that it was made from."));
    };
    // Other tools freeze an input that has a default, or leave weights listed as inputs.
    const auto needingData = [](const Graph& graph) {
        std::vector<std::string> names = graph.inputs;
        std::erase_if(names, [&](const std::string& name) { return graph.inputDefaults.contains(name); });
        return names;
    };
    if (!std::ranges::is_permutation(needingData(first), needingData(second))) {
        throw refuse(Message::tr("Its inputs are %1, but the float model's are %2.")
                         .arg(listOfNames(second.inputs))
                         .arg(listOfNames(first.inputs)));
    }
    if (first.outputs.size() != second.outputs.size()) {
        throw refuse(Message::tr("Its outputs are %1, but the float model's are %2.")
                         .arg(listOfNames(second.outputs))
                         .arg(listOfNames(first.outputs)));
    }
    for (const std::string& input : needingData(first)) {
        const ValueType expected = first.typeOf(input);
        const ValueType actual = second.typeOf(input);
        const bool otherShape =
            expected.staticShape() && actual.staticShape() && expected.staticShape() != actual.staticShape();
        if (expected.element != actual.element || otherShape) {
            throw refuse(Message::tr("Its input %1 is %2, but the float model's is %3.")
                             .arg(quotedName(input))
                             .arg(actual.text())
                             .arg(expected.text()));
        }
    }
}

} // namespace ql
