#pragma once

// Conversions between our values and ONNX's messages. Only core/model includes this.

#include "core/model/external_data.h"
#include "core/model/model.h"

#include <onnx/onnx_pb.h>

namespace onnx {
class OpSchema;
}

namespace ql {

/// Moves the bytes out of `proto`. `external` is null where there is no file.
/// A tensor whose data does not fit its shape throws when it is read.
Tensor readTensor(onnx::TensorProto& proto, const QString& path, ExternalData* external);
/// Fills out a sparse tensor, and takes its size from `budgetBytes`.
Tensor readSparseTensor(onnx::SparseTensorProto& proto, const QString& path, ExternalData* external,
                        std::int64_t& budgetBytes);
ValueType readType(const onnx::TypeProto& proto);
Attribute readAttribute(onnx::AttributeProto& proto);
/// Moves the weights out of `proto`. Nodes are numbered in the order of the file.
Model readModel(onnx::ModelProto& proto, const QString& path, ExternalData* external);

/// Decides where a tensor's bytes go. Where it returns nothing, they go into the message.
using TensorPlacer = std::function<std::optional<ExternalLocation>(const Tensor&)>;

struct ProtoOptions {
    TensorPlacer place;
    /// Replaces `place` for the initializers of the main graph.
    std::function<void(const std::string&, const Tensor&, onnx::GraphProto&)> addMainInitializer;
    /// Names each node by its id, so that it can be recognised after ONNX has rewritten the graph.
    bool nameNodesById = false;
};

/// Name, type and shape, without the values.
void writeTensorHeader(const std::string& name, const Tensor& tensor, onnx::TensorProto& proto);
/// The documentation and metadata that `graph` has for this initializer.
void writeTensorNotes(const Graph& graph, const std::string& name, onnx::TensorProto& proto);
void writeTensor(const std::string& name, const Tensor& tensor, onnx::TensorProto& proto,
                 const TensorPlacer& place = {});
void writeType(const ValueType& type, onnx::TypeProto& proto);
void writeAttribute(const std::string& name, const Attribute& value, onnx::AttributeProto& proto,
                    const ProtoOptions& options = {});
/// With the lowest IR version that serves.
onnx::ModelProto writeModel(const Model& model, const ProtoOptions& options);

/// Null for an operator that ONNX does not define in these opsets.
const onnx::OpSchema* findSchema(const Node& node, const Opsets& opsets);

/// Smaller tensors always stay in the message, where shape inference can read them.
inline bool isLargeTensor(const Tensor& tensor)
{
    return tensor.byteSize() >= (tensor.type() == DataType::Int64 ? 1 << 20 : 1024);
}

} // namespace ql
