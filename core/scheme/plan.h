#pragma once

#include "core/base/notice.h"
#include "core/scheme/settings.h"

#include <map>
#include <set>

namespace ql {

/// The integers that a value may be mapped to.
struct QuantSpec {
    DataType type = DataType::UInt8;
    IntegerRange range{0, 255};
    /// The zero point is 0 for a signed type, and the middle of the range for an unsigned one.
    bool symmetric = false;
    double smallestScale = 0;
    std::optional<double> largestScale;
    /// Both are set where the target fixes them, as for Sigmoid.
    std::optional<float> exactScale;
    std::optional<std::int32_t> exactZeroPoint;

    bool operator==(const QuantSpec&) const = default;
};

enum class Precision : std::uint8_t {
    /// Computes on indices, shapes or other values that are not float data.
    NotApplicable,
    Float,
    Int8,
    /// 16-bit activations.
    Int16,
    /// Integer kernel, with the input's range found at run time.
    Dynamic,
    /// Stored as integers, computed in float.
    WeightsOnly,
};

/// Whether it computes on integers whose ranges were calibrated.
constexpr bool isCalibrated(Precision precision)
{
    return precision == Precision::Int8 || precision == Precision::Int16;
}

constexpr bool multipliesIntegers(Precision precision)
{
    return isCalibrated(precision) || precision == Precision::Dynamic;
}

struct Reason {
    /// Stable and in snake_case: "quantized", "no_rule", "constraint", "not_float".
    std::string kind;
    Message message;
    /// Where a setting is the cause: the rule that mends it, and its caption.
    std::optional<Rule> fix;
    Message fixCaption;
};

struct NodePlan {
    Precision precision = Precision::Float;
    Reason reason;
};

/// Nodes that become one integer kernel, and so go to float together.
struct Unit {
    std::string pattern;
    /// In graph order.
    std::vector<NodeId> nodes;
    /// The node that does the work and owns the weights.
    NodeId root = noNode;
    Precision precision = Precision::Int8;
    /// The activations that it reads through Q/DQ. For a dynamic unit, the one that is quantized at run time.
    std::vector<std::string> inputs;
    /// The values that it ends in.
    std::vector<std::string> outputs;
    /// False where the kernel ends in float. Where it is true, every reader of the outputs, float ones too, reads
    /// them through Q/DQ; any other value is read through Q/DQ only by the units that list it as an input.
    bool quantizesOutputs = true;
    /// It only moves values, so it adds no error of its own.
    bool passThrough = false;
    /// The second input of a 16-bit product, where the kernel reads that in 8 bits.
    std::string narrowInput;
};

/// A value that gets a QuantizeLinear.
struct ActivationPlan {
    QuantSpec spec;
    /// Values with the same owner get the same scale and zero point. Most own themselves.
    std::string owner;
    /// Whether its values count towards the owner's range. A Reshape's output adds nothing; a Concat's input does.
    bool observed = true;
    /// Absent where the preset decides.
    std::optional<CalibrationMethod> method;
    std::optional<double> percentile;
    std::optional<Range> manualRange;
    /// Bounds that the integer range must not pass, because a Relu or Clip is left to it.
    std::optional<Range> bounds;
    /// Its scale must be exact in float16.
    bool hasHalfScale = false;
};

enum class BiasForm : std::uint8_t { Float, Int32 };

/// Each channel of a matrix or table is cut into runs that have a scale of their own. The last may be shorter.
struct Blocks {
    int size = 32;
    /// 4 or 8.
    int bits = 8;
    /// A scale may be negative, so that a block's largest value can take the lowest integer whatever its sign.
    bool signedScales = false;

    bool operator==(const Blocks&) const = default;
};

/// A constant input of a node that is stored as integers.
struct WeightPlan {
    NodeId node = noNode;
    int input = 1;
    std::string tensor;
    QuantSpec spec;
    /// The axis that has a scale for each entry; absent for one scale.
    std::optional<int> axis;
    /// The target sums neighbouring uint8 × int8 products in 16 bits in this kernel.
    bool canSaturate = false;
    /// The node's bias input, present or not, where it can have one.
    std::optional<int> biasInput;
    BiasForm biasForm = BiasForm::Int32;
    /// The Add that holds a product's bias, a constant with one value for each column. `biasForm` holds for it too:
    /// ONNX Runtime makes a Gemm of the two where it knows the shapes, and runs that in float if the bias is float.
    NodeId biasAdd = noNode;
    /// With these the weight has two axes, `axis` is set, and `spec` is a symmetric Int8 with the range of their bits.
    std::optional<Blocks> blocks;
};

/// What goes to integers, and why or why not. It covers subgraphs too.
struct Plan {
    Mode mode = Mode::Static;
    /// Every node has an entry.
    std::map<NodeId, NodePlan> nodes;
    /// In graph order.
    std::vector<Unit> units;
    std::map<std::string, ActivationPlan> activations;
    /// In graph order. Constant operands of Add and Mul are here too.
    std::vector<WeightPlan> weights;
    /// Rules that match nothing, and the like.
    Notices notices;
};

/// What calibration, the cost model and the search add to the user's settings. Naming one node of a unit is enough.
struct PlanRevisions {
    std::map<NodeId, Reason> keepFloat;
    /// These get 16-bit activations, or 8 bits for weights in blocks.
    std::map<NodeId, Reason> widen;
    std::map<NodeId, Reason> dynamic;
    /// These leave the integer kernels, and keep what weights they have as integers.
    std::map<NodeId, Reason> weightsOnly;
    /// Values that cannot be quantized: every unit that would need it stays float.
    std::map<std::string, Reason> floatValues;
};

} // namespace ql
