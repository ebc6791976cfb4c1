#include "core/runtime/kernels.h"

#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/ops/operator_table.h"
#include "core/runtime/kernel_matching.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

constexpr int profilerWarmUpRuns = 2;

/// The runtime does not say why it failed to write a file, and may leave one cut short.
template <typename Work> auto blamingFullDisk(const KernelRecorder& recorder, const Work& work)
{
    try {
        return work();
    } catch (const Error&) {
        recorder.folder().requireRoom();
        throw;
    }
}

KernelMatch matchRecorded(const KernelRecorder& recorder, const Model& model, const Progress& progress)
{
    return blamingFullDisk(
        recorder, [&] { return matchKernels(model, loadModel(recorder.optimizedModelPath(), progress.part(0, 0))); });
}

Session openRecorded(const KernelRecorder& recorder, const Model& model, const QString& path, RuntimeOptions runtime,
                     SessionOptions options)
{
    // What a provider has compiled can be neither written back nor timed in parts.
    runtime.target = runtime.target.onCpu();
    options.onTarget = true;
    options.optimizedModelPath = recorder.optimizedModelPath();
    // Kernels are told by their names, and a model given from memory has its nodes named by id.
    const bool opensFile = !path.isEmpty() && options.foldConstants && KernelRecorder::suitsFileOf(model);
    return blamingFullDisk(
        recorder, [&] { return opensFile ? Session(path, runtime, options) : Session(model, runtime, options); });
}

using KernelKey = std::pair<std::string, std::string>;

struct ProfiledKernels {
    /// Microseconds in each run, by kernel name and operator. A kernel in a loop adds up within its run.
    std::map<KernelKey, std::vector<double>> times;
    std::vector<KernelKey> inRunningOrder;
};

ProfiledKernels readProfile(const QString& path, int runs)
{
    QFile file(path);
    const QJsonArray events =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    constexpr QLatin1StringView suffix("_kernel_time");
    ProfiledKernels profiled;
    int run = -profilerWarmUpRuns;
    for (const QJsonValue event : events) {
        const QString name = event["name"_L1].toString();
        if (name == "model_run"_L1)
            ++run;
        if (run < 0 || run >= runs || !name.endsWith(suffix))
            continue;
        const KernelKey key(name.chopped(suffix.size()).toStdString(),
                            event["args"_L1]["op_name"_L1].toString().toStdString());
        const auto [timed, isNew] = profiled.times.try_emplace(key, runs);
        timed->second[run] += event["dur"_L1].toDouble();
        if (isNew)
            profiled.inRunningOrder.push_back(key);
    }
    return profiled;
}

/// The profiler makes up names for kernels that have none. Without bodies, they run in the order of the graph.
void adoptMadeUpNames(std::vector<MatchedKernel>& kernels, const std::vector<KernelKey>& inRunningOrder)
{
    const auto fits = [](const MatchedKernel& kernel, const KernelKey& key) {
        return !kernel.isContainer && kernel.op == key.second && (kernel.name.empty() || kernel.name == key.first);
    };
    if (!std::ranges::equal(kernels, inRunningOrder, fits))
        return;
    for (size_t at = 0; at < kernels.size(); ++at)
        kernels[at].name = inRunningOrder[at].first;
}

double medianMilliseconds(std::vector<double> microseconds)
{
    const auto middle = microseconds.begin() + std::ssize(microseconds) / 2;
    std::ranges::nth_element(microseconds, middle);
    return *middle / 1000;
}

} // namespace

bool KernelRecorder::suitsFileOf(const Model& model)
{
    std::unordered_set<std::string_view> names{""};
    bool telling = true;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        telling = telling && (hasTrait(node, op::HoldsConstant) || names.insert(node.name).second);
    });
    return telling;
}

KernelReport KernelRecorder::report(const Model& model, const Progress& progress) const
{
    const KernelMatch match = matchRecorded(*this, model, progress);
    KernelReport report{.integerNodes = match.integerNodes};
    for (const MatchedKernel& kernel : match.kernels)
        ++report.operators[kernel.op];
    return report;
}

KernelReport readKernels(const Model& model, const QString& path, const RuntimeOptions& runtime, bool foldConstants)
{
    const KernelRecorder recorder;
    openRecorded(recorder, model, path, runtime, {.prepackWeights = false, .foldConstants = foldConstants});
    return recorder.report(model, runtime.job);
}

std::vector<KernelTime> profileKernels(const Model& model, const QString& path, const NamedTensors& inputs, int runs,
                                       const RuntimeOptions& runtime, const Progress& progress, int threads)
{
    const KernelRecorder recorder;
    Session session =
        openRecorded(recorder, model, path, runtime,
                     {.threadsPerRun = threads, .profilePrefix = recorder.folder().filePath(u"profile"_s)});
    KernelMatch match = matchRecorded(recorder, model, progress);
    for (int run = 0; run < profilerWarmUpRuns + runs; ++run) {
        progress.report(static_cast<double>(run) / (profilerWarmUpRuns + runs));
        session.run(inputs);
    }
    auto [times, inRunningOrder] = readProfile(session.endProfiling(), runs);
    if (times.empty())
        recorder.folder().requireRoom();
    adoptMadeUpNames(match.kernels, inRunningOrder);

    std::vector<KernelTime> kernels;
    for (const MatchedKernel& kernel : match.kernels) {
        // The time of an If or a Loop is that of the kernels inside it.
        if (const auto timed = times.extract({kernel.name, kernel.op}); timed && !kernel.isContainer)
            kernels.push_back({kernel.name, kernel.op, kernel.nodes, medianMilliseconds(timed.mapped())});
    }
    for (const auto& [key, microseconds] : times)
        kernels.push_back({key.first, key.second, {}, medianMilliseconds(microseconds)});
    return kernels;
}

} // namespace ql
