#pragma once

#include "core/model/graph.h"

/// What holds for operators on every target. Code asks here for a property, so that adding an operator is adding a row.
namespace ql {

namespace op {

enum Trait : std::uint64_t {
    None = 0,

    // How a float layer applies its weights.
    Convolves = 1ULL << 0,
    ConvolvesTransposed = 1ULL << 1,
    /// A product of two matrices, with a bias of its own.
    MultipliesMatrices = 1ULL << 2,
    /// A product of the last two axes of any tensors. Its bias is an Add after it.
    MultipliesBatches = 1ULL << 3,
    Recurs = 1ULL << 4,
    /// Picks rows of its first input.
    LooksUp = 1ULL << 5,
    /// Multiplies and sums as its equation says.
    Contracts = 1ULL << 6,
    Attends = 1ULL << 7,
    /// Its stored matrices are tables, which cost no arithmetic.
    ReadsTables = 1ULL << 8,

    // Values that are moved, and not computed.
    Reshapes = 1ULL << 9,
    /// To any shape that an input gives, so that its axes need be none of its input's.
    TakesShape = 1ULL << 10,
    PassesThrough = 1ULL << 11,
    Permutes = 1ULL << 12,
    /// Gives some of its input's values, or repeats them.
    Picks = 1ULL << 13,
    Joins = 1ULL << 14,
    Pads = 1ULL << 15,
    Casts = 1ULL << 16,
    Resamples = 1ULL << 17,
    /// Takes each value from one of two inputs, as its first says.
    Selects = 1ULL << 18,
    /// It needs no values of its input.
    ReadsShape = 1ULL << 19,
    HoldsConstant = 1ULL << 20,

    // Arithmetic.
    Adds = 1ULL << 21,
    Subtracts = 1ULL << 22,
    Scales = 1ULL << 23,
    Divides = 1ULL << 24,
    /// Cuts values off at bounds, as a QuantizeLinear does too.
    Clamps = 1ULL << 25,
    /// Has a lower bound that is not fixed at zero.
    TakesFloor = 1ULL << 26,
    /// f(s·x) = s·f(x), value by value, for a positive s.
    KeepsScale = 1ULL << 27,
    Pools = 1ULL << 28,
    Averages = 1ULL << 29,
    TakesAngles = 1ULL << 30,
    /// A fixed gain and shift for each channel, which fold into the layer before it.
    AffinePerChannel = 1ULL << 31,
    /// Normalizes, and then applies a gain and a shift for each channel from its next two inputs.
    NormalizesWithGain = 1ULL << 32,
    ChannelsLast = 1ULL << 33,

    // The end of a model.
    /// Turns scores into probabilities that sum to one.
    SharesOutScores = 1ULL << 34,
    /// Turns each score into a probability by itself.
    SquashesScores = 1ULL << 35,
    GivesLogProbabilities = 1ULL << 36,
    /// It may be the last step of a Softmax that is spelled out.
    MayEndSoftmax = 1ULL << 37,
    ChoosesBest = 1ULL << 38,

    // Integers.
    Quantizes = 1ULL << 39,
    Dequantizes = 1ULL << 40,
    /// With a scale that it finds at run time.
    QuantizesDynamically = 1ULL << 41,
    /// A kernel that takes floats, and quantizes them itself.
    FindsRange = 1ULL << 42,
    /// Reads and writes integers whose scales are stored.
    StaticKernel = 1ULL << 43,
    /// Multiplies integers whose scale is known only at run time.
    DynamicKernel = 1ULL << 44,
    /// Gives int32 sums, and leaves their scale to a Cast and a Mul after it.
    LeavesSums = 1ULL << 45,
    /// Computes in float on weights that are packed in blocks.
    UnpacksWeights = 1ULL << 46,

    RunsBodies = 1ULL << 47,
    /// Runs one of its bodies, once.
    Branches = 1ULL << 48,
    Draws = 1ULL << 49,
    /// Its defaults or its formula differ there from those in the opsets that our runtime loads.
    RedefinedInOpset29 = 1ULL << 50,
    /// The values decide which entries it gives, or how many.
    Sifts = 1ULL << 51,
    /// Gives the best few entries in order, and their positions.
    Ranks = 1ULL << 52,
    /// Turns class numbers into the model's own labels.
    TranslatesLabels = 1ULL << 53,
};

constexpr Trait operator|(Trait left, Trait right)
{
    return static_cast<Trait>(static_cast<std::uint64_t>(left) | static_cast<std::uint64_t>(right));
}

inline constexpr Trait Convolution = Convolves | ConvolvesTransposed;
inline constexpr Trait MatrixProduct = MultipliesMatrices | MultipliesBatches;
inline constexpr Trait Weighted = Convolution | MatrixProduct | Recurs;
/// Gives all its input's values, each once.
inline constexpr Trait Rearranges = Reshapes | PassesThrough | Permutes;
inline constexpr Trait MovesValues = Rearranges | Picks;
inline constexpr Trait Converts = Quantizes | Dequantizes;
inline constexpr Trait AnyConversion = Converts | QuantizesDynamically;
inline constexpr Trait IntegerKernel = StaticKernel | DynamicKernel;

} // namespace op

/// What an operator is for. The graph is coloured by it.
enum class OperatorFamily : std::uint8_t {
    Layer,
    Activation,
    Normalization,
    Pooling,
    Arithmetic,
    /// Moves values, or computes shapes.
    Movement,
    Quantization,
    Control,
    Other,
};

/// Past the end of any node's inputs, so that Node::input() gives an empty name.
inline constexpr int noInput = 1 << 30;

/// The positions of an operator's inputs.
struct InputRoles {
    /// The run that carries data or weights, and not a bias, shape, index or bound.
    int firstData = 0;
    int dataCount = 1;
    int weight = noInput;
    /// Where there is one value for each output channel.
    int bias = noInput;
    /// Of weights that are stored as integers.
    int weightScale = noInput;
    int weightZeroPoint = noInput;
    /// Of an integer output; the zero point follows it.
    int outputScale = noInput;
};

/// Axes of a weight. In the table a negative one counts from the end, and the attribute transB swaps the two.
struct WeightAxes {
    /// Along which the output's channels lie.
    int output = 0;
    /// The input's channels, which are summed over.
    int reduction = 1;
};

struct Operator {
    OperatorFamily family = OperatorFamily::Other;
    op::Trait traits = op::None;
    InputRoles inputs;
    WeightAxes axes;
    /// For an integer or fused form, the float operator of ONNX that it computes. Family and axes are the twin's.
    std::string_view floatTwin;
    /// The twin's, or else its own. The table fills them in.
    op::Trait floatTraits = op::None;
};

/// A row without traits where the operator is not in the table, as a custom one is.
const Operator& operatorOf(const Node& node);
/// ONNX's operator of that type, or else the runtime's.
const Operator& operatorNamed(std::string_view type);

/// Whether the node has any of `traits`. False for null.
inline bool hasTrait(const Node* node, op::Trait traits)
{
    return node && (operatorOf(*node).traits & traits) != 0;
}
inline bool hasTrait(const Node& node, op::Trait traits)
{
    return hasTrait(&node, traits);
}

/// "Conv" for QLinearConv, ConvInteger, FusedConv and Conv itself.
std::string_view floatTypeOf(const Node& node);
/// hasTrait() of that operator.
inline bool computes(const Node& node, op::Trait traits)
{
    return (operatorOf(node).floatTraits & traits) != 0;
}

Message familyName(OperatorFamily family);

} // namespace ql
