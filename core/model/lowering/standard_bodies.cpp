// Before: y = LinearAttention(q, k, v).  After: a call of a function with the body that ONNX defines for these
// operands.

#include "core/model/lowering/older_opsets.h"
#include "core/model/lowering/spellings.h"
#include "core/model/proto.h"

#include <onnx/defs/schema.h>

namespace ql {
namespace {

bool buildStandardBody(const NodeSpeller& speller, const onnx::OpSchema& schema, onnx::FunctionProto& body)
{
    if (const onnx::FunctionProto* fixed = schema.HasFunction() ? schema.GetFunction() : nullptr) {
        body = *fixed;
        return true;
    }
    const Node& node = speller.node;
    onnx::NodeProto proto;
    std::vector<onnx::TypeProto> types;
    for (const std::string& input : node.inputs) {
        proto.add_input(input);
        writeType(speller.index.typeOf(input), types.emplace_back());
    }
    for (const std::string& output : node.outputs)
        proto.add_output(output);
    for (const auto& [name, value] : node.attributes)
        writeAttribute(name, value, *proto.add_attribute());
    try {
        return schema.HasContextDependentFunction()
            && schema.BuildContextDependentFunction(onnx::FunctionBodyBuildContextImpl(proto, types), body);
    } catch (const std::runtime_error&) {
        return false;
    }
}

void renumberNodes(Graph& body, Model& model)
{
    editGraphs(body, [&](Graph& graph) {
        for (Node& node : graph.nodes) {
            node.id = model.newNodeId();
            node.origins.clear();
        }
    });
}

} // namespace

bool callStandardBody(NodeSpeller& speller, const onnx::OpSchema& schema)
{
    onnx::ModelProto holder;
    if (!buildStandardBody(speller, schema, *holder.add_functions()))
        return false;
    Model& model = speller.model;
    Node& call = speller.node;
    Function function = std::move(readModel(holder, model.path, nullptr).functions.front());
    for (const auto& [name, attribute] : schema.attributes()) {
        if (onnx::AttributeProto fallback = attribute.default_value; fallback.has_type())
            call.attributes.emplace(name, readAttribute(fallback));
    }
    function.body = boundFunctionBody(function, call);
    renumberNodes(function.body, model);
    function.attributeNames.clear();
    function.attributeDefaults.clear();
    function.name = call.op += '_' + std::to_string(model.functions.size());
    function.domain = call.domain = standardBodyDomain;
    call.attributes.clear();
    model.opsets.emplace(standardBodyDomain, 1);
    model.functions.push_back(std::move(function));
    return true;
}

} // namespace ql
