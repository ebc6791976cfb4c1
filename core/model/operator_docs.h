#pragma once

#include "core/model/model.h"

namespace ql {

struct OperandDoc {
    std::string name;
    std::string description;
    bool optional = false;
    /// It stands for all the remaining positions.
    bool variadic = false;
};

struct AttributeDoc {
    std::string name;
    std::string description;
    /// Absent where it is required or has no fixed default.
    std::optional<Attribute> defaultValue;
};

/// From the ONNX schema, so in English. Descriptions are Markdown.
struct OperatorDoc {
    int sinceVersion = 0;
    std::string description;
    std::vector<OperandDoc> inputs;
    std::vector<OperandDoc> outputs;
    std::vector<AttributeDoc> attributes;
};

/// For the version that `opsets` selects. Absent for an operator that ONNX does not define.
std::optional<OperatorDoc> operatorDoc(const Node& node, const Opsets& opsets);

/// The entry of OperatorDoc::inputs or outputs for that position, or null.
const OperandDoc* operandAt(const std::vector<OperandDoc>& operands, size_t position);

} // namespace ql
