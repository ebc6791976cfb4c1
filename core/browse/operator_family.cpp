#include "core/browse/operator_family.h"

#include <ranges>

namespace ql {
namespace {

std::unordered_map<std::string_view, OperatorFamily> familyTable()
{
    using enum OperatorFamily;
    const std::initializer_list<std::pair<OperatorFamily, std::string_view>> lists = {
        {Layer,
         "Conv ConvTranspose ConvInteger DeformConv FusedConv Gemm QGemm FusedGemm MatMul MatMulInteger MatMulNBits "
         "FusedMatMul DynamicQuantizeMatMul MatMulIntegerToFloat Einsum LSTM DynamicQuantizeLSTM GRU RNN Attention "
         "QAttention MultiHeadAttention GroupQueryAttention"},
        {Activation,
         "Relu Clip LeakyRelu PRelu Elu Selu Celu Gelu FastGelu QuickGelu BiasGelu Sigmoid HardSigmoid HardSwish Swish "
         "Mish Tanh Erf Softmax LogSoftmax Hardmax Softplus Softsign ThresholdedRelu"},
        {Normalization,
         "BatchNormalization LayerNormalization InstanceNormalization GroupNormalization RMSNormalization LRN "
         "LpNormalization MeanVarianceNormalization SkipLayerNormalization SimplifiedLayerNormalization"},
        {Pooling,
         "MaxPool AveragePool LpPool GlobalMaxPool GlobalAveragePool GlobalLpPool MaxRoiPool RoiAlign ArgMax ArgMin "
         "TopK CumSum NonMaxSuppression"},
        {Arithmetic,
         "Add Sub Mul Div Pow Sqrt Exp Log Neg Abs Reciprocal Sum Mean Min Max Mod Floor Ceil Round Sign Sin Cos Where "
         "Equal Less LessOrEqual Greater GreaterOrEqual And Or Xor Not IsNaN IsInf"},
        {Movement,
         "Reshape Flatten Squeeze Unsqueeze Transpose Concat Split Slice Gather GatherElements GatherND ScatterND "
         "ScatterElements Expand Tile Pad Resize Upsample DepthToSpace SpaceToDepth Shape Size Cast CastLike Identity "
         "Dropout Constant ConstantOfShape Range OneHot NonZero Compress Trilu"},
        {Quantization, "QuantizeLinear DequantizeLinear DynamicQuantizeLinear"},
        {Control, "If Loop Scan SequenceMap"},
    };
    std::unordered_map<std::string_view, OperatorFamily> table;
    for (const auto& [family, names] : lists) {
        for (const auto name : std::views::split(names, ' '))
            table.emplace(std::string_view(name.begin(), name.end()), family);
    }
    return table;
}

} // namespace

OperatorFamily familyOf(std::string_view op)
{
    static const auto table = familyTable();
    if (op.starts_with("Reduce"))
        return OperatorFamily::Pooling;
    if (constexpr std::string_view prefix = "QLinear"; op.starts_with(prefix))
        op.remove_prefix(prefix.size());
    const auto found = table.find(op);
    return found == table.end() ? OperatorFamily::Other : found->second;
}

Message familyName(OperatorFamily family)
{
    switch (family) {
    case OperatorFamily::Layer:
        return Message::tr("Layer");
    case OperatorFamily::Activation:
        return Message::tr("Activation", "family of operators");
    case OperatorFamily::Normalization:
        return Message::tr("Normalization");
    case OperatorFamily::Pooling:
        return Message::tr("Pooling, reduction");
    case OperatorFamily::Arithmetic:
        return Message::tr("Arithmetic");
    case OperatorFamily::Movement:
        return Message::tr("Shape, movement");
    case OperatorFamily::Quantization:
        return Message::tr("Quantization");
    case OperatorFamily::Control:
        return Message::tr("Control flow");
    case OperatorFamily::Other:
        break;
    }
    return Message::tr("Other", "family of operators");
}

} // namespace ql
