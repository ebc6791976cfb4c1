#include "core/ops/operator_table.h"

#include <array>
#include <ranges>

namespace ql {
namespace {

struct OperatorRow {
    /// Separated by spaces. Those of ONNX Runtime's own domains begin with "ms:".
    std::string_view types;
    Operator facts;
};

std::vector<OperatorRow> floatOperators()
{
    using enum OperatorFamily;
    using namespace op;
    constexpr InputRoles all{.dataCount = noInput};
    constexpr InputRoles layer{.dataCount = 2, .weight = 1, .bias = 2};
    return {
        {"Conv", {Layer, Convolves, layer, {0, 1}}},
        {"ConvTranspose", {Layer, ConvolvesTransposed, layer, {1, 0}}},
        {"Gemm", {Layer, MultipliesMatrices, layer, {-1, -2}}},
        {"MatMul", {Layer, MultipliesBatches | ChannelsLast, {.dataCount = 2, .weight = 1}, {-1, -2}}},
        {"LSTM GRU RNN", {Layer, Recurs, {.dataCount = 3, .weight = 1}, {1, 2}}},
        {"Einsum", {Layer, Contracts, all}},
        {"Attention ms:MultiHeadAttention ms:GroupQueryAttention", {Layer, Attends}},
        {"ms:Attention", {Layer, Attends, {.weight = 1}, {1, 0}}},
        {"DeformConv", {Layer}},
        {"RotaryEmbedding ms:EmbedLayerNormalization ms:RotaryEmbedding", {Other, ReadsTables}},

        {"Relu", {Activation, Clamps | KeepsScale}},
        {"Clip", {Activation, Clamps | TakesFloor}},
        {"LeakyRelu", {Activation, KeepsScale}},
        {"PRelu", {Activation, KeepsScale, {.dataCount = 2}}},
        {"Sigmoid", {Activation, SquashesScores}},
        {"Softmax", {Activation, SharesOutScores | MayEndSoftmax}},
        {"LogSoftmax", {Activation, GivesLogProbabilities | MayEndSoftmax}},
        {"Elu Selu Celu Gelu HardSigmoid HardSwish Swish Mish Tanh Erf Hardmax Softplus Softsign ThresholdedRelu "
         "ms:Gelu ms:FastGelu ms:QuickGelu ms:BiasGelu",
         {Activation}},

        {"BatchNormalization", {Normalization, AffinePerChannel | NormalizesWithGain}},
        {"InstanceNormalization", {Normalization, NormalizesWithGain}},
        {"LayerNormalization RMSNormalization SimplifiedLayerNormalization",
         {Normalization, NormalizesWithGain | ChannelsLast}},
        {"ms:SkipSimplifiedLayerNormalization", {Normalization, NormalizesWithGain | ChannelsLast, {.dataCount = 2}}},
        {"MeanVarianceNormalization", {Normalization, RedefinedInOpset29}},
        {"GroupNormalization LRN LpNormalization "
         "ms:SkipLayerNormalization",
         {Normalization}},

        {"MaxPool", {Pooling, Pools | Picks}},
        {"AveragePool GlobalAveragePool", {Pooling, Pools | Averages}},
        {"GlobalMaxPool LpPool GlobalLpPool MaxRoiPool", {Pooling, Pools}},
        {"ReduceMax ReduceMin", {Pooling, Picks}},
        {"ReduceMean", {Pooling, Averages}},
        {"ArgMax", {Pooling, ChoosesBest}},
        {"ReduceSum ReduceSumSquare ReduceProd ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ArgMin CumSum RoiAlign "
         "GridSample",
         {Pooling}},
        {"TopK", {Pooling, Sifts | Ranks}},
        {"NonMaxSuppression", {Pooling, Sifts}},

        {"Add", {Arithmetic, Adds, all}},
        {"Sub", {Arithmetic, Subtracts | MayEndSoftmax, all}},
        {"Mul", {Arithmetic, Scales | MayEndSoftmax, all}},
        {"Div", {Arithmetic, Divides | MayEndSoftmax, all}},
        {"Max", {Arithmetic, TakesFloor, all}},
        {"Sum Mean Min", {Arithmetic, None, all}},
        {"Exp Log", {Arithmetic, MayEndSoftmax}},
        {"Sin Cos Tan", {Arithmetic, TakesAngles}},
        {"Where", {Arithmetic, Selects, {.firstData = 1, .dataCount = 2}}},
        {"Pow Sqrt Neg Abs Reciprocal Mod Floor Ceil Round Sign Equal Less LessOrEqual Greater GreaterOrEqual And Or "
         "Xor Not IsNaN IsInf Atan",
         {Arithmetic}},

        {"Reshape", {Movement, Reshapes | TakesShape}},
        {"Flatten Squeeze Unsqueeze", {Movement, Reshapes}},
        {"Identity", {Movement, PassesThrough | KeepsScale}},
        {"Dropout", {Movement, PassesThrough}},
        {"Transpose ms:ReorderInput ms:ReorderOutput", {Movement, Permutes}},
        {"Gather", {Movement, LooksUp | Picks, {.weight = 0}}},
        {"Expand Tile Slice Split DepthToSpace SpaceToDepth", {Movement, Picks}},
        {"Concat", {Movement, Joins, all}},
        {"Pad ms:Pad", {Movement, Pads}},
        {"Resize Upsample", {Movement, Resamples}},
        {"Cast CastLike", {Movement, Casts}},
        {"Shape Size", {Movement, ReadsShape}},
        {"Constant", {Movement, HoldsConstant}},
        {"GatherElements GatherND ScatterND ScatterElements ConstantOfShape Range OneHot Trilu", {Movement}},
        {"NonZero Compress", {Movement, Sifts}},
        {"Unique", {Other, Sifts}},
        {"ml:ArrayFeatureExtractor ml:LabelEncoder ml:CategoryMapper", {Other, TranslatesLabels}},

        {"QuantizeLinear ms:QuantizeLinear", {Quantization, Quantizes, {.outputScale = 1}}},
        {"DynamicQuantizeLinear", {Quantization, QuantizesDynamically}},
        {"DequantizeLinear ms:DequantizeLinear",
         {Quantization, Dequantizes, {.weight = 0, .weightScale = 1, .weightZeroPoint = 2}}},

        {"If", {Control, RunsBodies | Branches | MayEndSoftmax}},
        {"Loop Scan SequenceMap", {Control, RunsBodies}},
        {"RandomNormal RandomNormalLike RandomUniform RandomUniformLike Multinomial Bernoulli", {Other, Draws}},
        {"HammingWindow", {Other, RedefinedInOpset29}},
    };
}

/// Integer and fused forms of the float operators.
std::vector<OperatorRow> twinOperators()
{
    using namespace op;
    const auto of = [](std::string_view twin, Trait traits = None, InputRoles inputs = {}) {
        return Operator{.traits = traits, .inputs = inputs, .floatTwin = twin};
    };
    const auto weightAt = [](int weight, int scale = noInput, int zeroPoint = noInput, int outputScale = noInput) {
        return InputRoles{
            .weight = weight, .weightScale = scale, .weightZeroPoint = zeroPoint, .outputScale = outputScale};
    };
    return {
        {"QLinearConv ms:QLinearConv", of("Conv", StaticKernel, weightAt(3, 4, 5, 6))},
        {"QLinearMatMul", of("MatMul", StaticKernel, weightAt(3, 4, 5, 6))},
        {"ms:QLinearConvTranspose", of("ConvTranspose", StaticKernel, weightAt(3, 4, 5, 6))},
        {"ms:QGemm", of("Gemm", StaticKernel, weightAt(3, 4, 5, 7))},
        {"ms:QLinearAdd", of("Add", StaticKernel, {.outputScale = 6})},
        {"ms:QLinearMul", of("Mul", StaticKernel, {.outputScale = 6})},
        {"ms:QLinearConcat", of("Concat", StaticKernel, {.outputScale = 0})},
        {"ms:QLinearWhere", of("Where", StaticKernel, {.outputScale = 7})},
        {"ms:QLinearSigmoid", of("Sigmoid", StaticKernel, {.outputScale = 3})},
        {"ms:QLinearSoftmax", of("Softmax", StaticKernel, {.outputScale = 3})},
        {"ms:QLinearLeakyRelu", of("LeakyRelu", StaticKernel, {.outputScale = 3})},
        {"ms:QLinearAveragePool", of("AveragePool", StaticKernel, {.outputScale = 3})},
        {"ms:QLinearGlobalAveragePool", of("GlobalAveragePool", StaticKernel, {.outputScale = 3})},
        {"ms:QLinearReduceMean", of("ReduceMean", StaticKernel, {.outputScale = 3})},

        {"ConvInteger", of("Conv", DynamicKernel | LeavesSums, weightAt(1, noInput, 3))},
        {"MatMulInteger", of("MatMul", DynamicKernel | LeavesSums, weightAt(1, noInput, 3))},
        {"ms:MatMulIntegerToFloat", of("MatMul", DynamicKernel, weightAt(1, 3, 5))},
        {"ms:DynamicQuantizeMatMul", of("MatMul", DynamicKernel | FindsRange, weightAt(1, 2, 3))},
        {"ms:DynamicQuantizeLSTM", of("LSTM", DynamicKernel | FindsRange, weightAt(1))},
        {"ms:QAttention", of("ms:Attention", DynamicKernel, weightAt(1, 4, 7))},
        {"ms:QEmbedLayerNormalization", of("ms:EmbedLayerNormalization", DynamicKernel)},

        {"ms:MatMulNBits", of("MatMul", UnpacksWeights, weightAt(1, 2, 3))},
        {"ms:MatMulBnb4", of("MatMul", UnpacksWeights, weightAt(1))},
        {"ms:GatherBlockQuantized", of("Gather", UnpacksWeights, weightAt(0, 2, 3))},

        {"ms:FusedConv ms:Conv", of("Conv", None, weightAt(1))},
        {"ms:FusedGemm", of("Gemm", None, weightAt(1))},
        {"ms:FusedMatMul", of("MatMul", None, weightAt(1))},
        {"ms:NhwcMaxPool ms:MaxPool", of("MaxPool")},
    };
}

class OperatorTable {
public:
    OperatorTable()
    {
        for (OperatorRow& row : floatOperators()) {
            row.facts.floatTraits = row.facts.traits;
            add(row);
        }
        for (OperatorRow& row : twinOperators()) {
            const auto [ofRuntime, type] = splitDomain(row.facts.floatTwin);
            const Operator& twin = m_rows.at(ofRuntime).at(type);
            add({row.types, {twin.family, row.facts.traits, row.facts.inputs, twin.axes, type, twin.traits}});
        }
    }

    const Operator* find(bool ofRuntime, std::string_view type) const
    {
        const auto found = m_rows.at(ofRuntime).find(type);
        return found == m_rows.at(ofRuntime).end() ? nullptr : &found->second;
    }

private:
    static std::pair<bool, std::string_view> splitDomain(std::string_view word)
    {
        constexpr std::string_view runtime = "ms:";
        return {word.starts_with(runtime), word.substr(word.starts_with(runtime) ? runtime.size() : 0)};
    }

    void add(const OperatorRow& row)
    {
        for (const auto word : std::views::split(row.types, ' ')) {
            const auto [ofRuntime, type] = splitDomain({word.begin(), word.end()});
            m_rows.at(ofRuntime).emplace(type, row.facts);
        }
    }

    /// ONNX's, and then the runtime's.
    std::array<std::unordered_map<std::string_view, Operator>, 2> m_rows;
};

const Operator* findOperator(bool ofRuntime, std::string_view type)
{
    static const OperatorTable table;
    return table.find(ofRuntime, type);
}

constexpr Operator unknownOperator;

} // namespace

const Operator& operatorOf(const Node& node)
{
    const bool ofRuntime = node.domain.starts_with("com.microsoft") || node.domain.starts_with("com.ms.");
    const Operator* row = ofRuntime || node.domain.empty() ? findOperator(ofRuntime, node.op) : nullptr;
    if (node.domain == "ai.onnx.ml")
        row = findOperator(false, "ml:" + node.op);
    return row ? *row : unknownOperator;
}

const Operator& operatorNamed(std::string_view type)
{
    const Operator* row = findOperator(false, type);
    row = row ? row : findOperator(true, type);
    return row ? *row : unknownOperator;
}

std::string_view floatTypeOf(const Node& node)
{
    const std::string_view twin = operatorOf(node).floatTwin;
    return twin.empty() ? node.op : twin;
}

Message familyName(OperatorFamily family)
{
    const std::array names{Message::tr("Layer"),
                           Message::tr("Activation", "family of operators"),
                           Message::tr("Normalization"),
                           Message::tr("Pooling, reduction"),
                           Message::tr("Arithmetic"),
                           Message::tr("Shape, movement"),
                           Message::tr("Quantization"),
                           Message::tr("Control flow"),
                           Message::tr("Other", "family of operators")};
    return names.at(static_cast<size_t>(family));
}

} // namespace ql
