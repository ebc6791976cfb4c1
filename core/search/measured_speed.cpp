#include "core/search/measured_speed.h"

#include "core/backend/backend.h"
#include "core/base/json_link.h"
#include "core/base/memory.h"
#include "core/runtime/kernels.h"
#include "core/runtime/rate_probes.h"
#include "core/runtime/run_times.h"
#include "core/search/timing_cache.h"

#include <QCryptographicHash>

#include <array>

namespace ql {
namespace {

/// A backend with rates of its own stands for another machine, and so does one that counts on products which do not
/// saturate, where ours do.
bool targetsThisMachine(const Backend& backend)
{
    return backend.runsOnOnnxRuntimeCpu && !backend.rates && (backend.saturates || !cpuInfo().saturates);
}

class StructureHash {
public:
    void add(std::string_view text)
    {
        m_hash.addData(QByteArrayView(text));
        m_hash.addData("\n");
    }

    void add(const Model& model)
    {
        add(std::to_string(model.opset()));
        add(model.graph);
    }

    std::string result() const { return m_hash.result().first(8).toHex().toStdString(); }

private:
    void add(const Graph& graph)
    {
        // Constants of equal values are stored once, so neither their names nor their number may count.
        for (const auto& [name, tensor] : graph.initializers)
            m_values[name] = typeOfTensor(tensor).text();
        for (const std::string& input : graph.inputs)
            define(input);
        for (const Node& node : graph.nodes) {
            add(node.domain + ':' + node.op);
            addValues(node.inputs);
            for (const auto& [name, attribute] : node.attributes)
                addAttribute(name, attribute);
            for (const std::string& output : node.outputs)
                define(output);
        }
        addValues(graph.outputs);
    }

    void addAttribute(const std::string& name, const Attribute& attribute)
    {
        add(name);
        if (const auto* number = std::get_if<std::int64_t>(&attribute))
            add(std::to_string(*number));
        else if (const auto* numbers = std::get_if<std::vector<std::int64_t>>(&attribute))
            add(shapeText(*numbers));
        else if (const auto* text = std::get_if<std::string>(&attribute))
            add(*text);
        else if (const auto* tensor = std::get_if<Tensor>(&attribute))
            add(typeOfTensor(*tensor).text());
        else if (const auto* body = std::get_if<std::shared_ptr<const Graph>>(&attribute))
            add(**body);
    }

    void addValues(const std::vector<std::string>& names)
    {
        for (const std::string& name : names)
            add(valueIn(m_values, name));
    }

    void define(const std::string& value)
    {
        if (!value.empty())
            m_values[value] = std::to_string(m_defined++);
    }

    QCryptographicHash m_hash{QCryptographicHash::Sha256};
    /// What stands for each name: a constant's type, or the place of a computed value.
    std::unordered_map<std::string, std::string> m_values;
    size_t m_defined = 0;
};

std::optional<double> timeCandidate(const SpeedTrial& trial, const RuntimeOptions& runtime, const Progress& progress)
{
    constexpr double trialSeconds = 0.4;
    // A session holds its own packed copy of the weights.
    constexpr std::int64_t mostBytesSideBySide = 128 << 20;
    constexpr std::int64_t mostBytesTimed = 1'000'000'000;

    const std::int64_t bytes = storedBytes(trial.prepared);
    if (bytes > mostBytesTimed || isLargeGraph(trial.prepared.graph) || isLargeGraph(trial.candidate.graph))
        return std::nullopt;
    const auto timeAlone = [&](const Model& model, const Progress& part) {
        returnFreedMemory();
        const Session session(model, runtime);
        return fastestRunSeconds(std::array{TimedRun{&session, &trial.inputs}}, trialSeconds / 2, part).front();
    };
    std::vector<double> seconds;
    if (bytes > mostBytesSideBySide) {
        seconds = {timeAlone(trial.prepared, progress.part(0, 0.5)), timeAlone(trial.candidate, progress.part(0.5, 1))};
    } else {
        returnFreedMemory();
        const Session before(trial.prepared, runtime);
        const Session after(trial.candidate, runtime);
        seconds = fastestRunSeconds(std::array{TimedRun{&before, &trial.inputs}, TimedRun{&after, &trial.inputs}},
                                    trialSeconds, progress);
    }
    returnFreedMemory();
    return roundedJson(seconds[0] / seconds[1], 3).toDouble();
}

} // namespace

TargetRates ratesFor(const Backend& backend, Timings& timings, const Progress& progress)
{
    if (!backend.runsOnOnnxRuntimeCpu && !backend.rates)
        return {.describeTarget = false};
    if (!timings.rates && backend.rates)
        return {*backend.rates};
    if (!timings.rates)
        timings.rates = targetsThisMachine(backend) ? cachedTimings("rates").rates : KernelRates();
    if (!timings.rates) {
        timings.rates = measureKernelRates(progress);
        cacheTimings("rates", {.rates = timings.rates});
    }
    return {*timings.rates};
}

std::string fingerprintOf(const SpeedTrial& trial)
{
    StructureHash hash;
    hash.add(trial.prepared);
    hash.add(trial.candidate);
    for (const auto& [name, input] : trial.inputs)
        hash.add(typeOfTensor(input).text());
    return hash.result();
}

std::optional<double> measuredSpeedup(const SpeedTrial& trial, const Backend& backend, Timings& timings,
                                      const RuntimeOptions& runtime, const Progress& progress)
{
    if (!backend.runsOnOnnxRuntimeCpu || backend.rates)
        return std::nullopt;
    const std::string fingerprint = fingerprintOf(trial);
    if (const double* saved = findIn(timings.speedups, fingerprint))
        return *saved;
    if (!targetsThisMachine(backend))
        return std::nullopt;

    Timings cached = cachedTimings(fingerprint);
    if (!cached.speedups.contains(fingerprint)) {
        const std::optional<double> speedup = timeCandidate(trial, runtime, progress);
        if (!speedup)
            return std::nullopt;
        cached = {.speedups = {{fingerprint, *speedup}}};
        cacheTimings(fingerprint, cached);
    }
    return timings.speedups[fingerprint] = cached.speedups.at(fingerprint);
}

} // namespace ql
