#pragma once

#include "core/scheme/plan.h"

namespace ql {

/// What a target accepts for one tensor.
struct TensorConstraint {
    DataType type = DataType::UInt8;
    /// The widest range allowed, and the one used where the settings name none.
    IntegerRange range{0, 255};
    bool symmetric = false;
    /// For weights. One scale for the whole tensor is always allowed.
    bool perChannel = false;
    std::optional<double> smallestScale;
    std::optional<double> largestScale;
    std::optional<float> exactScale;
    std::optional<std::int32_t> exactZeroPoint;
};

/// One allowed combination of types.
struct KernelFormat {
    std::string name;
    Mode mode = Mode::Static;
    /// These two count in static mode only.
    TensorConstraint input;
    TensorConstraint output;
    TensorConstraint weight{.type = DataType::Int8, .range = {-127, 127}, .symmetric = true};
    BiasForm bias = BiasForm::Int32;
    /// A 16-bit product of two activations reads the second in 8 bits, as it would a weight.
    bool narrowsSecondInput = false;
};

/// What one input of a pattern's node must be.
struct PatternInput {
    enum class Kind : std::uint8_t {
        Any,
        Constant,
        /// Anything but a constant.
        Data,
        /// A constant whose one value is `number`.
        Number,
        /// The first output of the pattern's node `index`.
        Node,
        /// The same value wherever the pattern has this `index`.
        Variable,
    };
    Kind kind = Kind::Any;
    int index = 0;
    double number = 0;
};

/// Attributes are compared as lists of numbers, or as text.
using AttributeLiteral = std::variant<std::vector<double>, std::string>;

struct AttributeCondition {
    std::string name;
    /// Empty where only the bounds count.
    std::vector<AttributeLiteral> oneOf;
    std::optional<double> minimum;
    std::optional<double> maximum;
    /// Stands for an absent attribute. Without it, an absent attribute fails the condition.
    std::optional<AttributeLiteral> fallback;
};

/// How a node is fused with the rest of its pattern.
enum class PatternRole : std::uint8_t {
    /// Stays as it is, inside the kernel.
    Member,
    /// Does the work and owns the weights.
    Root,
    /// Is folded into the root's weights before calibration.
    Fold,
    /// The Add after a batched product: folded where that makes a Gemm which the target runs, else left in float.
    Bias,
    /// A Relu or Clip, whose bounds the output's range may take over.
    Activation,
};

struct PatternNode {
    std::string id;
    /// Empty for any operator.
    std::vector<std::string> ops;
    std::string domain;
    PatternRole role = PatternRole::Member;
    /// Where it is absent, its first input that is a node or a variable stands for its output.
    bool optional = false;
    /// Its first two inputs may be swapped. Add and Mul always may.
    bool commutative = false;
    /// Its first input may be any of the graph node's.
    bool anyInput = false;
    /// Later nodes may read any of its outputs, and another such node of the pattern may be the same graph node.
    bool anyOutput = false;
    /// The most nodes in a row that it stands for, each read by the next where the pattern has its first input.
    int repeat = 1;
    /// Further inputs may be anything.
    std::vector<PatternInput> inputs;
    std::vector<AttributeCondition> conditions;
    /// Forms that the target mishandles: a node that meets all the conditions of one does not match.
    std::vector<std::vector<AttributeCondition>> exceptions;
    /// The inputs that get Q/DQ, where the operator's usual ones do not serve.
    std::optional<std::vector<int>> dataInputs;
};

enum class Fusion : std::uint8_t { Integer, Float, Recognised };

/// Where a kernel's output gets its scale and zero point.
enum class OutputObserver : std::uint8_t {
    Own,
    /// The same as its inputs'.
    Shared,
    /// Its own, which an input that nothing else reads takes too, and so is rounded only once.
    Merged,
    /// Its own where an integer kernel reads it; otherwise the kernel ends in float.
    Optional,
    /// The output gets no Q/DQ.
    None,
};

/// Operators that a target runs as one.
struct Pattern {
    std::string name;
    /// Shown on the graph. Where it is empty, the matched operators are listed.
    QString title;
    Fusion fusion = Fusion::Integer;
    /// The operator that it becomes; where empty, the root's.
    std::string becomes;
    /// Each reads only earlier ones, and the last gives the output.
    std::vector<PatternNode> nodes;
    int root = 0;
    int variableCount = 0;

    /// In order of preference. Only for Fusion::Integer.
    std::vector<KernelFormat> formats;
    OutputObserver output = OutputObserver::Own;
    /// It is too cheap to pay for a conversion, so it is quantized only between other integer kernels.
    bool onlyBetweenKernels = false;
    /// The ranks that the static kernel takes for the root's first input and output. Empty for any.
    std::vector<int> ranks;
    /// Their axes whose sizes the file must fix. A negative one counts from the end.
    std::vector<int> fixedAxes;
    /// For the other fusions: none of its nodes is quantized on its own.
    bool keepsFloat = false;

    /// Any other pattern is only shown.
    bool shapesPlan() const { return fusion == Fusion::Integer || keepsFloat; }
};

} // namespace ql
