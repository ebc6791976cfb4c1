#include "core/write/writer.h"

#include "core/backend/backend.h"
#include "core/write/activation_bounds.h"
#include "core/write/dynamic_forms.h"
#include "core/write/float_guards.h"

#include <algorithm>

namespace ql {
namespace {

bool hasCalibratedRanges(Precision precision)
{
    return precision == Precision::Int8 || precision == Precision::Int16;
}

/// The plan and its numbers, by node.
struct WriteOrders {
    WriteOrders(const Plan& plan, const Parameters& parameters, const Backend& backend)
        : plan(plan)
        , parameters(parameters)
        , backend(backend)
    {
        for (const Unit& unit : plan.units) {
            for (const NodeId node : unit.nodes) {
                units.emplace(node, &unit);
                if (hasCalibratedRanges(unit.precision))
                    integerNodes.insert(node);
            }
        }
        for (const WeightPlan& weight : plan.weights) {
            const PlannedWeight planned{&weight, &parameters.weights.at({weight.node, weight.input})};
            weights[weight.node].push_back(planned);
            if (weight.biasAdd != noNode)
                biasAdds.emplace(weight.biasAdd, planned);
        }
    }

    const Unit* unitOf(const Node& node) const
    {
        const auto found = units.find(node.id);
        return found == units.end() ? nullptr : found->second;
    }

    std::span<const PlannedWeight> weightsOf(const Node& node) const
    {
        const auto found = weights.find(node.id);
        return found == weights.end() ? std::span<const PlannedWeight>() : found->second;
    }

    /// Whether `node` reads `value` as integers.
    bool readsQuantized(const Node& node, const std::string& value) const
    {
        return integerNodes.contains(node.id) && lists(unitOf(node)->inputs, value);
    }

    /// Whether `node` ends an integer kernel in `value`, which then never exists in float.
    bool writesQuantized(const Node& node, const std::string& value) const
    {
        return integerNodes.contains(node.id) && unitOf(node)->quantizesOutputs && lists(unitOf(node)->outputs, value);
    }

    bool lists(const std::vector<std::string>& values, const std::string& value) const
    {
        return plan.activations.contains(value) && std::ranges::find(values, value) != values.end();
    }

    const Plan& plan;
    const Parameters& parameters;
    const Backend& backend;
    std::unordered_map<NodeId, const Unit*> units;
    std::unordered_set<NodeId> integerNodes;
    std::unordered_map<NodeId, std::vector<PlannedWeight>> weights;
    /// For each Add that holds a bias, the weight of its MatMul.
    std::unordered_map<NodeId, PlannedWeight> biasAdds;
};

/// Writes one graph, node by node.
class QuantizedGraphWriter {
public:
    QuantizedGraphWriter(const Graph& source, const WriteOrders& orders, ModelDraft& draft,
                         const QuantizedGraphWriter* outer)
        : m_orders(orders)
        , m_draft(draft)
        , m_outer(outer)
        , m_index(source, outer ? &outer->m_index : nullptr)
        , m_emitter(draft)
        , m_graph(source)
    {
    }

    Graph write()
    {
        for (const Node& node : m_index.graph().nodes) {
            if (!m_dropped.contains(node.id))
                writeNode(node);
        }
        m_graph.nodes = m_emitter.takeNodes();
        if (m_orders.backend.quantizesEnclosedNodes)
            guardFloatNodes(m_graph, m_orders.integerNodes, m_draft);
        return std::move(m_graph);
    }

private:
    /// The value whose scale and zero point an output of a node gets.
    using QuantizedOutputs = std::map<size_t, std::string>;

    void writeNode(const Node& source)
    {
        m_emitter.serve(source);
        Node node = source;
        for (std::string& input : node.inputs)
            input = m_orders.readsQuantized(source, input) ? roundedName(input) : readableName(input);
        for (const auto& [attribute, body] : source.subgraphs())
            node.attributes[attribute] =
                std::make_shared<const Graph>(QuantizedGraphWriter(*body, m_orders, m_draft, this).write());

        QuantizedOutputs quantized;
        for (size_t output = 0; output < node.outputs.size(); ++output) {
            if (m_orders.writesQuantized(source, node.outputs[output]))
                quantized.emplace(output, node.outputs[output]);
        }
        if (quantized.empty() && m_orders.backend.dropsActivations)
            takeOverActivation(node, quantized);

        const std::vector<std::string> values = node.outputs;
        for (const auto& [output, encodedAs] : quantized) {
            if (m_index.isOutput(values[output]))
                node.outputs[output] = sameTypeAs(values[output], m_emitter.nameAfter(values[output], "_float"));
        }
        const std::vector<std::string> written = node.outputs;
        writeWithWeights(source, std::move(node));
        for (const auto& [output, encodedAs] : quantized) {
            const std::string& value = values[output];
            const std::string rounded = roundTrip(written[output], encodedAs, written[output] == value ? "" : value);
            m_rounded[value] = rounded;
            m_onlyRounded.insert(value);
        }
    }

    /// A kernel that ends in Relu or Clip is fused only where QuantizeLinear follows its working node. So the
    /// activation is left out where saturation does its work. Elsewhere its input is rounded as its output will
    /// be, which changes no result.
    void takeOverActivation(Node& node, QuantizedOutputs& quantized)
    {
        const Node* next = node.outputs.size() == 1 ? m_index.soleReader(node.output(0)) : nullptr;
        if (!next || m_orders.unitOf(*next) != m_orders.unitOf(node)
            || !m_orders.writesQuantized(*next, next->output(0)))
            return;
        const std::optional<Range> bounds = clampBoundsOf(*next, m_index);
        if (!bounds)
            return;
        const std::string& value = next->output(0);
        quantized.emplace(0, value);
        if (saturationEnforces(*bounds, m_orders.parameters.activations.at(value),
                               m_orders.plan.activations.at(value).spec.type)) {
            node.outputs[0] = value;
            node.origins.insert(node.origins.end(), next->origins.begin(), next->origins.end());
            m_dropped.insert(next->id);
        }
    }

    void writeWithWeights(const Node& source, Node node)
    {
        const std::span<const PlannedWeight> weights = m_orders.weightsOf(source);
        const Unit* unit = m_orders.unitOf(source);
        const bool dynamic = unit && unit->precision == Precision::Dynamic && unit->root == source.id;
        const bool calibrated = m_orders.integerNodes.contains(source.id);
        for (const PlannedWeight& weight : weights) {
            if (weight.plan->biasInput)
                writeBias(source, weight, node, *weight.plan->biasInput);
        }
        if (const auto product = m_orders.biasAdds.find(source.id); product != m_orders.biasAdds.end()) {
            writeBias(*m_index.node(product->second.plan->node), product->second, node,
                      m_index.constant(source.input(1)) ? 1 : 0);
        }

        if (weights.size() == 1 && canGatherFirst(node, weights.front())) {
            writeGatherFirst(m_emitter, std::move(node), weights.front());
            return;
        }
        if (dynamic && m_orders.backend.dynamicForm == DynamicForm::IntegerOperators
            && writeDynamicKernel(m_emitter, node, weights))
            return;
        if (dynamic)
            roundInputsAtRunTime(source, node);

        const bool castAndMul = !calibrated && !dynamic && m_orders.backend.weightsOnlyForm == WeightsOnlyForm::CastMul;
        for (const PlannedWeight& weight : weights)
            node.inputs[weight.plan->input] = (castAndMul ? writeCastAndMul : writeDequantizeLinear)(m_emitter, weight);
        m_emitter.append(std::move(node));
    }

    void roundInputsAtRunTime(const Node& source, Node& node)
    {
        const size_t operands = source.is("MatMul") || source.is("Gemm") ? 2 : 1;
        for (size_t input = 0; input < operands; ++input) {
            if (m_index.isConstant(source.input(input)))
                continue;
            const auto [integers, scale, zeroPoint] = m_emitter.quantizeAtRunTime(node.inputs[input]);
            node.inputs[input] =
                m_emitter.once("DequantizeLinear", {integers, scale, zeroPoint}, node.inputs[input], "_dq");
        }
    }

    /// `holder` has the bias at `input`: it is the `kernel` itself, or the Add after a MatMul.
    void writeBias(const Node& kernel, const PlannedWeight& weight, Node& holder, size_t input)
    {
        const std::string given = holder.input(input);
        const Tensor* original = m_index.constant(given);
        Tensor bias = weight.quantized->bias;
        if (bias.isNull() && !original)
            return;
        if (bias.isNull())
            bias = *original;
        else if (original && original->size() == bias.size())
            bias = bias.reshaped(original->shape());

        const std::string recalled = given.empty() ? weight.plan->tensor + "_bias" : given;
        const std::string& data = kernel.input(0);
        std::string name;
        if (weight.plan->biasForm == BiasForm::Int32 && m_orders.readsQuantized(kernel, data))
            name = writeInt32Bias(m_emitter, kernel, *weight.quantized, m_orders.parameters.activations.at(data).scale,
                                  bias, recalled);
        if (name.empty() && !weight.quantized->bias.isNull())
            name = m_emitter.constant(bias, recalled, "_r");
        if (!name.empty()) {
            holder.inputs.resize(std::max(holder.inputs.size(), input + 1));
            holder.inputs[input] = name;
        }
    }

    /// What a float node reads for `value`: itself, unless an integer kernel made it.
    const std::string& readableName(const std::string& value) const
    {
        for (const QuantizedGraphWriter* writer = this; writer; writer = writer->m_outer) {
            if (writer->m_onlyRounded.contains(value))
                return writer->m_rounded.at(value);
        }
        return value;
    }

    /// What an integer kernel reads for `value`. The runtime fuses only with Q/DQ of the kernel's own graph.
    const std::string& roundedName(const std::string& value)
    {
        if (!m_rounded.contains(value))
            m_rounded.emplace(value, roundTrip(readableName(value), value, {}));
        return m_rounded.at(value);
    }

    std::string roundTrip(const std::string& input, const std::string& encodedAs, const std::string& output)
    {
        return sameTypeAs(encodedAs, m_emitter.roundTrip(input, m_orders.parameters.activations.at(encodedAs),
                                                         m_orders.plan.activations.at(encodedAs).spec.type, output));
    }

    std::string sameTypeAs(const std::string& value, std::string name)
    {
        m_graph.types.emplace(name, m_index.typeOf(value));
        return name;
    }

    const WriteOrders& m_orders;
    ModelDraft& m_draft;
    const QuantizedGraphWriter* m_outer;
    GraphIndex m_index;
    NodeEmitter m_emitter;
    Graph m_graph;
    /// Each value's name after Q/DQ in this graph.
    std::unordered_map<std::string, std::string> m_rounded;
    std::unordered_set<std::string> m_onlyRounded;
    std::unordered_set<NodeId> m_dropped;
};

} // namespace

Model writeQuantized(const Model& prepared, const Plan& plan, const Parameters& parameters, const Backend& backend)
{
    const WriteOrders orders(plan, parameters, backend);
    ModelDraft draft(prepared);
    draft.model.graph = QuantizedGraphWriter(prepared.graph, orders, draft, nullptr).write();
    draft.constants.moveInto(draft.model.graph);
    removeUnused(draft.model.graph);
    return std::move(draft.model);
}

} // namespace ql
