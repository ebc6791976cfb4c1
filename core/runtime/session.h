#pragma once

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/model/model.h"

#include <QStringList>

namespace ql {

using NamedTensors = std::vector<std::pair<std::string, Tensor>>;
using ValueLookup = std::unordered_map<std::string, Tensor>;

/// Where the verdict, the kernels and the timing come from, if not from our own runtime on the CPU. The libraries are
/// native code, so only paths that the user named or confirmed.
struct TargetChoice {
    /// Another ONNX Runtime.
    QString runtime;
    /// A plugin execution provider.
    QString provider;
    /// The user's own, which win over the backend's.
    std::map<std::string, std::string> providerOptions;
    /// From the backend, for a provider that turns out to be an emulator.
    std::map<std::string, int> emulatedChip;

    bool isNamed() const { return !runtime.isEmpty() || !provider.isEmpty(); }
    /// Without the provider.
    TargetChoice onCpu() const { return {.runtime = runtime}; }
    bool operator==(const TargetChoice&) const = default;
};

/// A node of the graph as the runtime holds it when it shares the nodes out, after its first optimizations.
struct RuntimeNode {
    std::string name;
    std::string op;
};

/// What the user decides about running models. It is never read from a recipe or a bundle.
struct RuntimeOptions {
    /// How many samples run side by side; 0 means one for each core.
    int threads = 0;
    /// Native code, so only paths that the user named or confirmed.
    QStringList customOpLibraries;
    /// Cancels the loading of a session, which for a large graph takes longer than many inferences.
    Progress job;
    TargetChoice target;
};

/// The runtime would not load or run a graph. It is worded as if the graph were the user's own.
class SessionError : public Error {
public:
    SessionError(const Error& error, QString complaint)
        : Error(error)
        , m_complaint(std::move(complaint))
    {
    }
    /// In the runtime's words, which may quote a path or a sample.
    const QString& complaint() const { return m_complaint; }

private:
    QString m_complaint;
};

struct SessionOptions {
    enum class Optimization : std::uint8_t {
        None,
        /// Constant folding and the like, but no fusion into integer kernels.
        Basic,
        /// The runtime's default, as in deployment.
        Full,
    };
    Optimization optimization = Optimization::Full;
    /// Computes uint8 × int8 exactly, even on a CPU whose fast kernels would saturate.
    bool exactIntegerProducts = false;
    /// Intermediate values of the main graph to return as well. Only for sessions made from a Model.
    std::vector<std::string> probes;
    /// Repacked weights are faster, and cost a second copy in memory.
    bool prepackWeights = true;
    /// Folding turns the int8 weights of a weights-only model into floats once, and keeps those. Without it, each run
    /// converts them as it goes.
    bool foldConstants = true;
    /// An arena is faster for repeated runs, and keeps its memory until the session ends.
    bool useArena = true;
    /// Only for sessions made from a path: isRewrittenToRun() may hold for the file, which is then read and rewritten.
    bool rewritesFile = false;
    /// Each first input gets noise of its own, so that ranges cover what the model draws in use. A part of a model
    /// needs it off, since it is run again on slightly other inputs.
    bool variesNoise = true;
    /// Only for timing: with more than one thread in a run, float results depend on their count.
    int threadsPerRun = 1;
    /// Where the runtime writes the graph as it has optimized it, with its weights beside it.
    QString optimizedModelPath;
    /// Turns the runtime's profiler on. It adds the time and ".json" to this path.
    QString profilePrefix;
    /// Runs on RuntimeOptions::target, where one is named. All else runs on the reference CPU, so that bytes repeat.
    bool onTarget = false;
};

/// A model loaded into ONNX Runtime. run() may be called from several threads at once. The model's noise is the same
/// for the same input, as pinNoise() makes it, unless a Model is profiled or written back.
class Session {
public:
    /// Shares the model's weights with the runtime, so there is no 2 GB limit. A large graph is loaded in pieces,
    /// unless it is profiled or written back.
    Session(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options = {});
    /// The file as it is, the way that a deployment would open it.
    Session(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options = {});
    Session(Session&&) noexcept;
    Session& operator=(Session&&) noexcept;
    ~Session();

    const std::vector<std::string>& inputNames() const;
    /// The graph's outputs, then the probes that are not among them.
    const std::vector<std::string>& outputNames() const;

    /// One tensor for each of outputNames(), not copied. Inputs that the model does not have are ignored.
    /// An output that is declared as a map gives 1 × keys in key order, as float32 or strings, and a sequence of maps
    /// one such row for each. A sequence of tensors gives stackedElements(), and an optional its content or an empty
    /// tensor. Any other value that is no tensor, as a probe may be, gives a null one.
    std::vector<Tensor> run(const NamedTensors& inputs) const;
    /// Returns only these.
    std::vector<Tensor> run(const NamedTensors& inputs, const std::vector<std::string>& outputs) const;

    /// Those that the target's provider did not take. One that takes no node at all fails the load.
    const std::vector<RuntimeNode>& nodesLeftOnCpu() const;

    /// Writes the profile of the runs so far, and returns its path.
    QString endProfiling();

private:
    struct Private;
    std::unique_ptr<Private> m_private;
};

/// Whether the runtime would load the model's file as it is, and draw other noise each time or compute a node wrongly.
bool isRewrittenToRun(const Model& model);

/// Whether the model's opset is one that our runtime cannot be given, so that all its sessions, on the target or not,
/// run on the CPU of the runtime that the user named.
bool runsOnlyOnNamedRuntime(const Model& model, const RuntimeOptions& runtime);

/// The runtime's time to load a graph grows with the square of its nodes, and from here on that shows.
bool isLargeGraph(const Graph& graph);

/// Whether a session of a cancelled job is still being loaded or freed. The program must not run its static
/// destructors meanwhile.
bool runtimeIsWindingDown();

QString runtimeVersion();

} // namespace ql
