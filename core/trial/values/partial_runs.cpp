#include "core/trial/values/partial_runs.h"

#include "core/analysis/layer_probes.h"
#include "core/analysis/node_outcomes.h"
#include "core/model/graph_edit.h"

#include <ranges>

namespace ql {

ValueLookup fedValues(const Model& model, const Feed& feed)
{
    ValueLookup values(feed.inputs.begin(), feed.inputs.end());
    values.insert(model.graph.inputDefaults.begin(), model.graph.inputDefaults.end());
    return values;
}

std::unordered_map<std::string, std::int64_t> estimateValueBytes(const Model& model, const Feed& feed,
                                                                 const Progress& progress)
{
    const Model shaped = withShapesOf(model, feed.inputs, progress);
    std::unordered_map<std::string, std::int64_t> bytes;
    for (const auto& [name, value] : feed.inputs)
        bytes[name] = value.byteSize();
    for (const Node& node : shaped.graph.nodes) {
        std::int64_t largestInput = 0;
        for (const std::string& input : valuesReadBy(node))
            largestInput = std::max(largestInput, valueIn(bytes, input));
        for (const std::string& output : node.outputs) {
            const ValueType type = shaped.graph.typeOf(output);
            const std::optional<Shape> shape = type.staticShape();
            // Beyond the budget one size is as good as another, and sums cannot overflow.
            bytes[output] = shape ? std::min(elementCount(*shape), heldValueBytes) * bitsPerElement(type.element) / 8
                                  : largestInput;
        }
    }
    return bytes;
}

Model partBetween(const Model& model, const ValueLookup& known, const std::vector<std::string>& wanted)
{
    const auto names = std::views::keys(known);
    Model part = extractPart(model, {names.begin(), names.end()}, wanted);
    for (const std::string& input : part.graph.inputs) {
        if (const Tensor* given = findIn(known, input))
            part.graph.types[input].element = given->type();
    }
    return part;
}

ValueLookup runPart(const Model& part, const ValueLookup& known, std::vector<std::string> probes,
                    RuntimeOptions runtime, const Progress& progress)
{
    runtime.job = progress;
    const Session session(part, runtime,
                          {.optimization = SessionOptions::Optimization::None,
                           .probes = std::move(probes),
                           .prepackWeights = false,
                           .useArena = false});
    progress.report(0.2);
    ValueLookup values = valuesOfRun(session, {known.begin(), known.end()});
    std::erase_if(values, [&](const auto& entry) { return entry.second.isNull() || known.contains(entry.first); });
    return values;
}

} // namespace ql
