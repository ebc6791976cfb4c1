#include "core/analysis/parity_check.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/sample_descriptions.h"
#include "core/data/decoding/prompting.h"
#include "core/ops/existing_quantization.h"
#include "core/parity/axis_split.h"
#include "core/parity/paired_generation.h"
#include "core/parity/paired_runs.h"
#include "core/parity/task/generation_task.h"

#include <numeric>

namespace ql {
namespace {

/// Whether the model gives the same answer twice, but for the order in which threads may sum.
bool repeatsItself(const std::vector<Tensor>& first, const std::vector<Tensor>& second)
{
    constexpr double roundingOnlyDb = 90;
    return std::ranges::equal(first, second, [](const Tensor& one, const Tensor& again) {
        if (!holdsNumbers(one) || one.shape() != again.shape())
            return one.shape() == again.shape();
        ErrorSums sums;
        sums.add(one.toFloats(), again.toFloats());
        return sums.figures().sqnrDb > roundingOnlyDb;
    });
}

void requireScoreFits(const Model& model, const TaskSetup& setup, std::optional<double> minScore)
{
    const Metric& metric = mainMetricOf(setup.found.task);
    if (metric.isCeiling && minScore.value_or(0) < 0) {
        throw Error(
            ErrorKind::InvalidRecipe, model.path,
            Message::tr("The limit on the score is %1, but this model is judged by %2, which is never negative.")
                .arg(*minScore)
                .arg(metric.title),
            Message::tr("Set it (--min-score) to the most that is allowed, such as %1.")
                .arg(metric.defaultLimit.value_or(0)));
    }
    // A share that was meant for another task would be met by any model as a number of decibels.
    const bool inDecibels = metric.unit == Metric::Unit::Decibels;
    if (!minScore || metric.isCeiling || (inDecibels ? *minScore <= 0 || *minScore > 1 : std::abs(*minScore) <= 1))
        return;
    const Message cause =
        inDecibels ? Message::tr("The minimum score is %1, but this model is judged by %2, in dB.")
                   : Message::tr("The minimum score is %1, but this model is judged by %2, which is at most 1.");
    throw Error(ErrorKind::InvalidRecipe, model.path, cause.arg(*minScore).arg(metric.title),
                Message::tr("Set the minimum score (--min-score) to a number such as %1, or choose another task.")
                    .arg(metric.defaultLimit.value_or(0)));
}

/// A share that was meant as a floor would let any model pass.
Notices warningsAboutCeiling(const TaskSetup& setup, std::optional<double> limit)
{
    constexpr double highestOfUse = 0.5;
    const Metric& metric = mainMetricOf(setup.found.task);
    if (!metric.isCeiling || limit.value_or(0) <= highestOfUse)
        return {};
    return {
        {"loose_limit", Message::tr("For %1 lower is better, so the limit of %2 is the most that is allowed. Even a "
                                    "badly damaged model meets it; the default is %3.")
                            .arg(metric.title)
                            .arg(limit.value_or(0))
                            .arg(metric.defaultLimit.value_or(0))}};
}

/// Batches move the float model's logits in their last digits, so they are kept for where they save much time.
std::int64_t batchTokensFor(const Model& model, const Tensor& logits)
{
    constexpr std::int64_t leastWeightBytes = 64 << 20;
    constexpr std::int64_t mostLogits = 32 << 20;
    constexpr std::int64_t mostCached = 768;
    if (storedBytes(model) < leastWeightBytes || isAlreadyQuantized(model) || logits.rank() == 0 || logits.size() == 0)
        return 0;
    return std::min(mostLogits / logits.shape().back(), mostCached);
}

} // namespace

void checkParity(const ModelPair& models, const Session& floatModel, const Session& quantized,
                 const VerifyRequest& request, RunResult& result, Analysis& analysis, const Progress& progress)
{
    const Samples& samples = *request.evaluation;
    const int threads = models.runtime.threads;
    const std::optional<TaskSetup> generation = generationSetup(models.original, &samples, request.taskChoice);
    const std::vector<std::string> outputs =
        generation ? std::vector{generation->roles.front().name} : floatModel.outputNames();
    const std::vector<std::string> otherOutputs =
        generation ? std::vector{models.quantizedOutput(outputs.front())} : models.quantizedOutputs();
    std::map<size_t, std::vector<Tensor>> probed;
    if (generation)
        probed[0] = floatModel.run(samples.feed(0).inputs, outputs);
    else
        probed = probeAnswers(floatModel, samples, threads, progress.part(0, 0.1));
    const auto setup = std::make_shared<const TaskSetup>(
        generation ? *generation : findTask(models.original, samples, probed, request.taskChoice));
    requireScoreFits(models.original, *setup, request.thresholds.minScore);

    Comparison found;
    if (const std::shared_ptr<const Prompting> prompting = generation ? samples.prompting() : nullptr) {
        found = compareGeneration({samples,
                                   {prompting->decoder, floatModel},
                                   {models.quantizedDecoder(prompting->decoder), quantized},
                                   batchTokensFor(models.original, probed[0].front()),
                                   threads},
                                  *setup, progress);
    } else {
        std::vector<size_t> feeds(samples.feedCount());
        std::iota(feeds.begin(), feeds.end(), 0);
        const auto reference = [&](size_t feed, const NamedTensors& inputs) {
            return probed.contains(feed) ? probed.at(feed) : floatModel.run(inputs, outputs);
        };
        const auto other = [&](size_t, const NamedTensors& inputs) { return quantized.run(inputs, otherOutputs); };
        found = compareAnswers(
                    {samples, feeds, outputs, reference, other, threads}, [&] { return OutputComparison(setup); },
                    progress.part(0.1, 1))
                    .result();
    }
    describeSamples(found.evidence, *setup, models.original, samples, threads, progress.part(1, 1));
    result.parity = std::move(found.parity);
    analysis.outputs = std::move(found.outputs);
    static_cast<TaskEvidence&>(analysis) = std::move(found.evidence);

    if (!repeatsItself(probed.at(0), floatModel.run(samples.feed(0).inputs, outputs))) {
        found.notices.push_back(
            {kinds::randomOutputs,
             Message::tr("The float model draws noise that cannot be repeated, and differs even from "
                         "itself. Export it with the noise as an input, or without it.")});
    }
    addNewNotices(found.notices, warningsAboutCeiling(*setup, request.thresholds.minScore));
    std::ranges::move(warningsAboutData(samples, request.calibration.get(), progress),
                      std::back_inserter(found.notices));
    for (Notice& notice : found.notices) {
        notice.fromData = true;
        result.notices.push_back(std::move(notice));
    }
}

void requireChoiceFits(const Model& model, const Samples& samples, const TaskChoice& choice,
                       const Thresholds& thresholds, const RuntimeOptions& runtime, const Progress& progress)
{
    if (choice == TaskChoice() && !thresholds.minScore)
        return;
    std::optional<TaskSetup> setup = generationSetup(model, &samples, choice);
    if (!setup) {
        const Session session(model, runtime, {.prepackWeights = false, .useArena = false});
        setup = findTask(model, samples, probeAnswers(session, samples, runtime.threads, progress), choice);
    }
    requireScoreFits(model, *setup, thresholds.minScore);
}

} // namespace ql
