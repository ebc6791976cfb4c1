#include "core/model/opset_conversion.h"

#include "core/model/model_io.h"
#include "core/model/proto.h"

namespace onnx::version_conversion {
// Its header defines every adapter inline, which would triple the time that this file takes to compile.
ModelProto ConvertVersion(const ModelProto& model, int version); // NOLINT(readability-identifier-naming)
} // namespace onnx::version_conversion

namespace ql {

bool changesBetweenOpsets(const Node& node, int from, int to)
{
    const onnx::OpSchema* before = node.domain.empty() ? findSchema(node, {{"", from}}) : nullptr;
    return before && before != findSchema(node, {{"", to}});
}

Graph convertGraphOpset(const Graph& graph, int from, int to)
{
    onnx::ModelProto proto = writeModel({.graph = graph, .opsets = {{"", from}}}, {.nameNodesById = true});
    try {
        proto = onnx::version_conversion::ConvertVersion(proto, to);
    } catch (const std::exception& failure) {
        // What precedes it is the place in ONNX's source.
        const QString complaint = QString::fromUtf8(failure.what()).section("failed: "_L1, -1).simplified();
        throw Error(ErrorKind::Unsupported, {}, Message::literal(complaint));
    }

    std::unordered_map<std::string, NodeId> ids;
    for (const Node& node : graph.nodes)
        ids.emplace(serializedNodeName(node.id), node.id);
    Graph converted = readModel(proto, {}, nullptr).graph;
    for (Node& node : converted.nodes) {
        const auto id = ids.extract(node.name);
        node.id = id ? id.mapped() : noNode;
    }
    return converted;
}

} // namespace ql
