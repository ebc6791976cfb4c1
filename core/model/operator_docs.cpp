#include "core/model/operator_docs.h"

#include "core/model/proto.h"

#include <onnx/defs/schema.h>

namespace ql {
namespace {

std::vector<OperandDoc> operandDocs(const std::vector<onnx::OpSchema::FormalParameter>& parameters)
{
    std::vector<OperandDoc> operands;
    operands.reserve(parameters.size());
    for (const auto& parameter : parameters) {
        operands.push_back({parameter.GetName(), parameter.GetDescription(),
                            parameter.GetOption() == onnx::OpSchema::Optional,
                            parameter.GetOption() == onnx::OpSchema::Variadic});
    }
    return operands;
}

} // namespace

std::optional<OperatorDoc> operatorDoc(const Node& node, const Opsets& opsets)
{
    const onnx::OpSchema* schema = findSchema(node, opsets);
    if (!schema)
        return std::nullopt;
    OperatorDoc doc{schema->since_version(), schema->doc() ? schema->doc() : "", operandDocs(schema->inputs()),
                    operandDocs(schema->outputs())};
    for (const auto& [name, attribute] : schema->attributes()) {
        doc.attributes.push_back({name, attribute.description});
        if (onnx::AttributeProto fallback = attribute.default_value; fallback.type() != onnx::AttributeProto::UNDEFINED)
            doc.attributes.back().defaultValue = readAttribute(fallback);
    }
    std::ranges::sort(doc.attributes, {}, &AttributeDoc::name);
    return doc;
}

const OperandDoc* operandAt(const std::vector<OperandDoc>& operands, size_t position)
{
    if (position < operands.size())
        return &operands[position];
    return !operands.empty() && operands.back().variadic ? &operands.back() : nullptr;
}

} // namespace ql
