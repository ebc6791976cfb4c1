#include "core/runtime/session.h"

#include "core/model/graph_index.h"
#include "core/model/model_io.h"
#include "core/runtime/exact_products.h"
#include "core/runtime/runtime_errors.h"

#include <QFileInfo>
#include <QLoggingCategory>

#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

namespace ql {
namespace {

constexpr std::int64_t hugeWeightBytes = 1 << 30;

Q_LOGGING_CATEGORY(runtimeLog, "quantlens.runtime")

void ORT_API_CALL forwardRuntimeLog(void* /*context*/, OrtLoggingLevel level, const char* /*category*/,
                                    const char* /*id*/, const char* /*place*/, const char* message)
{
    // Its errors also reach the user as an Error, and its warnings are about its own workings.
    if (level == ORT_LOGGING_LEVEL_FATAL)
        qCWarning(runtimeLog).noquote() << message;
    else
        qCDebug(runtimeLog).noquote() << message;
}

const Ort::Env& runtimeEnvironment()
{
    // Never destroyed: tensors and sessions on other threads may outlive static objects.
    static const Ort::Env* const environment = [] {
        auto* made = new Ort::Env(ORT_LOGGING_LEVEL_WARNING, "quantlens", forwardRuntimeLog, nullptr);
        made->DisableTelemetryEvents();
        return made;
    }();
    return *environment;
}

/// Wide on Windows, as the runtime wants it.
std::filesystem::path runtimePath(const QString& path)
{
    return QFileInfo(path).filesystemAbsoluteFilePath();
}

const OrtMemoryInfo* cpuMemory()
{
    static const OrtMemoryInfo* const info =
        Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault).release();
    return info;
}

/// Refers to the tensor's bytes, which must outlive it.
Ort::Value lend(const Tensor& tensor)
{
    const Shape& shape = tensor.shape();
    const auto type = static_cast<ONNXTensorElementDataType>(tensor.type());
    if (tensor.type() != DataType::String && tensor.size() > 0) {
        const std::span<const std::byte> bytes = tensor.bytes();
        return Ort::Value::CreateTensor(cpuMemory(), const_cast<std::byte*>(bytes.data()), bytes.size(), shape.data(),
                                        shape.size(), type);
    }
    Ort::Value value = Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size(), type);
    for (size_t index = 0; index < tensor.strings().size(); ++index)
        value.FillStringTensorElement(tensor.strings()[index].c_str(), index);
    return value;
}

class RuntimeStorage final : public Storage {
public:
    explicit RuntimeStorage(Ort::Value value)
        : m_value(std::move(value))
        , m_bytes(static_cast<const std::byte*>(m_value.GetTensorRawData()), m_value.GetTensorSizeInBytes())
    {
    }
    std::span<const std::byte> bytes() const override { return m_bytes; }

private:
    Ort::Value m_value;
    std::span<const std::byte> m_bytes;
};

Tensor adopt(Ort::Value value, const NamedTensors& inputs)
{
    if (!value || !value.HasValue() || !value.IsTensor())
        return {};
    const Ort::TensorTypeAndShapeInfo info = value.GetTensorTypeAndShapeInfo();
    const auto type = static_cast<DataType>(info.GetElementType());
    if (type == DataType::String) {
        std::vector<std::string> strings(info.GetElementCount());
        for (size_t index = 0; index < strings.size(); ++index)
            strings[index] = value.GetStringTensorElement(index);
        return Tensor::fromStrings(info.GetShape(), std::move(strings));
    }
    // An input that is passed straight through still lies in the caller's memory.
    for (const auto& [name, input] : inputs) {
        if (input.size() > 0 && input.type() == type && input.bytes().data() == value.GetTensorRawData())
            return {type, info.GetShape(), input.storage()};
    }
    return {type, info.GetShape(), std::make_shared<RuntimeStorage>(std::move(value))};
}

void registerLibraries(Ort::SessionOptions& settings, const QStringList& libraries)
{
    for (const QString& library : libraries) {
        try {
            settings.RegisterCustomOpsLibrary(runtimePath(library).c_str());
        } catch (const Ort::Exception& failure) {
            throw operatorLibraryError(QString::fromUtf8(failure.what()), library);
        }
    }
}

Ort::SessionOptions runtimeSettings(const RuntimeOptions& runtime, const SessionOptions& options)
{
    // A library may log while it is loaded.
    runtimeEnvironment();
    Ort::SessionOptions settings;
    // Samples run in parallel instead: with more threads in one run, float results would depend on their count.
    settings.SetIntraOpNumThreads(1);
    if (options.optimization == SessionOptions::Optimization::None)
        settings.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    if (options.optimization == SessionOptions::Optimization::Basic)
        settings.SetGraphOptimizationLevel(ORT_ENABLE_BASIC);
    if (options.exactIntegerProducts)
        settings.AddConfigEntry("session.x64quantprecision", "1");
    if (!options.prepackWeights)
        settings.AddConfigEntry("session.disable_prepacking", "1");
    if (!options.foldConstants)
        settings.AddConfigEntry("optimization.disable_specified_optimizers", "ConstantFolding");
    if (!options.useArena)
        settings.DisableCpuMemArena().DisableMemPattern();
    // Planning memory ahead gains nothing where most values leave as outputs, and holds a second block for each run.
    if (!options.probes.empty())
        settings.DisableMemPattern();
    // Weights in the arena would make it round their memory up to a power of two.
    settings.AddConfigEntry("session.use_device_allocator_for_initializers", "1");
    if (!options.optimizedModelPath.isEmpty()) {
        settings.SetOptimizedModelFilePath(runtimePath(options.optimizedModelPath).c_str());
        settings.AddConfigEntry("session.optimized_model_external_initializers_file_name", "optimized.data");
    }
    if (!options.profilePrefix.isEmpty())
        settings.EnableProfiling(runtimePath(options.profilePrefix).c_str());
    registerLibraries(settings, runtime.customOpLibraries);
    return settings;
}

/// Of a node's inputs, the runtime computes first the one that the latest node makes. With the nodes that make
/// weights listed first, each weight is thus made just before its use, and not all of them at the start.
void listWeightNodesFirst(Graph& graph)
{
    const GraphIndex index(graph);
    std::ranges::stable_partition(graph.nodes, [&](const Node& node) { return index.isConstant(node.output(0)); });
}

bool needsRewriting(const SessionOptions& options)
{
    return options.exactIntegerProducts || !options.foldConstants;
}

Model rewrittenFor(Model model, const SessionOptions& options)
{
    if (!options.foldConstants)
        listWeightNodesFirst(model.graph);
    if (options.exactIntegerProducts)
        return preparedForExactProducts(std::move(model));
    return model;
}

std::vector<const char*> cStrings(const std::vector<std::string>& names)
{
    std::vector<const char*> pointers(names.size());
    std::ranges::transform(names, pointers.begin(), [](const std::string& name) { return name.c_str(); });
    return pointers;
}

} // namespace

struct Session::Private {
    RuntimeErrorContext errors;
    /// Declared before the session, which reads them until it ends.
    NamedTensors weights;
    std::vector<Ort::Value> lentWeights;
    Ort::Session session{nullptr};
    std::vector<std::string> inputNames;
    std::vector<std::string> outputNames;

    /// The runtime's optimizers read and rewrite weights, and so need copies of their own. Without them it computes
    /// on ours. A copy of a huge model would not fit in memory, so that one goes without unless speed is asked for.
    void handOverWeights(Ort::SessionOptions& settings, const SessionOptions& options)
    {
        std::vector<std::string> names;
        std::int64_t bytes = 0;
        for (const auto& [name, tensor] : weights) {
            names.push_back(name);
            lentWeights.push_back(lend(tensor));
            bytes += tensor.byteSize();
        }
        const bool sparesMemory = bytes > hugeWeightBytes && !options.prepackWeights;
        if (options.optimization == SessionOptions::Optimization::None || sparesMemory) {
            settings.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
            for (size_t index = 0; index < names.size(); ++index)
                settings.AddInitializer(names[index].c_str(), lentWeights[index]);
        } else if (!names.empty()) {
            settings.AddExternalInitializers(names, lentWeights);
        }
    }

    void open(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options)
    {
        inputNames = model.graph.inputs;
        outputNames = model.graph.outputs;
        std::unordered_set<std::string_view> returned(model.graph.outputs.begin(), model.graph.outputs.end());
        std::vector<std::string> probes;
        std::ranges::copy_if(options.probes, std::back_inserter(probes),
                             [&](const std::string& probe) { return returned.insert(probe).second; });
        outputNames.insert(outputNames.end(), probes.begin(), probes.end());
        forEachNode(model.graph, [&](const Node& node, const Graph&) { errors.nodeLabels[node.id] = node.label(); });

        SerializedModel serialized = needsRewriting(options) ? serializeModel(rewrittenFor(model, options), probes)
                                                             : serializeModel(model, probes);
        weights = std::move(serialized.weights);
        try {
            Ort::SessionOptions settings = runtimeSettings(runtime, options);
            handOverWeights(settings, options);
            session = Ort::Session(runtimeEnvironment(), serialized.bytes.data(), serialized.bytes.size(), settings);
        } catch (const Ort::Exception& failure) {
            throw sessionOpenError(QString::fromUtf8(failure.what()), errors);
        }
        // Those that the runtime has copied or repacked are not read again.
        for (const auto& [name, tensor] : weights)
            tensor.storage()->releasePages();
    }
};

Session::Session(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_private(std::make_unique<Private>(RuntimeErrorContext{model.path}))
{
    m_private->open(model, runtime, options);
}

Session::Session(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_private(std::make_unique<Private>(RuntimeErrorContext{path}))
{
    if (needsRewriting(options)) {
        const Model model = loadModelStructure(path);
        requireWeights(model);
        m_private->open(model, runtime, options);
        return;
    }
    try {
        Ort::Session& session = m_private->session;
        session = Ort::Session(runtimeEnvironment(), runtimePath(path).c_str(), runtimeSettings(runtime, options));
        m_private->inputNames = session.GetInputNames();
        m_private->outputNames = session.GetOutputNames();
    } catch (const Ort::Exception& failure) {
        // Our loader words a bad file better. It also reads newer IR versions, and weights behind links.
        const Model model = loadModelStructure(path);
        requireWeights(model);
        const QString complaint = QString::fromUtf8(failure.what());
        if (!complaint.contains("IR version"_L1) && model.externalFiles.isEmpty())
            throw sessionOpenError(complaint, m_private->errors);
        m_private->open(model, runtime, options);
    }
}

Session::Session(Session&&) noexcept = default;
Session& Session::operator=(Session&&) noexcept = default;
Session::~Session() = default;

const std::vector<std::string>& Session::inputNames() const
{
    return m_private->inputNames;
}

const std::vector<std::string>& Session::outputNames() const
{
    return m_private->outputNames;
}

std::vector<Tensor> Session::run(const NamedTensors& inputs) const
{
    return run(inputs, outputNames());
}

std::vector<Tensor> Session::run(const NamedTensors& inputs, const std::vector<std::string>& outputs) const
{
    if (outputs.empty())
        return {};
    try {
        std::vector<Ort::Value> fed;
        for (const std::string& name : inputNames()) {
            const auto given = std::ranges::find(inputs, name, &NamedTensors::value_type::first);
            if (given == inputs.end() || given->second.isNull()) {
                throw Error(ErrorKind::InvalidData, m_private->errors.file,
                            Message::tr("There is no data for the input “%1”.").arg(name),
                            Message::tr("Give an .npz file with an array for each input."));
            }
            fed.push_back(lend(given->second));
        }
        std::vector<Tensor> results;
        for (Ort::Value& value : m_private->session.Run(Ort::RunOptions(), cStrings(inputNames()).data(), fed.data(),
                                                        fed.size(), cStrings(outputs).data(), outputs.size()))
            results.push_back(adopt(std::move(value), inputs));
        return results;
    } catch (const Ort::Exception& failure) {
        throw sessionRunError(QString::fromUtf8(failure.what()), m_private->errors);
    }
}

QString Session::endProfiling()
{
    return QString::fromUtf8(m_private->session.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions()).get());
}

QString runtimeVersion()
{
    return toQString(Ort::GetVersionString());
}

} // namespace ql
