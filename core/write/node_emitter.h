#pragma once

#include "core/scheme/parameters.h"
#include "core/write/constant_pool.h"

namespace ql {

inline constexpr const char* microsoftDomain = "com.microsoft";

struct IntegerEncoding {
    Affine affine;
    DataType type = DataType::UInt8;
};

/// The outputs of a QuantizeLinear and of the DequantizeLinear after it.
struct RoundedValue {
    std::string integers;
    std::string real;
};

/// What all the graphs of one model share while it is written.
struct ModelDraft {
    explicit ModelDraft(Model prepared);
    Q_DISABLE_COPY_MOVE(ModelDraft)
    ~ModelDraft() = default;

    Model model;
    NameMaker names;
    ConstantPool constants;
    /// The names of the float weights, by those of their integers.
    Renames floatWeights;
    /// Whether a matrix whose transpose is stored already is read through a Transpose.
    bool sharesTransposes = true;
};

/// Collects the nodes of one graph in order, and makes the new ones that go between the user's.
class NodeEmitter {
public:
    using Attributes = decltype(Node::attributes);

    explicit NodeEmitter(ModelDraft& draft);

    /// New nodes get this node's origins from here on.
    void serve(const Node& node);
    /// A free name that recalls `value`. It is kept short, since names are much of a small model's size.
    std::string nameAfter(const std::string& value, std::string_view suffix);
    std::string constant(const Tensor& tensor, const std::string& value, std::string_view suffix);
    /// A weight's integers. Where their transpose is stored already, they are read through a Transpose.
    std::string integers(const Tensor& values, const std::string& weight);
    /// The same, but always an initializer.
    std::string storedIntegers(const Tensor& values, const std::string& weight);
    /// One value for each channel, or a scalar with an empty `shape`.
    std::string scales(std::span<const Affine> channels, const Shape& shape, const std::string& value);
    std::string zeroPoints(std::span<const Affine> channels, const Shape& shape, DataType type);
    /// Those of the weight whose integers are `integers`. ONNX Runtime's `session.x64quantprecision` setting refuses a
    /// model in which two weights share int8 zero points.
    std::string weightZeroPoints(const std::string& integers, std::span<const Affine> channels, const Shape& shape,
                                 DataType type);

    void append(Node node);
    /// Appends a new node with one output, and returns that output's name.
    std::string append(std::string op, std::vector<std::string> inputs, std::string output, Attributes attributes = {});
    /// As append(), with the output named after `value`; but where this graph has the same operator on the same
    /// inputs already, it returns that node's output. `variant` must tell different attributes apart.
    std::string once(const std::string& op, const std::vector<std::string>& inputs, const std::string& value,
                     std::string_view suffix, Attributes attributes = {}, int variant = 0);
    std::string toFloat(const std::string& integers, const std::string& value);
    /// These two give the value itself where there is nothing to do.
    std::string transposedIf(bool transposed, const std::string& matrix);
    std::string times(const std::string& value, float factor);

    /// Appends QuantizeLinear and DequantizeLinear. The latter writes `output`, where that is given.
    RoundedValue roundTrip(const std::string& value, IntegerEncoding encoding, std::string output = {});

    struct DynamicValue {
        std::string integers;
        std::string scale;
        std::string zeroPoint;
    };
    /// One DynamicQuantizeLinear serves all the readers of a value.
    DynamicValue quantizeAtRunTime(const std::string& value);

    void importMicrosoftDomain();
    std::vector<Node> takeNodes();

private:
    ModelDraft* m_draft;
    std::vector<Node> m_nodes;
    std::vector<NodeId> m_origins;
    std::map<std::tuple<std::string, std::vector<std::string>, int>, std::string> m_made;
    std::map<std::string, DynamicValue> m_dynamicValues;
};

} // namespace ql
