#include "core/profile/int8_estimate.h"

#include "core/analysis/speed.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/base/lookup.h"
#include "core/ops/existing_quantization.h"
#include "core/plan/weight_bits.h"
#include "core/quantize/quantizer.h"

namespace ql {
namespace {

constexpr double estimateSeconds = 1;
/// Both models are loaded side by side, beside the copies that quantizing makes.
constexpr std::int64_t mostBytesEstimated = 1'000'000'000;

Message whyNotEstimated(const Model& model)
{
    if (isAlreadyQuantized(model))
        return Message::tr("This model is quantized already.");
    if (storedBytes(model) > mostBytesEstimated)
        return Message::tr("A model of more than 1 GB is too large for a quick trial. Quantize it to find out.");
    return {};
}

Model roughInt8Copy(const Model& model, const NamedTensors& inputs, Settings settings, const RuntimeOptions& runtime,
                    const Progress& progress)
{
    const std::shared_ptr<const Backend> backend = loadBackend(settings.backend);
    if (!backend->runsOnOnnxRuntimeCpu) {
        throw Error(ErrorKind::Unsupported, model.path,
                    Message::tr("These times are this CPU's, and say nothing about %1. For an estimate on this CPU, "
                                "choose the backend ort-cpu.")
                        .arg(Message::literal(backend->runtime)));
    }
    settings.defaults.weightBits.reset();
    settings.preset = Preset::Fast;
    settings.techniques.clear();
    settings.minIntegerShare.reset();
    if (settings.mode == Mode::Weights)
        settings.mode.reset();
    settings = withDefaultsOfDecoder(model, false, *backend, std::move(settings));
    if (!settings.mode && !settings.defaults.weightBits)
        settings.mode = Mode::Static;
    const QuantizeRequest request{
        .settings = settings, .calibration = samplesFromTensors({inputs}), .runtime = runtime};
    return quantizeModel(model, *backend, request, progress).model;
}

/// A conversion counts towards the layer that it serves.
void addInt8Times(std::vector<ProfileRow>& rows, const std::vector<KernelTime>& kernels)
{
    std::unordered_map<NodeId, size_t> rowOfNode;
    std::map<std::string, size_t> rowOfAdded;
    for (size_t row = 0; row < rows.size(); ++row) {
        for (const NodeId node : rows[row].nodes)
            rowOfNode.emplace(node, row);
        if (rows[row].nodes.empty())
            rowOfAdded.emplace(rows[row].op, row);
    }
    for (const KernelTime& kernel : kernels) {
        // Of the rows that an integer kernel spans, the slowest.
        size_t row = rows.size();
        for (const NodeId node : kernel.nodes)
            row = std::min(row, valueIn(rowOfNode, node, row));
        if (row == rows.size())
            row = rowOfAdded.try_emplace(kernel.op, row).first->second;
        if (row == rows.size())
            rows.push_back({.op = kernel.op, .kernel = kernel.op});
        addTime(rows[row].int8Milliseconds, kernel.milliseconds);
    }
}

} // namespace

Profile withInt8Estimate(Profile profile, const Model& model, const Settings& settings, const RuntimeOptions& given,
                         const Progress& progress)
{
    profile.whyNoEstimate = whyNotEstimated(model);
    if (!profile.whyNoEstimate.isEmpty())
        return profile;
    RuntimeOptions runtime = given;
    runtime.job = progress;
    runtime.target = runtime.target.onCpu();
    try {
        const Model copy = roughInt8Copy(model, profile.inputs, settings, runtime, progress.part(0, 0.5));
        const Progress timing = progress.stage(Message::tr("Timing a rough int8 copy"), 0.5, 1);
        const SessionOptions options{.threadsPerRun = profile.threads, .onTarget = true};
        const Latency latency = latencyOf(timeInTurn(Session(model, runtime, options), Session(copy, runtime, options),
                                                     nullptr, profile.inputs, estimateSeconds, timing.part(0, 0.5)));
        const std::vector<KernelTime> kernels =
            profileKernels(copy, {}, profile.inputs, profile.runs, runtime, timing.part(0.5, 1), profile.threads);
        addInt8Times(profile.rows, byOrigins(kernels, copy));
        profile.estimate = latency;
        profile.estimate->threads = profile.threads;
    } catch (const Error& error) {
        profile.whyNoEstimate = error.cause();
    }
    return profile;
}

} // namespace ql
