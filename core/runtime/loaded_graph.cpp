#include "core/runtime/loaded_graph.h"

#include "core/base/large_blocks.h"
#include "core/model/model_io.h"
#include "core/ops/pinned_noise.h"
#include "core/runtime/background_call.h"
#include "core/runtime/collections.h"
#include "core/runtime/lent_matrices.h"
#include "core/runtime/noise_kernel.h"

#include <QFileInfo>
#include <QLoggingCategory>

#include <onnxruntime_cxx_api.h>

#include <algorithm>
#include <filesystem>
#include <ranges>

namespace ql {
namespace {

constexpr std::int64_t mostCopiedWeightBytes = 1 << 30;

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

/// The tensors that were lent to a run, by where their bytes lie.
using LentTensors = std::unordered_map<const void*, const Tensor*>;

Tensor adopt(Ort::Value value, const LentTensors& lent)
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
    if (const auto input = lent.find(value.GetTensorRawData()); input != lent.end() && input->second->type() == type)
        return {type, info.GetShape(), input->second->storage()};
    return {type, info.GetShape(), std::make_shared<RuntimeStorage>(std::move(value))};
}

ONNXType kindOfValue(const Ort::Value& value)
{
    ONNXType kind = ONNX_TYPE_UNKNOWN;
    Ort::ThrowOnError(Ort::GetApi().GetValueType(value, &kind));
    return kind;
}

Tensor adoptAsTensor(Ort::Value value, const LentTensors& lent)
{
    if (!value || !value.HasValue())
        return joinedElements({});
    const Ort::AllocatorWithDefaultOptions allocator;
    const ONNXType kind = kindOfValue(value);
    if (kind == ONNX_TYPE_MAP) {
        // The runtime keeps a map sorted by its keys.
        const Tensor row = adopt(value.GetValue(1, allocator), {});
        return (row.type() == DataType::String ? row : row.castTo(DataType::Float)).reshaped({1, row.size()});
    }
    if (kind != ONNX_TYPE_SEQUENCE)
        return adopt(std::move(value), lent);
    bool holdsMaps = false;
    std::vector<Tensor> elements;
    for (size_t at = 0, count = value.GetCount(); at < count; ++at) {
        Ort::Value element = value.GetValue(static_cast<int>(at), allocator);
        holdsMaps = !element.IsTensor();
        elements.push_back(adoptAsTensor(std::move(element), lent));
    }
    return holdsMaps ? joinedElements(elements) : stackedElements(elements);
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

constexpr const char* disabledOptimizersKey = "optimization.disable_specified_optimizers";

Ort::SessionOptions runtimeSettings(const RuntimeOptions& runtime, const SessionOptions& options)
{
    // A library may log while it is loaded.
    runtimeEnvironment();
    Ort::SessionOptions settings;
    settings.SetIntraOpNumThreads(options.threadsPerRun);
    // Threads that went on spinning after a run would slow the session whose turn is next.
    if (options.threadsPerRun > 1)
        settings.AddConfigEntry("session.force_spinning_stop", "1");
    if (options.optimization == SessionOptions::Optimization::None)
        settings.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
    if (options.optimization == SessionOptions::Optimization::Basic)
        settings.SetGraphOptimizationLevel(ORT_ENABLE_BASIC);
    if (options.exactIntegerProducts)
        settings.AddConfigEntry("session.x64quantprecision", "1");
    if (!options.prepackWeights)
        settings.AddConfigEntry("session.disable_prepacking", "1");
    if (!options.foldConstants)
        settings.AddConfigEntry(disabledOptimizersKey, "ConstantFolding");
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

/// For the time of a load.
std::optional<LargeBlocksReturned> sparingHeapFor(std::int64_t weightBytes, const SessionOptions& options)
{
    if (!options.prepackWeights || weightBytes <= mostRepackedBytes)
        return std::nullopt;
    return std::optional<LargeBlocksReturned>(std::in_place);
}

std::vector<const char*> cStrings(const std::vector<std::string>& names)
{
    std::vector<const char*> pointers(names.size());
    std::ranges::transform(names, pointers.begin(), [](const std::string& name) { return name.c_str(); });
    return pointers;
}

} // namespace

struct LoadedGraph::State {
    /// Declared before the session, which reads them until it ends.
    SerializedModel serialized;
    std::vector<Ort::Value> lentWeights;
    Ort::SessionOptions settings{nullptr};
    Ort::Session session{nullptr};
    /// Fed in every run.
    ValueLookup matrices;

    /// ONNX Runtime 1.24 fails on its own fusion of the RMS normalizations of a float16 model, which runs without it.
    template <typename... Source> void open(const Source&... source)
    {
        const std::string fusion = "SimplifiedLayerNormFusion";
        try {
            session = Ort::Session(runtimeEnvironment(), source..., settings);
        } catch (const Ort::Exception& failure) {
            if (std::string_view(failure.what()).find(fusion) == std::string_view::npos)
                throw;
            const std::string disabled = settings.GetConfigEntryOrDefault(disabledOptimizersKey, "") + ';' + fusion;
            settings.AddConfigEntry(disabledOptimizersKey, disabled.c_str());
            session = Ort::Session(runtimeEnvironment(), source..., settings);
        }
    }

    void serialize(const Model& model, const SessionOptions& options)
    {
        const bool isInspected = !options.optimizedModelPath.isEmpty() || !options.profilePrefix.isEmpty();
        if (options.prepackWeights || isInspected || options.optimization == SessionOptions::Optimization::None) {
            serialized = serializeModel(model, options.probes);
            return;
        }
        Model lending = model;
        matrices = lendMatrices(lending.graph);
        serialized = serializeModel(lending, options.probes);
    }

    /// The runtime's optimizers read and rewrite weights, and so need copies of their own. Without them it computes
    /// on ours. A copy of gigabytes may not fit in memory, so those go without unless speed is asked for.
    void handOverWeights(const SessionOptions& options)
    {
        std::vector<std::string> names;
        std::int64_t bytes = 0;
        for (const auto& [name, tensor] : serialized.weights) {
            names.push_back(name);
            lentWeights.push_back(lend(tensor));
            bytes += tensor.byteSize();
        }
        const bool sparesMemory = bytes > mostCopiedWeightBytes && !options.prepackWeights;
        if (options.optimization == SessionOptions::Optimization::None || sparesMemory) {
            settings.SetGraphOptimizationLevel(ORT_DISABLE_ALL);
            for (size_t index = 0; index < names.size(); ++index)
                settings.AddInitializer(names[index].c_str(), lentWeights[index]);
        } else if (!names.empty()) {
            settings.AddExternalInitializers(names, lentWeights);
        }
    }
};

LoadedGraph::LoadedGraph(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_errors{model.path}
    , m_job(runtime.job)
    , m_state(std::make_shared<State>())
    , m_inputNames(model.graph.inputs)
    , m_outputNames(model.graph.outputs)
{
    m_state->serialize(model, options);
    std::ranges::copy(std::views::keys(model.graph.inputDefaults), std::back_inserter(m_optionalNames));
    std::erase_if(m_inputNames, [&](const std::string& name) { return model.graph.inputDefaults.contains(name); });
    m_outputNames.insert(m_outputNames.end(), options.probes.begin(), options.probes.end());
    m_plainValues.insert(options.probes.begin(), options.probes.end());
    for (const std::string& output : model.graph.outputs) {
        if (model.graph.typeOf(output).compound.empty())
            m_plainValues.insert(output);
    }
    forEachNode(model.graph, [&](const Node& node, const Graph&) { m_errors.nodeLabels[node.id] = node.label(); });
    const auto load = [state = m_state] {
        const std::string bytes = std::move(state->serialized.bytes);
        state->open(bytes.data(), bytes.size());
    };
    try {
        const auto sparing = sparingHeapFor(storedBytes(model), options);
        m_state->settings = runtimeSettings(runtime, options);
        if (model.opsets.contains(pinnedNoiseDomain))
            m_state->settings.Add(pinnedNoiseKernels());
        m_state->handOverWeights(options);
        m_job.throwIfCancelled();
        if (isLargeGraph(model.graph))
            loadInBackground(load);
        else
            load();
    } catch (const Ort::Exception& failure) {
        throwOpenError(QString::fromUtf8(failure.what()), m_errors);
    }
    m_state->settings = Ort::SessionOptions(nullptr);
    // Those that the runtime has copied or repacked are not read again.
    for (const auto& [name, tensor] : m_state->serialized.weights)
        tensor.storage()->releasePages();
}

LoadedGraph::LoadedGraph(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_errors{path}
    , m_job(runtime.job)
    , m_state(std::make_shared<State>())
{
    try {
        const auto sparing = sparingHeapFor(QFileInfo(path).size(), options);
        m_state->settings = runtimeSettings(runtime, options);
        loadInBackground([state = m_state, file = runtimePath(path)] { state->open(file.c_str()); });
        m_inputNames = m_state->session.GetInputNames();
        // The runtime's call for all of these names leaks them.
        Ort::AllocatorWithDefaultOptions allocator;
        for (size_t at = 0; at < m_state->session.GetOverridableInitializerCount(); ++at)
            m_optionalNames.emplace_back(m_state->session.GetOverridableInitializerNameAllocated(at, allocator).get());
        m_outputNames = m_state->session.GetOutputNames();
    } catch (const Ort::Exception& failure) {
        throwOpenError(QString::fromUtf8(failure.what()), m_errors);
    }
}

LoadedGraph::~LoadedGraph()
{
    if (m_state && m_job.isCancelled())
        releaseInBackground(std::move(m_state));
}

void LoadedGraph::loadInBackground(std::function<void()> load)
{
    try {
        runUnlessCancelled(std::move(load), m_job);
    } catch (const Cancelled&) {
        m_state->settings.SetLoadCancellationFlag(true);
        throw;
    }
}

ValueType LoadedGraph::outputType(size_t position) const
{
    const Ort::TypeInfo info = m_state->session.GetOutputTypeInfo(position);
    if (info.GetONNXType() != ONNX_TYPE_TENSOR)
        return {};
    const auto tensor = info.GetTensorTypeAndShapeInfo();
    ValueType type{.element = static_cast<DataType>(tensor.GetElementType())};
    const Shape sizes = tensor.GetShape();
    const std::vector<const char*> symbols = tensor.GetSymbolicDimensions();
    // The runtime gives an unknown rank as that of a scalar.
    for (size_t axis = 0; axis < sizes.size(); ++axis)
        (type.dimensions ? *type.dimensions : type.dimensions.emplace()).push_back({sizes[axis], symbols[axis]});
    return type;
}

std::vector<Tensor> LoadedGraph::run(const ValueLookup& values, const std::vector<std::string>& outputs) const
{
    try {
        std::vector<Ort::Value> fed;
        LentTensors lent;
        std::vector<std::string> names = m_inputNames;
        std::ranges::copy_if(m_optionalNames, std::back_inserter(names),
                             [&](const std::string& name) { return values.contains(name); });
        for (const std::string& name : names) {
            const auto given = values.find(name);
            if (given == values.end() || given->second.isNull()) {
                throw Error(ErrorKind::InvalidData, m_errors.file,
                            Message::tr("There is no data for the input “%1”.").arg(name),
                            Message::tr("Give an .npz file with an array for each input."));
            }
            fed.push_back(lend(given->second));
            if (given->second.size() > 0)
                lent.emplace(given->second.bytes().data(), &given->second);
        }
        for (const auto& [name, matrix] : m_state->matrices) {
            names.push_back(name);
            fed.push_back(lend(matrix));
            lent.emplace(matrix.bytes().data(), &matrix);
        }
        std::vector<Tensor> results;
        for (Ort::Value& value : m_state->session.Run(Ort::RunOptions(), cStrings(names).data(), fed.data(), fed.size(),
                                                      cStrings(outputs).data(), outputs.size())) {
            const bool isPlain = m_plainValues.contains(outputs[results.size()]);
            results.push_back((isPlain ? adopt : adoptAsTensor)(std::move(value), lent));
        }
        return results;
    } catch (const Ort::Exception& failure) {
        throwRunError(QString::fromUtf8(failure.what()), m_errors);
    }
}

QString LoadedGraph::endProfiling()
{
    return QString::fromUtf8(m_state->session.EndProfilingAllocated(Ort::AllocatorWithDefaultOptions()).get());
}

QString runtimeVersion()
{
    return toQString(Ort::GetVersionString());
}

} // namespace ql
