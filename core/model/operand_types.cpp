#include "core/model/operand_types.h"

#include "core/model/formals.h"
#include "core/model/proto.h"

#include <algorithm>

namespace ql {
namespace {

bool formalTakes(const FormalParameters& formals, size_t position, DataType type)
{
    const auto* formal = formalAt(formals, position);
    return formal != nullptr && allowsElement(*formal, type);
}

} // namespace

const onnx::OpSchema::FormalParameter* formalAt(const FormalParameters& formals, size_t position)
{
    if (formals.empty() || (position >= formals.size() && formals.back().GetOption() != onnx::OpSchema::Variadic))
        return nullptr;
    return &formals[std::min(position, formals.size() - 1)];
}

bool allowsElement(const onnx::OpSchema::FormalParameter& formal, DataType type)
{
    const std::string_view name = type == DataType::Float  ? "float"
                                : type == DataType::Double ? "double"
                                                           : typeName(type);
    const std::string wanted = "tensor(" + std::string(name) + ')';
    return std::ranges::any_of(formal.GetTypes(), [&](const std::string* allowed) { return *allowed == wanted; });
}

bool inputTakes(const Node& node, size_t position, DataType type, const Opsets& opsets)
{
    const onnx::OpSchema* schema = findSchema(node, opsets);
    return schema != nullptr && formalTakes(schema->inputs(), position, type);
}

bool outputTakes(const Node& node, size_t position, DataType type, const Opsets& opsets)
{
    const onnx::OpSchema* schema = findSchema(node, opsets);
    return schema != nullptr && formalTakes(schema->outputs(), position, type);
}

} // namespace ql
