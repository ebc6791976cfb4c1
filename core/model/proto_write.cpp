#include "core/model/model_io.h"
#include "core/model/proto.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace ql {
namespace {

template <typename T> using RepeatedOut = google::protobuf::RepeatedPtrField<T>;

void addEntry(RepeatedOut<onnx::StringStringEntryProto>& entries, const std::string& key, const std::string& value)
{
    onnx::StringStringEntryProto& entry = *entries.Add();
    entry.set_key(key);
    entry.set_value(value);
}

void writeMetadata(const Metadata& metadata, RepeatedOut<onnx::StringStringEntryProto>& entries)
{
    for (const auto& [key, value] : metadata)
        addEntry(entries, key, value);
}

void writeOpsets(const Opsets& opsets, RepeatedOut<onnx::OperatorSetIdProto>& imports)
{
    for (const auto& [domain, version] : opsets) {
        onnx::OperatorSetIdProto& entry = *imports.Add();
        entry.set_domain(domain);
        entry.set_version(version);
    }
}

void writeValue(const std::string& name, const ValueType& type, onnx::ValueInfoProto& proto)
{
    proto.set_name(name);
    if (type.element != DataType::Undefined || !type.compound.empty())
        writeType(type, *proto.mutable_type());
}

void writeNode(const Node& node, onnx::NodeProto& proto, const ProtoOptions& options)
{
    proto.mutable_input()->Assign(node.inputs.begin(), node.inputs.end());
    proto.mutable_output()->Assign(node.outputs.begin(), node.outputs.end());
    proto.set_name(options.nameNodesById ? serializedNodeName(node.id) : node.name);
    proto.set_op_type(node.op);
    if (!node.domain.empty())
        proto.set_domain(node.domain);
    if (!node.overload.empty())
        proto.set_overload(node.overload);
    if (!node.documentation.empty())
        proto.set_doc_string(node.documentation);
    for (const auto& [name, value] : node.attributes)
        writeAttribute(name, value, *proto.add_attribute(), options);
    writeMetadata(node.metadata, *proto.mutable_metadata_props());
}

/// Other tools cannot infer what comes out of an operator that ONNX does not define. All else that we inferred is
/// left out, since an edit may have outdated it and a runtime would trust it.
void writeInnerTypes(const Graph& graph, onnx::GraphProto& proto)
{
    const std::unordered_set<std::string_view> outputs(graph.outputs.begin(), graph.outputs.end());
    for (const Node& node : graph.nodes) {
        if (node.domain.empty())
            continue;
        for (const std::string& name : node.outputs) {
            const DataType element = graph.typeOf(name).element;
            if (element != DataType::Undefined && !outputs.contains(name))
                writeValue(name, {.element = element}, *proto.add_value_info());
        }
    }
}

void writeNotes(const ValueNotes& notes, onnx::ValueInfoProto& proto)
{
    if (!notes.documentation.empty())
        proto.set_doc_string(notes.documentation);
    writeMetadata(notes.metadata, *proto.mutable_metadata_props());
    if (!proto.has_type())
        return;
    if (!notes.denotation.empty())
        proto.mutable_type()->set_denotation(notes.denotation);
    if (proto.type().tensor_type().shape().dim_size() != std::ssize(notes.axisDenotations))
        return;
    for (int axis = 0; const std::string& denotation : notes.axisDenotations)
        proto.mutable_type()->mutable_tensor_type()->mutable_shape()->mutable_dim(axis++)->set_denotation(denotation);
}

void writeValueNotes(const Graph& graph, onnx::GraphProto& proto)
{
    std::unordered_set<std::string> written;
    for (auto* declared : {proto.mutable_input(), proto.mutable_output(), proto.mutable_value_info()}) {
        for (onnx::ValueInfoProto& value : *declared) {
            if (const auto notes = graph.valueNotes.find(value.name()); notes != graph.valueNotes.end()) {
                writeNotes(notes->second, value);
                written.insert(value.name());
            }
        }
    }
    const auto declare = [&](const std::string& name, const auto& notesByName) {
        if (const auto notes = notesByName.find(name); notes != notesByName.end() && written.insert(name).second) {
            onnx::ValueInfoProto& value = *proto.add_value_info();
            value.set_name(name);
            writeNotes(notes->second, value);
        }
    };
    for (const auto& [name, tensor] : graph.initializers)
        declare(name, graph.valueNotes);
    for (const Node& node : graph.nodes) {
        for (const std::string& name : node.outputs) {
            // A node may now compute what was a stored tensor.
            declare(name, graph.tensorNotes);
            declare(name, graph.valueNotes);
        }
    }
}

void writeGraph(const Graph& graph, onnx::GraphProto& proto, const ProtoOptions& options, bool isMain)
{
    proto.set_name(graph.name.empty() ? "graph" : graph.name);
    if (!graph.documentation.empty())
        proto.set_doc_string(graph.documentation);
    for (const Node& node : graph.nodes)
        writeNode(node, *proto.add_node(), options);
    for (const auto& [name, tensor] : graph.initializers) {
        if (isMain && options.addMainInitializer) {
            options.addMainInitializer(name, tensor, proto);
        } else {
            onnx::TensorProto& stored = *proto.add_initializer();
            writeTensorNotes(graph, name, stored);
            writeTensor(name, tensor, stored, options.place);
        }
    }
    for (const auto& [name, tensor] : graph.inputDefaults)
        writeTensor(name, tensor, *proto.add_initializer(), options.place);
    for (const std::string& name : graph.inputs)
        writeValue(name, graph.typeOf(name), *proto.add_input());
    for (const std::string& name : graph.outputs)
        writeValue(name, graph.typeOf(name), *proto.add_output());
    writeInnerTypes(graph, proto);
    writeMetadata(graph.metadata, *proto.mutable_metadata_props());
    // A model that only a runtime or the converter reads has no use for them.
    if (!options.nameNodesById)
        writeValueNotes(graph, proto);
}

void writeFunction(const Function& function, onnx::FunctionProto& proto, const ProtoOptions& options)
{
    proto.set_name(function.name);
    proto.set_domain(function.domain);
    if (!function.overload.empty())
        proto.set_overload(function.overload);
    if (!function.body.documentation.empty())
        proto.set_doc_string(function.body.documentation);
    writeMetadata(function.body.metadata, *proto.mutable_metadata_props());
    proto.mutable_input()->Assign(function.body.inputs.begin(), function.body.inputs.end());
    proto.mutable_output()->Assign(function.body.outputs.begin(), function.body.outputs.end());
    proto.mutable_attribute()->Assign(function.attributeNames.begin(), function.attributeNames.end());
    for (const auto& [name, value] : function.attributeDefaults)
        writeAttribute(name, value, *proto.add_attribute_proto(), options);
    for (const Node& node : function.body.nodes)
        writeNode(node, *proto.add_node(), options);
    writeOpsets(function.opsets, *proto.mutable_opset_import());
}

int irVersionOfType(DataType type)
{
    // The first type that each of the IR versions 9 to 13 brought.
    constexpr std::array firstTypes{DataType::Float8E4M3FN, DataType::UInt4, DataType::Float4E2M1, DataType::Float8E8M0,
                                    DataType::UInt2};
    const auto reached = static_cast<int>(std::ranges::upper_bound(firstTypes, type) - firstTypes.begin());
    return reached == 0 ? 0 : 8 + reached;
}

int lowestIrVersion(const Model& model)
{
    // The first opset of each IR version from 5 on. Version 4 is the first in which weights need not be inputs.
    constexpr std::array firstOpsets{10, 11, 12, 15, 19, 21, 23, 24, 25};
    int version = 4 + static_cast<int>(std::ranges::upper_bound(firstOpsets, model.opset()) - firstOpsets.begin());
    for (const Function& function : model.functions)
        version =
            std::max({version, 8, function.attributeDefaults.empty() ? 0 : 9, function.overload.empty() ? 0 : 10});
    forEachTensor(model, [&](const Tensor& tensor) { version = std::max(version, irVersionOfType(tensor.type())); });
    return version;
}

struct AttributeWriter {
    using Proto = onnx::AttributeProto;
    Proto& proto;
    const ProtoOptions& options;

    Proto& as(Proto::AttributeType type) const
    {
        proto.set_type(type);
        return proto;
    }
    void operator()(std::int64_t value) const { as(Proto::INT).set_i(value); }
    void operator()(float value) const { as(Proto::FLOAT).set_f(value); }
    void operator()(const std::string& value) const { as(Proto::STRING).set_s(value); }
    void operator()(const Tensor& value) const
    {
        writeTensor({}, value, *as(Proto::TENSOR).mutable_t(), options.place);
    }
    void operator()(const std::shared_ptr<const Graph>& body) const
    {
        writeGraph(*body, *as(Proto::GRAPH).mutable_g(), options, false);
    }
    void operator()(const std::vector<std::int64_t>& values) const
    {
        as(Proto::INTS).mutable_ints()->Assign(values.begin(), values.end());
    }
    void operator()(const std::vector<float>& values) const
    {
        as(Proto::FLOATS).mutable_floats()->Assign(values.begin(), values.end());
    }
    void operator()(const std::vector<std::string>& values) const
    {
        as(Proto::STRINGS).mutable_strings()->Assign(values.begin(), values.end());
    }
    void operator()(const OpaqueAttribute& value) const { std::ignore = proto.ParseFromString(value.serialized); }
};

} // namespace

void writeTensorHeader(const std::string& name, const Tensor& tensor, onnx::TensorProto& proto)
{
    if (!name.empty())
        proto.set_name(name);
    proto.set_data_type(static_cast<std::int32_t>(tensor.type()));
    proto.mutable_dims()->Assign(tensor.shape().begin(), tensor.shape().end());
}

void writeTensorNotes(const Graph& graph, const std::string& name, onnx::TensorProto& proto)
{
    const auto notes = graph.tensorNotes.find(name);
    if (notes == graph.tensorNotes.end())
        return;
    if (!notes->second.documentation.empty())
        proto.set_doc_string(notes->second.documentation);
    writeMetadata(notes->second.metadata, *proto.mutable_metadata_props());
}

void writeTensor(const std::string& name, const Tensor& tensor, onnx::TensorProto& proto, const TensorPlacer& place)
{
    writeTensorHeader(name, tensor, proto);
    if (tensor.type() == DataType::String) {
        proto.mutable_string_data()->Assign(tensor.strings().begin(), tensor.strings().end());
    } else if (const auto location = place ? place(tensor) : std::nullopt) {
        proto.set_data_location(onnx::TensorProto::EXTERNAL);
        addEntry(*proto.mutable_external_data(), "location", location->file);
        addEntry(*proto.mutable_external_data(), "offset", std::to_string(location->offset));
        addEntry(*proto.mutable_external_data(), "length", std::to_string(location->length));
    } else {
        const std::span<const std::byte> bytes = tensor.bytes();
        proto.set_raw_data(std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
    }
}

void writeType(const ValueType& type, onnx::TypeProto& proto)
{
    if (!type.compound.empty() && proto.ParseFromString(type.compound))
        return;
    onnx::TypeProto::Tensor& tensor = *proto.mutable_tensor_type();
    tensor.set_elem_type(static_cast<std::int32_t>(type.element));
    if (!type.dimensions)
        return;
    onnx::TensorShapeProto& shape = *tensor.mutable_shape();
    for (const Dimension& dimension : *type.dimensions) {
        onnx::TensorShapeProto::Dimension& written = *shape.add_dim();
        if (dimension.isKnown())
            written.set_dim_value(dimension.size);
        else if (!dimension.symbol.empty())
            written.set_dim_param(dimension.symbol);
    }
}

void writeAttribute(const std::string& name, const Attribute& value, onnx::AttributeProto& proto,
                    const ProtoOptions& options)
{
    std::visit(AttributeWriter{proto, options}, value);
    proto.set_name(name);
}

onnx::ModelProto writeModel(const Model& model, const ProtoOptions& options)
{
    onnx::ModelProto proto;
    proto.set_ir_version(lowestIrVersion(model));
    proto.set_producer_name(model.producer);
    proto.set_producer_version(model.producerVersion);
    proto.set_domain(model.domain);
    proto.set_model_version(model.version);
    proto.set_doc_string(model.documentation);
    writeMetadata(model.metadata, *proto.mutable_metadata_props());
    writeOpsets(model.opsets, *proto.mutable_opset_import());
    writeGraph(model.graph, *proto.mutable_graph(), options, true);
    for (const Function& function : model.functions)
        writeFunction(function, *proto.add_functions(), options);
    return proto;
}

} // namespace ql
