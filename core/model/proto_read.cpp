#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/model/model_limits.h"
#include "core/model/proto.h"

#include <algorithm>

namespace ql {
namespace {

template <typename T> using Repeated = google::protobuf::RepeatedPtrField<T>;

std::string canonicalDomain(const std::string& domain)
{
    return domain == "ai.onnx" ? std::string() : domain;
}

/// Where a domain is imported twice the last one counts, as it does in ONNX Runtime.
Opsets readOpsets(const Repeated<onnx::OperatorSetIdProto>& imports)
{
    Opsets opsets;
    for (const auto& entry : imports)
        opsets[canonicalDomain(entry.domain())] =
            static_cast<int>(std::clamp<std::int64_t>(entry.version(), 0, INT_MAX));
    return opsets;
}

Metadata readMetadata(const Repeated<onnx::StringStringEntryProto>& entries)
{
    Metadata metadata;
    for (const auto& entry : entries)
        metadata.emplace_back(entry.key(), entry.value());
    return metadata;
}

void readValueNotes(const onnx::ValueInfoProto& proto, Graph& graph)
{
    ValueNotes notes{proto.doc_string(), readMetadata(proto.metadata_props()), proto.type().denotation()};
    const auto& axes = proto.type().tensor_type().shape().dim();
    if (std::ranges::any_of(axes, [](const auto& axis) { return !axis.denotation().empty(); })) {
        for (const auto& axis : axes)
            notes.axisDenotations.push_back(axis.denotation());
    }
    if (notes != ValueNotes())
        graph.valueNotes[proto.name()] = std::move(notes);
}

void readTensorNotes(const onnx::TensorProto& proto, Graph& graph)
{
    if (!proto.doc_string().empty() || proto.metadata_props_size() > 0)
        graph.tensorNotes[proto.name()] = {proto.doc_string(), readMetadata(proto.metadata_props())};
}

Dimension readDimension(const onnx::TensorShapeProto::Dimension& proto)
{
    if (proto.has_dim_value())
        return {.size = std::max<std::int64_t>(proto.dim_value(), -1)};
    // Some exporters give every open dimension the same stand-in, which does not make them equal.
    const std::string& symbol = proto.dim_param();
    return {.symbol = symbol == "?" || symbol == "None" || symbol == "-1" ? std::string() : symbol};
}

/// The oldest files leave an attribute's type out.
onnx::AttributeProto::AttributeType attributeKind(const onnx::AttributeProto& proto)
{
    using Proto = onnx::AttributeProto;
    if (proto.type() != Proto::UNDEFINED)
        return proto.type();
    for (const auto& [present, kind] : {std::pair(proto.has_i(), Proto::INT),
                                        {proto.has_f(), Proto::FLOAT},
                                        {proto.has_s(), Proto::STRING},
                                        {proto.has_t(), Proto::TENSOR},
                                        {proto.has_g(), Proto::GRAPH},
                                        {proto.ints_size() > 0, Proto::INTS},
                                        {proto.floats_size() > 0, Proto::FLOATS},
                                        {proto.strings_size() > 0, Proto::STRINGS}}) {
        if (present)
            return kind;
    }
    return Proto::UNDEFINED;
}

class ProtoReader {
public:
    ProtoReader(Model& model, ExternalData* external)
        : m_model(model)
        , m_external(external)
    {
    }

    Graph graph(onnx::GraphProto& proto)
    {
        Graph graph{.name = proto.name(),
                    .documentation = proto.doc_string(),
                    .metadata = readMetadata(proto.metadata_props())};
        for (auto& tensor : *proto.mutable_initializer()) {
            readTensorNotes(tensor, graph);
            graph.initializers[tensor.name()] = readTensor(tensor, m_model.path, m_external);
        }
        for (auto& tensor : *proto.mutable_sparse_initializer()) {
            readTensorNotes(tensor.values(), graph);
            graph.initializers[tensor.values().name()] = sparse(tensor);
        }
        for (const auto* declared : {&proto.value_info(), &proto.output(), &proto.input()}) {
            for (const auto& value : *declared) {
                readValueNotes(value, graph);
                if (value.has_type() && !graph.initializer(value.name()))
                    graph.types[value.name()] = readType(value.type());
            }
        }
        for (const auto& value : proto.input()) {
            if (!graph.initializer(value.name()))
                graph.inputs.push_back(value.name());
        }
        for (const auto& value : proto.output())
            graph.outputs.push_back(value.name());
        readNodes(*proto.mutable_node(), graph);
        return graph;
    }

    Function function(onnx::FunctionProto& proto)
    {
        Function function{proto.name(),
                          canonicalDomain(proto.domain()),
                          proto.overload(),
                          {proto.attribute().begin(), proto.attribute().end()}};
        for (auto& fallback : *proto.mutable_attribute_proto())
            function.attributeDefaults[fallback.name()] = attribute(fallback);
        function.opsets = readOpsets(proto.opset_import());
        function.body.name = proto.name();
        function.body.documentation = proto.doc_string();
        function.body.metadata = readMetadata(proto.metadata_props());
        function.body.inputs.assign(proto.input().begin(), proto.input().end());
        function.body.outputs.assign(proto.output().begin(), proto.output().end());
        readNodes(*proto.mutable_node(), function.body);
        return function;
    }

    Attribute attribute(onnx::AttributeProto& proto)
    {
        using Proto = onnx::AttributeProto;
        if (!proto.ref_attr_name().empty())
            return OpaqueAttribute{proto.SerializeAsString(), '@' + proto.ref_attr_name(), proto.ref_attr_name()};
        switch (attributeKind(proto)) {
        case Proto::INT:
            return proto.i();
        case Proto::FLOAT:
            return proto.f();
        case Proto::STRING:
            return proto.s();
        case Proto::TENSOR:
            return readTensor(*proto.mutable_t(), m_model.path, m_external);
        case Proto::GRAPH:
            return std::make_shared<const Graph>(graph(*proto.mutable_g()));
        case Proto::INTS:
            return std::vector<std::int64_t>(proto.ints().begin(), proto.ints().end());
        case Proto::FLOATS:
            return std::vector<float>(proto.floats().begin(), proto.floats().end());
        case Proto::STRINGS:
            return std::vector<std::string>(proto.strings().begin(), proto.strings().end());
        case Proto::TYPE_PROTO:
            return OpaqueAttribute{proto.SerializeAsString(), readType(proto.tp()).text()};
        default:
            return OpaqueAttribute{proto.SerializeAsString(), Proto::AttributeType_Name(proto.type())};
        }
    }

private:
    Tensor sparse(onnx::SparseTensorProto& proto)
    {
        return readSparseTensor(proto, m_model.path, m_external, m_sparseBudget);
    }

    Node node(onnx::NodeProto& proto)
    {
        const NodeId id = m_model.newNodeId();
        Node node{id, {id}, proto.name(), proto.op_type(), canonicalDomain(proto.domain())};
        node.inputs.assign(proto.input().begin(), proto.input().end());
        node.outputs.assign(proto.output().begin(), proto.output().end());
        for (auto& entry : *proto.mutable_attribute()) {
            if (node.is("Constant") && entry.has_sparse_tensor())
                node.attributes["value"] = sparse(*entry.mutable_sparse_tensor());
            else
                node.attributes[entry.name()] = attribute(entry);
        }
        node.overload = proto.overload();
        node.documentation = proto.doc_string();
        node.metadata = readMetadata(proto.metadata_props());
        return node;
    }

    void readNodes(Repeated<onnx::NodeProto>& protos, Graph& graph)
    {
        graph.nodes.reserve(protos.size());
        for (auto& proto : protos)
            graph.nodes.push_back(node(proto));
        if (!sortTopologically(graph)) {
            m_model.notices.push_back(
                {"cycle",
                 Message::tr("The graph “%1” has a cycle, so it can be browsed but not run.").arg(graph.name)});
        }
    }

    Model& m_model;
    ExternalData* m_external;
    std::int64_t m_sparseBudget = maxSparseBytes;
};

/// An input with an initializer is either a setting with a default, or one of the weights, all of which some exporters
/// list. Weights show by their share of the bytes, or by where a layer reads them.
void restoreOptionalInputs(const onnx::GraphProto& proto, Graph& graph)
{
    if (graph.inputs.empty() || std::ssize(graph.inputs) == proto.input_size())
        return;
    const GraphIndex index(graph);
    std::int64_t surplus = 0;
    for (const auto& [name, tensor] : graph.initializers)
        surplus += tensor.byteSize();
    std::unordered_set<std::string> optional;
    for (const auto& value : proto.input()) {
        const Tensor* stored = graph.initializer(value.name());
        const auto readsAsWeight = [&](const Node* node) {
            return node->isAnyOf(
                       {"Conv", "ConvTranspose", "Gemm", "MatMul", "LSTM", "GRU", "RNN", "BatchNormalization"})
                && (node->input(1) == value.name() || node->input(2) == value.name());
        };
        if (!stored || index.readers(value.name()).empty())
            continue;
        surplus -= 2 * stored->byteSize();
        if (surplus <= 0 || std::ranges::any_of(index.readers(value.name()), readsAsWeight))
            return;
        optional.insert(value.name());
    }
    graph.inputs.clear();
    for (const auto& value : proto.input()) {
        if (optional.contains(value.name())) {
            graph.inputDefaults.insert(graph.initializers.extract(value.name()));
            graph.types[value.name()] = readType(value.type());
        }
        if (!graph.initializer(value.name()))
            graph.inputs.push_back(value.name());
    }
}

} // namespace

ValueType readType(const onnx::TypeProto& proto)
{
    if (!proto.has_tensor_type())
        return {.compound = proto.value_case() == onnx::TypeProto::VALUE_NOT_SET ? "" : proto.SerializeAsString()};
    ValueType type{.element = static_cast<DataType>(proto.tensor_type().elem_type())};
    if (proto.tensor_type().has_shape() && proto.tensor_type().shape().dim_size() <= maxTensorRank) {
        type.dimensions.emplace();
        for (const auto& dimension : proto.tensor_type().shape().dim())
            type.dimensions->push_back(readDimension(dimension));
    }
    return type;
}

std::string compoundTypeText(const std::string& serialized)
{
    onnx::TypeProto proto;
    if (!proto.ParseFromString(serialized))
        return "?";
    if (proto.has_sequence_type())
        return "sequence<" + readType(proto.sequence_type().elem_type()).text() + '>';
    if (proto.has_optional_type())
        return "optional<" + readType(proto.optional_type().elem_type()).text() + '>';
    if (proto.has_map_type()) {
        return "map<" + std::string(typeName(static_cast<DataType>(proto.map_type().key_type()))) + ", "
             + readType(proto.map_type().value_type()).text() + '>';
    }
    return proto.has_sparse_tensor_type() ? "sparse" : "opaque";
}

Attribute readAttribute(onnx::AttributeProto& proto)
{
    Model owner;
    return ProtoReader(owner, nullptr).attribute(proto);
}

Model readModel(onnx::ModelProto& proto, const QString& path, ExternalData* external)
{
    Model model{.opsets = readOpsets(proto.opset_import()),
                .irVersion = proto.ir_version(),
                .producer = proto.producer_name(),
                .producerVersion = proto.producer_version(),
                .domain = proto.domain(),
                .version = proto.model_version(),
                .documentation = proto.doc_string(),
                .metadata = readMetadata(proto.metadata_props()),
                .path = path};
    ProtoReader reader(model, external);
    model.graph = reader.graph(*proto.mutable_graph());
    // Before version 4, every weight had to be listed.
    if (model.irVersion >= 4)
        restoreOptionalInputs(proto.graph(), model.graph);
    for (auto& function : *proto.mutable_functions())
        model.functions.push_back(reader.function(function));

    if (const auto listed = static_cast<int>(proto.graph().input_size() - model.graph.inputs.size()); listed > 0) {
        model.notices.push_back({kinds::weightsListedAsInputs,
                                 Message::tr("The file lists %n stored tensor(s) among its inputs. Stored tensors are "
                                             "treated as constants, and cannot be fed in a quantized model.",
                                             nullptr, listed),
                                 Severity::Information});
    }
    return model;
}

} // namespace ql
