#include "core/runtime/loaded_graph.h"

#include "core/base/large_blocks.h"
#include "core/model/model_io.h"
#include "core/ops/pinned_noise.h"
#include "core/runtime/background_call.h"
#include "core/runtime/lent_matrices.h"
#include "core/runtime/noise_kernel.h"
#include "core/runtime/provider.h"
#include "core/runtime/runtime_values.h"
#include "core/runtime/session_settings.h"

#include <QFileInfo>

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

constexpr std::int64_t mostCopiedWeightBytes = 1 << 30;

/// For the time of a load.
std::optional<LargeBlocksReturned> sparingHeapFor(std::int64_t weightBytes, const SessionOptions& options)
{
    if (!options.prepackWeights || weightBytes <= mostRepackedBytes)
        return std::nullopt;
    return std::optional<LargeBlocksReturned>(std::in_place);
}

RuntimeErrorContext errorContextFor(const QString& file, const RuntimeOptions& runtime, const SessionOptions& options)
{
    return {.file = file,
            .target =
                options.onTarget && runtime.target.isNamed() ? describeTarget(runtime.target).title() : Message()};
}

/// The first that is logged says why, and the rest only repeat it.
std::string withLoggedError(const QString& complaint, const QStringList& logged)
{
    if (logged.isEmpty() || complaint.contains(logged.first()))
        return complaint.toStdString();
    return (logged.first() + (logged.first().endsWith(u'.') ? " "_L1 : ". "_L1) + complaint).toStdString();
}

} // namespace

struct LoadedGraph::State {
    State(const RuntimeOptions& runtime, const SessionOptions& options)
        : ort(options.onTarget ? RuntimeLibrary::at(runtime.target.runtime) : RuntimeLibrary::own())
        , provider(options.onTarget ? Provider::of(runtime.target) : nullptr)
    {
    }
    Q_DISABLE_COPY_MOVE(State)
    ~State()
    {
        const auto turn = takeTurn();
        session.reset();
    }

    const RuntimeLibrary& ort;
    const Provider* provider;
    /// The session reads these two until it ends.
    SerializedModel serialized;
    std::vector<RuntimeValue> lentWeights;
    SessionSettings settings;
    RuntimeObject<OrtSession> session;
    /// Fed in every run.
    ValueLookup matrices;
    std::vector<RuntimeNode> leftOnCpu;

    std::unique_lock<std::mutex> takeTurn() const
    {
        return provider ? std::unique_lock(provider->turn()) : std::unique_lock<std::mutex>();
    }

    void configure(const RuntimeOptions& runtime, const SessionOptions& options)
    {
        settings = settingsOfSession(ort, runtime, options);
        if (provider)
            provider->addTo(settings.get(), runtime.target);
    }

    /// ONNX Runtime 1.24 fails on its own fusion of the RMS normalizations of a float16 model, which runs without it.
    template <typename Create, typename... Source>
    void open(const SessionOptions& options, Create create, const Source&... source)
    {
        const auto make = [&] {
            session = ort.make(ort->ReleaseSession, create, ort.environment(), source..., settings.get());
        };
        const std::string fusion = "SimplifiedLayerNormFusion";
        if (provider)
            return openOnProvider(make);
        try {
            make();
        } catch (const RuntimeFailure& failure) {
            if (std::string_view(failure.what()).find(fusion) == std::string_view::npos)
                throw;
            disableOptimizer(ort, settings.get(), options, fusion);
            make();
        }
    }

    /// A provider that cannot start only logs that, and leaves the whole graph to the CPU.
    void openOnProvider(const std::function<void()>& make)
    {
        const auto turn = takeTurn();
        const LoggedErrors logged;
        try {
            make();
            std::optional<std::vector<RuntimeNode>> left = provider->nodesLeftOnCpu(session.get());
            if (!left)
                throw RuntimeFailure("The provider took none of the nodes.");
            leftOnCpu = std::move(*left);
        } catch (const RuntimeFailure& failure) {
            throw RuntimeFailure(withLoggedError(failure.text(), logged.lines));
        }
    }

    template <typename Count, typename Name> std::vector<std::string> listNames(Count count, Name name) const
    {
        std::vector<std::string> all(ort.get<size_t>(count, session.get()));
        for (size_t at = 0; at < all.size(); ++at)
            all[at] = ort.take(ort.get<char*>(name, session.get(), at, ort.allocator()));
        return all;
    }

    std::vector<RuntimeValue> run(const std::vector<std::string>& inputs, const std::vector<RuntimeValue>& fed,
                                  const std::vector<std::string>& outputs) const
    {
        const auto turn = takeTurn();
        std::vector<OrtValue*> made(outputs.size());
        ort.check(ort->Run(session.get(), nullptr, cStrings(inputs).data(), valuePointers(fed).data(), fed.size(),
                           cStrings(outputs).data(), made.size(), made.data()));
        std::vector<RuntimeValue> values;
        for (OrtValue* value : made)
            values.emplace_back(value, RuntimeReleaser<OrtValue>{ort->ReleaseValue});
        return values;
    }

    void serialize(const Model& model, const SessionOptions& options)
    {
        const bool isInspected = !options.optimizedModelPath.isEmpty() || !options.profilePrefix.isEmpty();
        if (options.prepackWeights || isInspected || provider
            || options.optimization == SessionOptions::Optimization::None) {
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
            lentWeights.push_back(lendTensor(ort, tensor));
            bytes += tensor.byteSize();
        }
        const bool sparesMemory = bytes > mostCopiedWeightBytes && !options.prepackWeights;
        if (options.optimization == SessionOptions::Optimization::None || sparesMemory) {
            ort.check(ort->SetSessionGraphOptimizationLevel(settings.get(), ORT_DISABLE_ALL));
            for (size_t index = 0; index < names.size(); ++index)
                ort.check(ort->AddInitializer(settings.get(), names[index].c_str(), lentWeights[index].get()));
        } else if (!names.empty()) {
            ort.check(ort->AddExternalInitializers(settings.get(), cStrings(names).data(),
                                                   valuePointers(lentWeights).data(), names.size()));
        }
    }
};

LoadedGraph::LoadedGraph(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_errors(errorContextFor(model.path, runtime, options))
    , m_job(runtime.job)
    , m_state(std::make_shared<State>(runtime, options))
    , m_inputNames(model.graph.inputs)
    , m_outputNames(model.graph.outputs)
{
    const RuntimeLibrary& ort = m_state->ort;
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
    const auto load = [state = m_state, options] {
        const std::string bytes = std::move(state->serialized.bytes);
        state->open(options, state->ort->CreateSessionFromArray, bytes.data(), bytes.size());
    };
    try {
        const auto sparing = sparingHeapFor(storedBytes(model), options);
        m_state->configure(runtime, options);
        if (model.opsets.contains(pinnedNoiseDomain))
            ort.check(ort->AddCustomOpDomain(m_state->settings.get(), pinnedNoiseKernels(ort)));
        m_state->handOverWeights(options);
        m_job.throwIfCancelled();
        if (isLargeGraph(model.graph) || m_state->provider)
            loadInBackground(load);
        else
            load();
    } catch (const RuntimeFailure& failure) {
        throwOpenError(failure.text(), m_errors);
    }
    m_state->settings.reset();
    // Those that the runtime has copied or repacked are not read again.
    for (const auto& [name, tensor] : m_state->serialized.weights)
        tensor.storage()->releasePages();
}

LoadedGraph::LoadedGraph(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_errors(errorContextFor(path, runtime, options))
    , m_job(runtime.job)
    , m_state(std::make_shared<State>(runtime, options))
{
    const RuntimeLibrary& ort = m_state->ort;
    try {
        const auto sparing = sparingHeapFor(QFileInfo(path).size(), options);
        m_state->configure(runtime, options);
        loadInBackground([state = m_state, options, file = runtimePath(path)] {
            state->open(options, state->ort->CreateSession, file.c_str());
        });
        m_inputNames = m_state->listNames(ort->SessionGetInputCount, ort->SessionGetInputName);
        m_optionalNames =
            m_state->listNames(ort->SessionGetOverridableInitializerCount, ort->SessionGetOverridableInitializerName);
        m_outputNames = m_state->listNames(ort->SessionGetOutputCount, ort->SessionGetOutputName);
    } catch (const RuntimeFailure& failure) {
        throwOpenError(failure.text(), m_errors);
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
        constexpr int firstApiThatCancels = 22;
        if (const RuntimeLibrary& ort = m_state->ort; ort.apiVersion() >= firstApiThatCancels)
            ort.check(ort->SessionOptionsSetLoadCancellationFlag(m_state->settings.get(), true));
        throw;
    }
}

ValueType LoadedGraph::outputType(size_t position) const
{
    const RuntimeLibrary& ort = m_state->ort;
    return valueTypeFrom(
        ort, ort.make(ort->ReleaseTypeInfo, ort->SessionGetOutputTypeInfo, m_state->session.get(), position).get());
}

const std::vector<RuntimeNode>& LoadedGraph::nodesLeftOnCpu() const
{
    return m_state->leftOnCpu;
}

std::vector<Tensor> LoadedGraph::run(const ValueLookup& values, const std::vector<std::string>& outputs) const
{
    const RuntimeLibrary& ort = m_state->ort;
    try {
        std::vector<RuntimeValue> fed;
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
            fed.push_back(lendTensor(ort, given->second));
            if (given->second.size() > 0)
                lent.emplace(given->second.bytes().data(), &given->second);
        }
        for (const auto& [name, matrix] : m_state->matrices) {
            names.push_back(name);
            fed.push_back(lendTensor(ort, matrix));
            lent.emplace(matrix.bytes().data(), &matrix);
        }
        std::vector<Tensor> results;
        for (RuntimeValue& value : m_state->run(names, fed, outputs)) {
            const bool isPlain = m_plainValues.contains(outputs[results.size()]);
            results.push_back((isPlain ? adoptTensor : adoptAsTensor)(ort, std::move(value), lent));
        }
        return results;
    } catch (const RuntimeFailure& failure) {
        throwRunError(failure.text(), m_errors);
    }
}

QString LoadedGraph::endProfiling()
{
    const RuntimeLibrary& ort = m_state->ort;
    return toQString(ort.take(ort.get<char*>(ort->SessionEndProfiling, m_state->session.get(), ort.allocator())));
}

} // namespace ql
