#include "core/runtime/session.h"

#include "core/model/graph_index.h"
#include "core/model/lowering/older_opsets.h"
#include "core/model/model_io.h"
#include "core/ops/pinned_noise.h"
#include "core/runtime/branch_probes.h"
#include "core/runtime/exact_products.h"
#include "core/runtime/graph_pieces.h"
#include "core/runtime/loaded_graph.h"
#include "core/runtime/newer_opsets.h"
#include "core/runtime/noise_kernel.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

constexpr size_t nodesPerPiece = 250;
constexpr size_t mostNodesLoadedWhole = 4000;

/// Of a node's inputs, the runtime computes first the one that the latest node makes. With the nodes that make
/// weights listed first, each weight is thus made just before its use, and not all of them at the start.
void listWeightNodesFirst(Graph& graph)
{
    const GraphIndex index(graph);
    std::ranges::stable_partition(graph.nodes, [&](const Node& node) { return index.isConstant(node.output(0)); });
}

std::uint32_t noiseSeedOf(const Tensor& input)
{
    const QByteArrayView bytes(input.bytes().data(), std::ssize(input.bytes()));
    return qFromLittleEndian<std::uint32_t>(QCryptographicHash::hash(bytes, QCryptographicHash::Md5).constData());
}

bool needsRewriting(const SessionOptions& options)
{
    return options.exactIntegerProducts || !options.foldConstants;
}

Model withRewrites(Model model, const SessionOptions& options)
{
    if (!options.foldConstants)
        listWeightNodesFirst(model.graph);
    return options.exactIntegerProducts ? preparedForExactProducts(std::move(model)) : model;
}

bool isOnNamedTarget(const RuntimeOptions& runtime, const SessionOptions& options)
{
    return options.onTarget && runtime.target.isNamed();
}

LoadedGraph loadLowered(const Model& source, const RuntimeOptions& runtime, const SessionOptions& options)
{
    Model model = source;
    lowerToRuntimeOpset(model);
    try {
        return {withRewrites(std::move(model), options), runtime, options};
    } catch (const SessionError& error) {
        if (source.opset() <= runtimeOpset)
            throw;
        throw SessionError(
            newerOpsetError(source, Message::tr("It uses something that is newer. %1").arg(error.complaint())),
            error.complaint());
    }
}

LoadedGraph loadRewritten(const Model& source, RuntimeOptions runtime, SessionOptions options)
{
    // A provider has kernels of its own, but only for the opsets and operators that our runtime can hand it.
    const bool takesItAsItIs =
        isOnNamedTarget(runtime, options) && (!runtime.target.runtime.isEmpty() || source.opset() <= lastFusedOpset);
    if (!takesItAsItIs && needsLowering(source)) {
        try {
            return loadLowered(source, runtime, options);
        } catch (const Error& error) {
            if (error.kind() != ErrorKind::Unsupported || runtime.target.runtime.isEmpty())
                throw;
        }
        runtime.target = runtime.target.onCpu();
        options.onTarget = true;
    }
    if (needsRewriting(options))
        return {withRewrites(source, options), runtime, options};
    return {source, runtime, options};
}

} // namespace

struct Session::Private {
    std::vector<LoadedGraph> pieces;
    /// The last piece that reads each value.
    std::unordered_map<std::string, size_t> lastReaders;
    std::vector<std::string> inputNames;
    std::vector<std::string> outputNames;
    Progress job;
    bool variesNoise = false;
    std::optional<BranchProbes> branchProbes;

    void open(const Model& model, const RuntimeOptions& runtime, SessionOptions options, bool whole)
    {
        std::unordered_set<std::string> returned(model.graph.outputs.begin(), model.graph.outputs.end());
        std::erase_if(options.probes, [&](const std::string& probe) { return !returned.insert(probe).second; });
        inputNames = model.graph.inputs;
        outputNames = model.graph.outputs;
        outputNames.insert(outputNames.end(), options.probes.begin(), options.probes.end());
        if (BranchProbes::areNeeded(model.graph, options.probes)) {
            Model probed = model;
            branchProbes.emplace(probed, options.probes);
            load(probed, runtime, options, whole);
        } else {
            load(model, runtime, options, whole);
        }
    }

    void load(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options, bool whole)
    {
        if (whole || !isLargeGraph(model.graph) || !openPieces(model, runtime, options))
            pieces.push_back(loadRewritten(model, runtime, options));
    }

    void openWithPinnedNoise(Model model, const RuntimeOptions& runtime, const SessionOptions& options, bool whole)
    {
        pinNoise(model);
        variesNoise = options.variesNoise;
        open(model, runtime, options, whole);
    }

    /// False where a sequence or a map would have to pass from one piece to another.
    bool openPieces(Model model, const RuntimeOptions& runtime, SessionOptions options)
    {
        const std::vector<std::string> declaredOutputs = model.graph.outputs;
        std::ranges::move(options.probes, std::back_inserter(model.graph.outputs));
        options.probes.clear();
        std::vector<Model> parts = cutIntoPieces(model, nodesPerPiece, job);
        std::unordered_map<std::string, ValueType> types;
        for (Model& waiting : parts) {
            Model part = std::move(waiting);
            for (const std::string& input : part.graph.inputs) {
                lastReaders[input] = pieces.size();
                part.graph.types[input] = types.contains(input) ? types.at(input) : model.graph.typeOf(input);
                if (part.graph.types[input].element == DataType::Undefined) {
                    pieces.clear();
                    return false;
                }
            }
            for (const std::string& output : part.graph.outputs) {
                const ValueType type = model.graph.typeOf(output);
                if (!type.compound.empty() && std::ranges::count(declaredOutputs, output) > 0)
                    part.graph.types[output] = type;
            }
            pieces.push_back(loadRewritten(part, runtime, options));
            for (size_t at = 0; at < part.graph.outputs.size(); ++at)
                types[part.graph.outputs[at]] = pieces.back().outputType(at);
        }
        return true;
    }

    std::vector<Tensor> run(const NamedTensors& inputs, const std::vector<std::string>& outputs) const
    {
        if (outputs.empty())
            return {};
        chooseNoise(variesNoise && !inputs.empty() ? noiseSeedOf(inputs.front().second) : 0);
        ValueLookup values(inputs.begin(), inputs.end());
        return pieces.size() == 1 ? pieces.front().run(values, outputs) : runPieces(std::move(values), outputs);
    }

    std::vector<Tensor> runPieces(ValueLookup values, const std::vector<std::string>& outputs) const
    {
        const std::unordered_set<std::string_view> wanted(outputs.begin(), outputs.end());
        for (size_t at = 0; at < pieces.size(); ++at) {
            job.throwIfCancelled();
            std::vector<std::string> needed = pieces[at].outputNames();
            std::erase_if(
                needed, [&](const std::string& name) { return !wanted.contains(name) && !lastReaders.contains(name); });
            std::vector<Tensor> results = needed.empty() ? std::vector<Tensor>() : pieces[at].run(values, needed);
            for (size_t result = 0; result < results.size(); ++result)
                values[needed[result]] = std::move(results[result]);
            for (const std::string& name : pieces[at].inputNames()) {
                if (lastReaders.at(name) == at && !wanted.contains(name))
                    values.erase(name);
            }
        }
        std::vector<Tensor> results;
        for (const std::string& name : outputs)
            results.push_back(values[name]);
        return results;
    }
};

Session::Session(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_private(std::make_unique<Private>(Private{.job = runtime.job}))
{
    const bool isInspected = !options.optimizedModelPath.isEmpty() || !options.profilePrefix.isEmpty();
    if (!isInspected && hasPinnedNoise(model))
        m_private->openWithPinnedNoise(model, runtime, options, isOnNamedTarget(runtime, options));
    else
        m_private->open(model, runtime, options, isInspected || isOnNamedTarget(runtime, options));
}

Session::Session(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options)
    : m_private(std::make_unique<Private>(Private{.job = runtime.job}))
{
    const auto readOurselves = [&] {
        Model model = loadModelStructure(path, runtime.job.part(0, 0));
        requireWeights(model);
        return model;
    };
    if (options.rewritesFile || needsRewriting(options)) {
        Model model = readOurselves();
        if (options.rewritesFile && hasPinnedNoise(model))
            m_private->openWithPinnedNoise(std::move(model), runtime, options, true);
        else
            m_private->open(model, runtime, options, true);
        return;
    }
    try {
        const LoadedGraph& whole = m_private->pieces.emplace_back(path, runtime, options);
        m_private->inputNames = whole.inputNames();
        m_private->outputNames = whole.outputNames();
    } catch (const SessionError& error) {
        // Our loader words a bad file better. It also reads newer versions and opsets, and weights behind links.
        const Model model = readOurselves();
        const bool isNewer = error.complaint().contains("IR version"_L1) || needsLowering(model);
        // A target that needs the file to be rewritten has refused it.
        if (isOnNamedTarget(runtime, options) ? !error.complaint().contains("xternal"_L1)
                                              : !isNewer && model.externalFiles.isEmpty())
            throw;
        m_private->open(model, runtime, options, true);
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
    const std::optional<BranchProbes>& probes = m_private->branchProbes;
    if (!probes)
        return m_private->run(inputs, outputs);
    const std::vector<std::string> names = probes->sourcesOf(outputs);
    ValueLookup sources;
    for (size_t at = 0; Tensor & value : m_private->run(inputs, names))
        sources[names[at++]] = std::move(value);
    std::vector<Tensor> values;
    for (const std::string& name : outputs)
        values.push_back(probes->valueOf(name, sources));
    return values;
}

const std::vector<RuntimeNode>& Session::nodesLeftOnCpu() const
{
    return m_private->pieces.front().nodesLeftOnCpu();
}

QString Session::endProfiling()
{
    return m_private->pieces.front().endProfiling();
}

bool isRewrittenToRun(const Model& model)
{
    return hasPinnedNoise(model) || isBeyondRuntimeKernels(model);
}

bool runsOnlyOnNamedRuntime(const Model& model, const RuntimeOptions& runtime)
{
    if (runtime.target.runtime.isEmpty() || !needsLowering(model))
        return false;
    try {
        loadLowered(model, runtime, {.optimization = SessionOptions::Optimization::None, .prepackWeights = false});
        return false;
    } catch (const Error& error) {
        return error.kind() == ErrorKind::Unsupported;
    }
}

bool isLargeGraph(const Graph& graph)
{
    return graph.nodes.size() > mostNodesLoadedWhole;
}

} // namespace ql
