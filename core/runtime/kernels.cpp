#include "core/runtime/kernels.h"

#include "core/base/error.h"
#include "core/model/model_io.h"
#include "core/runtime/kernel_matching.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

constexpr int profilerWarmUpRuns = 2;

bool hasTellingNames(const Model& model)
{
    std::unordered_set<std::string_view> names{""};
    bool telling = true;
    forEachNode(model.graph, [&](const Node& node, const Graph&) {
        telling = telling && (node.is("Constant") || names.insert(node.name).second);
    });
    return telling;
}

/// A session whose optimized graph has been read back.
class InspectedSession {
public:
    struct Use {
        bool profiled = false;
        bool foldConstants = true;
    };

    InspectedSession(const Model& model, const QString& path, const RuntimeOptions& runtime, Use use)
        : m_session(open(model, path, runtime, use))
        , m_match(matchKernels(model, loadModel(optimizedPath())))
    {
    }

    Session& session() { return m_session; }
    const KernelMatch& match() const { return m_match; }

private:
    QString optimizedPath() const { return m_folder.filePath(u"optimized.onnx"_s); }

    Session open(const Model& model, const QString& path, const RuntimeOptions& runtime, Use use) const
    {
        if (!m_folder.isValid()) {
            throw Error(ErrorKind::CannotWrite, QDir::tempPath(),
                        Message::tr("A temporary folder cannot be made: %1.").arg(m_folder.errorString()),
                        Message::tr("Free some space there, or set TMPDIR to another folder."));
        }
        const SessionOptions options{.prepackWeights = use.profiled,
                                     .foldConstants = use.foldConstants,
                                     .optimizedModelPath = optimizedPath(),
                                     .profilePrefix = use.profiled ? m_folder.filePath(u"profile"_s) : QString()};
        // Kernels are told by their names, and a model given from memory has its nodes named by id.
        return hasTellingNames(model) && !path.isEmpty() && use.foldConstants ? Session(path, runtime, options)
                                                                              : Session(model, runtime, options);
    }

    QTemporaryDir m_folder;
    Session m_session;
    KernelMatch m_match;
};

using KernelKey = std::pair<std::string, std::string>;

/// Microseconds in each run, by kernel name and operator. A kernel in a loop adds up within its run.
std::map<KernelKey, std::vector<double>> readProfile(const QString& path, int runs)
{
    QFile file(path);
    const QJsonArray events =
        file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).array() : QJsonArray();
    constexpr QLatin1StringView suffix("_kernel_time");
    std::map<KernelKey, std::vector<double>> times;
    int run = -profilerWarmUpRuns;
    for (const QJsonValue event : events) {
        const QString name = event["name"_L1].toString();
        if (name == "model_run"_L1)
            ++run;
        if (run < 0 || run >= runs || !name.endsWith(suffix))
            continue;
        const KernelKey key(name.chopped(suffix.size()).toStdString(),
                            event["args"_L1]["op_name"_L1].toString().toStdString());
        times.try_emplace(key, runs).first->second[run] += event["dur"_L1].toDouble();
    }
    return times;
}

double medianMilliseconds(std::vector<double> microseconds)
{
    const auto middle = microseconds.begin() + std::ssize(microseconds) / 2;
    std::ranges::nth_element(microseconds, middle);
    return *middle / 1000;
}

} // namespace

KernelReport readKernels(const Model& model, const QString& path, const RuntimeOptions& runtime, bool foldConstants)
{
    const InspectedSession inspected(model, path, runtime, {.foldConstants = foldConstants});
    KernelReport report{.integerNodes = inspected.match().integerNodes};
    for (const MatchedKernel& kernel : inspected.match().kernels)
        ++report.operators[kernel.op];
    return report;
}

std::vector<KernelTime> profileKernels(const Model& model, const QString& path, const NamedTensors& inputs, int runs,
                                       const RuntimeOptions& runtime, const Progress& progress)
{
    InspectedSession inspected(model, path, runtime, {.profiled = true});
    for (int run = 0; run < profilerWarmUpRuns + runs; ++run) {
        progress.report(static_cast<double>(run) / (profilerWarmUpRuns + runs));
        inspected.session().run(inputs);
    }
    auto times = readProfile(inspected.session().endProfiling(), runs);

    std::vector<KernelTime> kernels;
    for (const MatchedKernel& kernel : inspected.match().kernels) {
        // The time of an If or a Loop is that of the kernels inside it.
        if (const auto timed = times.extract({kernel.name, kernel.op}); timed && !kernel.isContainer)
            kernels.push_back({kernel.name, kernel.op, kernel.nodes, medianMilliseconds(timed.mapped())});
    }
    // The profiler makes up names for kernels that have none.
    for (const auto& [key, microseconds] : times)
        kernels.push_back({key.first, key.second, {}, medianMilliseconds(microseconds)});
    return kernels;
}

} // namespace ql
