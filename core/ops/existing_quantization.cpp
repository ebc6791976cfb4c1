#include "core/ops/existing_quantization.h"

#include "core/ops/block_weight.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

bool isStoredNarrow(const std::string& value, const GraphIndex& index)
{
    const std::vector<const Tensor*> sources = constantSources(value, index);
    const auto largest = std::ranges::max_element(sources, {}, &Tensor::size);
    return largest != sources.end() && (*largest)->type() != DataType::Bool && bitsPerElement((*largest)->type()) > 0
        && bitsPerElement((*largest)->type()) <= 8;
}

bool isDequantized(const std::string& value, const GraphIndex& index)
{
    return hasTrait(index.producer(value), op::Dequantizes);
}

/// An embedding table of bytes whose rows are cast to float and scaled.
bool isNarrowEmbedding(const Node& node, const GraphIndex& index)
{
    if (!hasTrait(node, op::LooksUp) || !isStoredNarrow(node.input(0), index))
        return false;
    const Node* cast = index.soleReader(node.output(0));
    const Node* scaling = hasTrait(cast, op::Casts) ? index.soleReader(cast->output(0)) : nullptr;
    return isFloating(index.typeOf(node.output(0)).element) || blockWeightOf(node, index)
        || (hasTrait(scaling, op::Scales) && isFloating(index.typeOf(cast->output(0)).element));
}

/// Returns whether the layer has integer weights.
bool examineFloatLayer(const Node& node, const GraphIndex& index, ExistingQuantization& found)
{
    const size_t weight = index.isConstant(node.input(1)) ? 1 : 0;
    if (!index.isConstant(node.input(weight)))
        return false;
    const bool narrow = isStoredNarrow(node.input(weight), index) || isDequantized(node.input(weight), index);
    ++(narrow ? found.integerLayers : found.floatLayers);
    if (narrow && !isDequantized(node.input(1 - weight), index))
        found.weightsOnly = true;
    return narrow;
}

/// Returns whether the node is a sign of quantization.
bool examineNode(const Node& node, const GraphIndex& index, ExistingQuantization& found)
{
    if (hasTrait(node, op::Weighted))
        return examineFloatLayer(node, index, found);
    const std::optional<Precision> precision = builtInPrecision(node);
    if (precision && operatorOf(node).family == OperatorFamily::Layer)
        ++found.integerLayers;

    // A kernel that leaves its sums may as well be fed by a stored scale.
    if ((precision == Precision::Dynamic && !hasTrait(node, op::LeavesSums))
        || hasTrait(node, op::QuantizesDynamically))
        return found.dynamic = true;
    if (precision == Precision::Int8)
        return found.qOperator = true;
    if (precision == Precision::WeightsOnly || isNarrowEmbedding(node, index))
        return found.weightsOnly = true;
    const auto dequantizes = [](const Node* reader) { return hasTrait(reader, op::Dequantizes); };
    found.qdq |= hasTrait(node, op::Quantizes) && std::ranges::any_of(index.readers(node.output(0)), dequantizes);
    return hasTrait(node, op::Converts | op::LeavesSums);
}

void examineGraph(const GraphIndex& index, ExistingQuantization& found)
{
    for (const Node& node : index.graph().nodes) {
        if (examineNode(node, index, found))
            found.nodes.push_back(node.id);
        for (const auto& [attribute, body] : node.subgraphs())
            examineGraph(GraphIndex(*body, &index), found);
    }
}

/// Much quicker than following every weight, and planning asks again and again.
bool mayBeQuantized(const Model& model)
{
    bool possible = !model.functions.empty();
    forEachTensor(model, [&](const Tensor& tensor) { possible |= bitsPerElement(tensor.type()) <= 8; });
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        possible |= hasTrait(node, op::AnyConversion | op::IntegerKernel | op::UnpacksWeights);
    });
    return possible;
}

Message quantizedFormName(const ExistingQuantization& found)
{
    if (found.qOperator)
        return Message::tr("QOperator form");
    if (found.dynamic)
        return Message::tr("dynamic");
    return found.weightsOnly && !found.qdq ? Message::tr("weights only") : Message::tr("QDQ form");
}

} // namespace

Message ExistingQuantization::description() const
{
    if (!any())
        return {};
    if (!isPartial())
        return Message::tr("This model is already quantized (%1).").arg(quantizedFormName(*this));
    return Message::tr("This model is already partly quantized (%1; integer weights in %2 of %3 layers).")
        .arg(quantizedFormName(*this))
        .arg(integerLayers)
        .arg(integerLayers + floatLayers);
}

ExistingQuantization existingQuantization(const Model& model)
{
    ExistingQuantization found;
    if (!mayBeQuantized(model))
        return found;
    examineGraph(GraphIndex(model.graph), found);
    for (const Function& function : model.functions)
        examineGraph(GraphIndex(function.body), found);
    return found;
}

bool isAlreadyQuantized(const Model& model)
{
    return existingQuantization(model).any();
}

Error alreadyQuantizedError(const ExistingQuantization& found, const QString& path)
{
    return {ErrorKind::AlreadyQuantized, path, found.description(),
            Message::tr("Quantize the float model that it was made from, or compare the two.")};
}

} // namespace ql
