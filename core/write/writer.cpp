#include "core/write/writer.h"

#include "core/backend/backend.h"
#include "core/ops/operator_table.h"
#include "core/ops/operators.h"
#include "core/plan/whole_graph.h"
#include "core/write/activation_bounds.h"
#include "core/write/block_forms.h"
#include "core/write/dynamic_forms.h"
#include "core/write/float_guards.h"
#include "core/write/half_interface.h"
#include "core/write/plan_lookup.h"
#include "core/write/separate_constants.h"
#include "core/write/spatial_means.h"

namespace ql {
namespace {

/// Writes one graph, node by node.
class QuantizedGraphWriter {
public:
    QuantizedGraphWriter(const Graph& source, const PlanLookup& orders, const Backend& backend, ModelDraft& draft,
                         const QuantizedGraphWriter* outer)
        : m_lookup(orders)
        , m_backend(backend)
        , m_draft(draft)
        , m_outer(outer)
        , m_index(source, outer ? &outer->m_index : nullptr)
        , m_emitter(draft)
        , m_graph(source)
    {
    }

    Graph write(const Progress& progress)
    {
        for (const Node& node : m_index.graph().nodes) {
            progress.throwIfCancelled();
            if (!m_dropped.contains(node.id))
                writeNode(node, progress);
        }
        m_graph.nodes = m_emitter.takeNodes();
        if (m_backend.quantizesEnclosedNodes || !m_lookup.integerNodes().empty())
            guardFloatNodes(m_graph, m_lookup.integerNodes(), m_backend, m_draft);
        progress.throwIfCancelled();
        return std::move(m_graph);
    }

private:
    /// The value whose scale and zero point an output of a node gets.
    using QuantizedOutputs = std::map<size_t, std::string>;

    void writeNode(const Node& source, const Progress& progress)
    {
        m_emitter.serve(source);
        Node node = source;
        if (m_backend.quantizesEnclosedNodes && isFloatBeforeIntegerConv(source))
            spellMeanAsPool(node, m_index);
        for (size_t at = 0; at < node.inputs.size(); ++at) {
            std::string& input = node.inputs[at];
            input = m_lookup.readsQuantized(source, input) ? kernelInput(source, input, at) : floatInput(source, input);
        }
        for (const auto& [attribute, body] : source.subgraphs())
            node.attributes[attribute] = std::make_shared<const Graph>(
                QuantizedGraphWriter(*body, m_lookup, m_backend, m_draft, this).write(progress));

        QuantizedOutputs quantized;
        for (size_t output = 0; output < node.outputs.size(); ++output) {
            if (m_lookup.writesQuantized(source, node.outputs[output]))
                quantized.emplace(output, node.outputs[output]);
        }
        if (quantized.empty() && m_backend.dropsActivations)
            takeOverActivation(node, quantized);

        const std::vector<std::string> values = node.outputs;
        for (const auto& [output, encodedAs] : quantized) {
            if (m_index.isOutput(values[output]))
                node.outputs[output] = sameTypeAs(values[output], m_emitter.nameAfter(values[output], "_float"));
        }
        const std::vector<std::string> written = node.outputs;
        writeWithWeights(source, std::move(node));
        for (const auto& [output, encodedAs] : quantized)
            roundOutput(source, written[output], values[output], encodedAs);
    }

    bool isFloatBeforeIntegerConv(const Node& node) const
    {
        const Node* next = m_index.soleReader(node.output(0));
        return hasTrait(next, op::Convolves) && m_lookup.integerNodes().contains(next->id)
            && !m_lookup.integerNodes().contains(node.id);
    }

    /// `source` has computed `value` under the name `written`.
    void roundOutput(const Node& source, const std::string& written, const std::string& value,
                     const std::string& encodedAs)
    {
        const IntegerEncoding planned = m_lookup.encodingOf(encodedAs);
        const IntegerEncoding own = m_lookup.encodingAt(source, encodedAs);
        const std::string input = own.type == planned.type ? written : roundTrip(written, own).real;
        m_rounded[{value, planned.type}] = m_kernelOutputs[value] =
            roundTrip(input, planned, written == value ? "" : value);
    }

    /// A kernel that ends in Relu or Clip is fused only where QuantizeLinear follows its working node. So the
    /// activation is left out where saturation does its work. Elsewhere its input is rounded as its output will
    /// be, which changes no result.
    void takeOverActivation(Node& node, QuantizedOutputs& quantized)
    {
        const Node* next = node.outputs.size() == 1 ? m_index.soleReader(node.output(0)) : nullptr;
        if (!next || m_lookup.unitOf(*next) != m_lookup.unitOf(node)
            || !m_lookup.writesQuantized(*next, next->output(0)))
            return;
        const std::optional<Range> bounds = activationBounds(*next, m_index);
        if (!bounds)
            return;
        const std::string& value = next->output(0);
        quantized.emplace(0, value);
        const IntegerEncoding encoding = m_lookup.encodingAt(node, value);
        if (saturationEnforces(*bounds, encoding.affine, encoding.type)) {
            node.outputs[0] = value;
            node.origins.insert(node.origins.end(), next->origins.begin(), next->origins.end());
            m_dropped.insert(next->id);
        }
    }

    void writeWithWeights(const Node& source, Node node)
    {
        const std::span<const PlannedWeight> weights = m_lookup.weightsOf(source);
        const Unit* unit = m_lookup.unitOf(source);
        const bool dynamic = unit && unit->precision == Precision::Dynamic && unit->root == source.id;
        const bool calibrated = m_lookup.integerNodes().contains(source.id);
        for (const PlannedWeight& weight : weights) {
            if (weight.plan->biasInput)
                writeBias(source, weight, node, *weight.plan->biasInput);
        }
        if (const PlannedWeight* weight = m_lookup.weightBiasedBy(source)) {
            writeBias(*m_index.node(weight->plan->node), *weight, node, m_index.constant(source.input(1)) ? 1 : 0);
            if (calibrated && wouldBecomeFloatGemm(*m_index.node(weight->plan->node)))
                node.op = "Sum";
        }

        if (!weights.empty() && weights.front().quantized->blocks) {
            writeWithBlocks(source, std::move(node), weights.front());
            return;
        }
        if (weights.size() == 1 && !calibrated && m_backend.movesIntegerConstants
            && canGatherFirst(node, weights.front())) {
            writeGatherFirst(m_emitter, std::move(node), weights.front());
            return;
        }
        if (dynamic && m_backend.dynamicForm == DynamicForm::IntegerOperators
            && writeDynamicKernel(m_emitter, node, weights))
            return;
        if (dynamic)
            roundInputsAtRunTime(source, node);

        const bool castAndMul = !calibrated && !dynamic && m_backend.weightsOnlyForm == WeightsOnlyForm::CastMul;
        for (const PlannedWeight& weight : weights)
            node.inputs[weight.plan->input] = (castAndMul ? writeCastAndMul : writeDequantizeLinear)(m_emitter, weight);
        m_emitter.append(std::move(node));
    }

    void writeWithBlocks(const Node& source, Node node, const PlannedWeight& weight)
    {
        const BlockTarget target{.backend = m_backend, .isInBody = m_outer != nullptr};
        if (hasTrait(source, op::LooksUp)) {
            writeBlockTable(m_emitter, std::move(node), weight, m_lookup.productTiedTo(weight), target);
            return;
        }
        const Tensor* bias = m_index.constant(source.input(2));
        const Shape columns{weight.quantized->values.shape()[weight.quantized->axis.value()]};
        const bool hasColumnBias = source.input(2).empty() || (bias && bias->shape() == columns);
        writeBlockProduct(m_emitter, std::move(node), weight, hasColumnBias, target);
    }

    /// ONNX Runtime makes a Gemm between two Reshapes of a MatMul and its Add. From opset 23 on it does not carry Q/DQ
    /// across those, so the Gemm would run in float. It leaves a MatMul before a Sum alone.
    bool wouldBecomeFloatGemm(const Node& product) const
    {
        constexpr int firstOpsetOfUnknownReshape = 23;
        const std::optional<Shape> input = knownShape(m_index, product.input(0));
        return m_backend.quantizesEnclosedNodes && m_draft.model.opset() >= firstOpsetOfUnknownReshape
            && (!input || input->size() != 2);
    }

    void roundInputsAtRunTime(const Node& source, Node& node)
    {
        const size_t operands = hasTrait(source, op::MatrixProduct) ? 2 : 1;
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
        if (weight.plan->biasForm == BiasForm::Int32 && m_lookup.readsQuantized(kernel, data))
            name = writeInt32Bias(m_emitter, kernel, *weight.quantized, m_lookup.encodingAt(kernel, data).affine.scale,
                                  bias, recalled);
        if (name.empty() && !weight.quantized->bias.isNull())
            name = m_emitter.constant(bias, recalled, "_r");
        if (!name.empty()) {
            holder.inputs.resize(std::max(holder.inputs.size(), input + 1));
            holder.inputs[input] = name;
        }
    }

    /// What a float node reads for `value`: itself, unless an integer kernel made it.
    std::string floatInput(const Node& reader, const std::string& value) const
    {
        for (const QuantizedGraphWriter* writer = this; writer; writer = writer->m_outer) {
            // The integers have the same shape, and spare the runtime a DequantizeLinear.
            if (const auto found = writer->m_kernelOutputs.find(value); found != writer->m_kernelOutputs.end())
                return hasTrait(reader, op::ReadsShape) ? found->second.integers : found->second.real;
        }
        return value;
    }

    /// What an integer kernel reads for `value`. The runtime fuses only with Q/DQ of the kernel's own graph.
    const std::string& kernelInput(const Node& reader, const std::string& value, size_t input)
    {
        const IntegerEncoding encoding = m_lookup.encodingAt(reader, value, input);
        RoundedValue& rounded = m_rounded[{value, encoding.type}];
        if (rounded.real.empty())
            rounded = roundTrip(floatInput(reader, value), encoding);
        return rounded.real;
    }

    RoundedValue roundTrip(const std::string& input, IntegerEncoding encoding, const std::string& output = {})
    {
        RoundedValue rounded = m_emitter.roundTrip(input, encoding, output);
        sameTypeAs(input, rounded.real);
        return rounded;
    }

    std::string sameTypeAs(const std::string& value, std::string name)
    {
        const auto known = m_graph.types.find(value);
        m_graph.types.emplace(name, known == m_graph.types.end() ? m_index.typeOf(value) : known->second);
        return name;
    }

    const PlanLookup& m_lookup;
    const Backend& m_backend;
    ModelDraft& m_draft;
    const QuantizedGraphWriter* m_outer;
    GraphIndex m_index;
    NodeEmitter m_emitter;
    Graph m_graph;
    /// The Q/DQ of this graph, and those among them that follow an integer kernel.
    std::map<std::pair<std::string, DataType>, RoundedValue> m_rounded;
    std::unordered_map<std::string, RoundedValue> m_kernelOutputs;
    std::unordered_set<NodeId> m_dropped;
};

} // namespace

Model writeQuantized(const Model& prepared, const Plan& plan, const Parameters& parameters, const Backend& backend,
                     const Progress& progress)
{
    const PlanLookup orders(plan, parameters);
    ModelDraft draft(prepared);
    draft.sharesTransposes = backend.movesIntegerConstants;
    progress.throwIfCancelled();
    draft.model.graph = QuantizedGraphWriter(prepared.graph, orders, backend, draft, nullptr).write(progress);
    draft.constants.moveInto(draft.model.graph);
    if (quantizesWholeGraph(backend)) {
        separateConstants(draft);
        quantizeAtHalfInterface(draft);
    }
    for (const auto& [integers, weight] : draft.floatWeights) {
        if (const auto notes = prepared.graph.tensorNotes.find(weight); notes != prepared.graph.tensorNotes.end())
            draft.model.graph.tensorNotes.emplace(integers, notes->second);
    }
    progress.throwIfCancelled();
    removeUnused(draft.model.graph);
    progress.throwIfCancelled();
    return std::move(draft.model);
}

} // namespace ql
