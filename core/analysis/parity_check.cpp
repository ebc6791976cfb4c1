#include "core/analysis/parity_check.h"

#include "core/analysis/deployment_warnings.h"
#include "core/base/parallel.h"
#include "core/parity/paired_runs.h"

#include <numeric>

namespace ql {
namespace {

void describeSample(Disagreement& entry, const Samples& samples)
{
    constexpr int thumbnailSide = 128;
    const QStringList classes = samples.classNames();
    entry.name = samples.name(entry.sample);
    entry.floatTop.className = classes.value(entry.floatTop.index);
    entry.quantizedTop.className = classes.value(entry.quantizedTop.index);
    entry.labelName = classes.value(entry.label.value_or(-1));
    entry.thumbnail = samples.thumbnail(entry.sample);
    if (std::max(entry.thumbnail.width(), entry.thumbnail.height()) > thumbnailSide)
        entry.thumbnail =
            entry.thumbnail.scaled(thumbnailSide, thumbnailSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

void checkParity(const ModelPair& models, const Session& floatModel, const Session& quantized,
                 const VerifyRequest& request, RunResult& result, Analysis& analysis, const Progress& progress)
{
    const Samples& samples = *request.evaluation;
    const std::vector<OutputRole> roles =
        findOutputRoles(models.original, floatModel.run(samples.feed(0).inputs), request.classAxes);
    std::vector<size_t> feeds(samples.feedCount());
    std::iota(feeds.begin(), feeds.end(), 0);
    const PairedRun run{
        samples,
        feeds,
        floatModel.outputNames(),
        [&](size_t, const NamedTensors& inputs) { return floatModel.run(inputs); },
        [&](size_t, const NamedTensors& inputs) { return quantized.run(inputs, models.quantizedOutputs()); },
        models.runtime.threads};
    Comparison found = compareAnswers(run, [&] { return OutputComparison(roles); }, progress).result();
    result.parity = std::move(found.parity);
    analysis.outputs = std::move(found.outputs);
    analysis.disagreeingSamples = found.disagreeingSamples;
    analysis.disagreements = std::move(found.disagreements);
    parallelFor(analysis.disagreements.size(), models.runtime.threads, progress.part(1, 1),
                [&](size_t at) { describeSample(analysis.disagreements[at], samples); });
    std::ranges::copy(found.notices, std::back_inserter(result.notices));
    std::ranges::copy(warningsAboutData(samples, request.calibration.get(), progress),
                      std::back_inserter(result.notices));
}

void judgeResult(RunResult& result, const Thresholds& thresholds)
{
    if (result.parity)
        result.judgement = judgeParity(*result.parity, thresholds,
                                       result.latency ? std::optional(result.latency->speedup) : std::nullopt);
}

} // namespace ql
