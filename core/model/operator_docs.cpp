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

/// ONNX's library has no schemas for the runtime's operators, and those with packed weights need explaining most.
std::optional<OperatorDoc> blockOperatorDoc(const Node& node)
{
    const OperandDoc scales{"scales", "One for each block."};
    const OperandDoc zeroPoints{"zero_points", "One for each block.", true};
    const AttributeDoc bits{"bits", "Of one value.", std::int64_t{4}};
    constexpr const char* blockSize = "How many values share a scale.";
    if (node.op == "MatMulNBits") {
        return OperatorDoc{
            1,
            "Multiplies A by a weight of K × N values, and adds the bias. Each column of the weight is cut into "
            "blocks, "
            "in which a value is `scale × (integer − zero point)`. Without zero points, the middle integer is zero.",
            {{"A", "Its last axis has K entries."},
             {"B", "The weight's integers, column after column, packed into bytes."},
             scales,
             zeroPoints,
             {"g_idx", "The block of each row of the weight.", true},
             {"bias", "One for each column.", true}},
            {{"Y", "Its last axis has N entries."}},
            {{"K", "The weight's rows."},
             {"N", "The weight's columns."},
             {"accuracy_level", "With 4, the runtime may round A to int8 and multiply integers.", std::int64_t{0}},
             bits,
             {"block_size", blockSize}}};
    }
    if (node.op != "GatherBlockQuantized")
        return std::nullopt;
    return OperatorDoc{1,
                       "Looks up entries of a table, as Gather does. The table is cut into blocks, in which a value is "
                       "`scale × (integer − zero point)`.",
                       {{"data", "The table's integers."}, {"indices", "The entries to look up."}, scales, zeroPoints},
                       {{"output", "The real values of those entries."}},
                       {bits,
                        {"block_size", blockSize, std::int64_t{128}},
                        {"gather_axis", "The axis that the indices count along.", std::int64_t{0}},
                        {"quantize_axis", "The axis that the blocks run along.", std::int64_t{1}}}};
}

} // namespace

std::optional<OperatorDoc> operatorDoc(const Node& node, const Opsets& opsets)
{
    const onnx::OpSchema* schema = findSchema(node, opsets);
    if (!schema)
        return node.domain == "com.microsoft" ? blockOperatorDoc(node) : std::nullopt;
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
