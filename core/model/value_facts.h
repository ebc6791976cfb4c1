#pragma once

#include "core/model/model.h"

namespace ql {

/// A number times a product of symbolic dimensions, such as 12 × batch, or else unknown.
class Term {
public:
    Term() = default;
    explicit Term(double number);
    explicit Term(const Dimension& dimension);

    /// Absent where it is unknown or has symbols.
    std::optional<double> number() const;
    std::optional<std::int64_t> integer() const;
    Dimension dimension() const;

    Term operator*(const Term& other) const;
    /// Unknown unless the division leaves no remainder.
    Term dividedExactly(const Term& divisor) const;
    /// True only where both are known.
    bool isSameAs(const Term& other) const;

private:
    bool m_known = false;
    double m_factor = 1;
    std::vector<std::string> m_symbols;
};

using Terms = std::vector<Term>;

/// Shape inference follows the elements of tensors up to this size.
inline constexpr std::int64_t maxFollowedElements = 64;

/// What shape inference knows of one value.
struct ValueFacts {
    ValueType type;
    /// Row-major, for a small tensor whose shape is known.
    std::optional<Terms> elements;

    /// Absent unless every element is a number.
    std::optional<std::vector<std::int64_t>> integers() const;
};

/// One for each input of a node; null where it is omitted.
using InputFacts = std::vector<ValueFacts*>;

ValueFacts factsOfTensor(const Tensor& tensor);
Term productOf(const std::vector<Dimension>& dimensions);
/// Gives `type` those sizes of `shape` that are not negative, and adds the symbols that this settles to `symbols`.
void bindShape(ValueType& type, const Shape& shape, std::map<std::string, std::int64_t>& symbols);

/// Infers a subgraph from the types of its inputs, and gives those of its outputs.
using BodyInference =
    std::function<std::vector<ValueType>(const std::string& attribute, const std::vector<ValueType>&)>;

/// The outputs' types by ONNX's own rule for the operator; absent where it has none. Inputs of unknown type get the
/// one that the operator's constraints imply.
std::optional<std::vector<ValueType>> inferBySchema(const Node& node, const Opsets& opsets, const InputFacts& inputs,
                                                    const BodyInference& inferBody = {});

/// The outputs' types for ONNX Runtime's own operators, and others without a rule in ONNX. Empty where unknown.
std::vector<ValueType> inferVendorOperator(const Node& node, const InputFacts& inputs);

/// Adds what ONNX's rules lose when sizes are symbolic, for the first output of a standard operator.
void refineSymbolicShape(const Node& node, const InputFacts& inputs, ValueType& output);

/// The elements of the first output of a standard operator, where they follow from shapes and small constants.
std::optional<Terms> followElements(const Node& node, const InputFacts& inputs, const ValueType& output);

} // namespace ql
