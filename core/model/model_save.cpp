#include "core/model/graph_edit.h"
#include "core/model/model_io.h"
#include "core/model/model_limits.h"
#include "core/model/proto.h"
#include "core/model/source_guard.h"

#include "core/base/output_file.h"

#include <QFileInfo>

#include <onnx/checker.h>

namespace ql {
namespace {

/// Reports progress by the share of the weights that it has written.
class ModelOutput {
public:
    ModelOutput(const QString& path, std::int64_t weightBytes, Progress progress)
        : m_file(path)
        , m_weightBytes(std::max<std::int64_t>(weightBytes, 1))
        , m_progress(std::move(progress))
    {
    }

    std::int64_t position() const { return m_file.position(); }
    void write(std::span<const char> bytes) { m_file.write({bytes.data(), std::ssize(bytes)}); }

    void write(const Tensor& tensor)
    {
        constexpr size_t block = 16 << 20;
        const std::span<const std::byte> bytes = tensor.bytes();
        for (size_t done = 0; done < bytes.size(); done += block) {
            write({reinterpret_cast<const char*>(bytes.data()) + done, std::min(block, bytes.size() - done)});
            tensor.storage()->releasePages();
            m_progress.report(std::min(1.0, static_cast<double>(position()) / static_cast<double>(m_weightBytes)));
        }
    }

    void commit() { m_file.commit(); }

private:
    OutputFile m_file;
    std::int64_t m_weightBytes;
    Progress m_progress;
};

void requireFitsOneFile(size_t bytes, const Model& model)
{
    if (bytes > maxModelFileBytes) {
        throw Error(ErrorKind::LimitExceeded, model.path,
                    Message::tr("The model holds more than 2 GiB outside the weights of its main graph."),
                    Message::tr("Export it with its weights as initializers of the main graph."));
    }
}

/// What precedes the content of a length-delimited field.
std::string fieldPrefix(int field, std::uint64_t length)
{
    std::string prefix(1, static_cast<char>(field << 3 | 2));
    for (; length >= 0x80; length >>= 7)
        prefix += static_cast<char>(length | 0x80);
    return prefix += static_cast<char>(length);
}

/// A message's fields may come in any order, so the weights follow the rest straight from where they are.
void writeWithWeightsInside(const Model& model, ModelOutput& output)
{
    std::vector<std::pair<std::string, const Tensor*>> weights;
    size_t weightsSize = 0;
    const auto defer = [&](const std::string& name, const Tensor& tensor, onnx::GraphProto& graph) {
        onnx::TensorProto header;
        writeTensorNotes(model.graph, name, header);
        if (!isLargeTensor(tensor))
            return writeTensor(name, tensor, *graph.add_initializer() = std::move(header));
        writeTensorHeader(name, tensor, header);
        const auto size = static_cast<size_t>(tensor.byteSize());
        const std::string start =
            header.SerializeAsString() + fieldPrefix(onnx::TensorProto::kRawDataFieldNumber, size);
        weights.emplace_back(fieldPrefix(onnx::GraphProto::kInitializerFieldNumber, start.size() + size) + start,
                             &tensor);
        weightsSize += weights.back().first.size() + size;
    };
    onnx::ModelProto proto = writeModel(model, {.addMainInitializer = defer});
    requireFitsOneFile(proto.ByteSizeLong() + weightsSize, model);

    const std::string graph = proto.graph().SerializeAsString();
    proto.clear_graph();
    output.write(proto.SerializeAsString());
    output.write(fieldPrefix(onnx::ModelProto::kGraphFieldNumber, graph.size() + weightsSize));
    output.write(graph);
    for (const auto& [prefix, tensor] : weights) {
        output.write(prefix);
        output.write(*tensor);
    }
}

void writeWithWeightsBeside(const Model& model, ModelOutput& output, ModelOutput& data, const std::string& dataName)
{
    const auto place = [&](const Tensor& tensor) -> std::optional<ExternalLocation> {
        if (!isLargeTensor(tensor))
            return std::nullopt;
        // A runtime can map a tensor that starts on a page, and Windows maps in units of 64 KiB.
        const std::int64_t alignment = tensor.byteSize() >= 1 << 20 ? 1 << 16 : 64;
        data.write(std::string((alignment - data.position() % alignment) % alignment, '\0'));
        ExternalLocation location{dataName, data.position(), tensor.byteSize()};
        data.write(tensor);
        return location;
    };
    const onnx::ModelProto proto = writeModel(model, {.place = place});
    requireFitsOneFile(proto.ByteSizeLong(), model);
    output.write(proto.SerializeAsString());
}

} // namespace

void makeNodeNamesUnique(Model& model)
{
    NameMaker names(model);
    std::unordered_set<std::string> used;
    editGraphs(model.graph, [&](Graph& graph) {
        for (Node& node : graph.nodes) {
            if (node.name.empty() || !used.insert(node.name).second)
                node.name = names.make(node.name.empty() ? node.op : node.name);
        }
    });
}

void saveModel(const Model& model, const QString& path, const SaveOptions& options, const Progress& progress)
{
    requireNotSource(model, path);
    Model named = model;
    makeNodeNamesUnique(named);
    progress.throwIfCancelled();
    const std::int64_t weightBytes = storedBytes(named);

    ModelOutput output(path, weightBytes, progress);
    std::optional<ModelOutput> data;
    if (weightBytes > options.externalAboveBytes) {
        const QString dataPath = path + ".data"_L1;
        requireNotSource(model, dataPath);
        data.emplace(dataPath, weightBytes, progress);
        writeWithWeightsBeside(named, output, *data, QFileInfo(dataPath).fileName().toStdString());
    } else {
        writeWithWeightsInside(named, output);
    }
    // A source file that changed meanwhile has given us the wrong bytes.
    requireWeights(named);
    progress.report(1);
    if (data)
        data->commit();
    output.commit();
}

std::string serializedNodeName(NodeId id)
{
    return "node#" + std::to_string(id);
}

SerializedModel serializeModel(const Model& model, const std::vector<std::string>& extraOutputs)
{
    SerializedModel serialized;
    const auto share = [&](const std::string& name, const Tensor& tensor, onnx::GraphProto& graph) {
        writeTensor(name, tensor, *graph.add_initializer(), [&](const Tensor&) -> std::optional<ExternalLocation> {
            if (!isLargeTensor(tensor))
                return std::nullopt;
            serialized.weights.emplace_back(name, tensor);
            return ExternalLocation{"shared", 0, tensor.byteSize()};
        });
    };
    onnx::ModelProto proto = writeModel(model, {.addMainInitializer = share, .nameNodesById = true});
    for (const std::string& name : extraOutputs)
        proto.mutable_graph()->add_output()->set_name(name);
    requireFitsOneFile(proto.ByteSizeLong(), model);
    serialized.bytes = proto.SerializeAsString();
    return serialized;
}

void checkModelFile(const QString& path)
{
    try {
        onnx::checker::check_model(QFileInfo(path).absoluteFilePath().toStdString());
    } catch (const std::runtime_error& complaint) {
        throw Error(
            ErrorKind::InvalidModel, path,
            Message::tr("The ONNX checker rejects the model: %1").arg(toQString(complaint.what()).simplified()));
    }
}

} // namespace ql
