#include "core/analysis/parity_check.h"

#include "core/analysis/deployment_warnings.h"
#include "core/analysis/sample_descriptions.h"
#include "core/parity/axis_split.h"
#include "core/parity/paired_runs.h"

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
    // A share that was meant for another task would be met by any model as a number of decibels.
    const bool inDecibels = metric.unit == Metric::Unit::Decibels;
    if (!minScore || (inDecibels ? *minScore <= 0 || *minScore > 1 : std::abs(*minScore) <= 1))
        return;
    const Message cause =
        inDecibels ? Message::tr("The minimum score is %1, but this model is judged by %2, in dB.")
                   : Message::tr("The minimum score is %1, but this model is judged by %2, which is at most 1.");
    throw Error(ErrorKind::InvalidRecipe, model.path, cause.arg(*minScore).arg(metric.title),
                Message::tr("Set the minimum score (--min-score) to a number such as %1, or choose another task.")
                    .arg(metric.defaultLimit.value_or(0)));
}

} // namespace

void checkParity(const ModelPair& models, const Session& floatModel, const Session& quantized,
                 const VerifyRequest& request, RunResult& result, Analysis& analysis, const Progress& progress)
{
    const Samples& samples = *request.evaluation;
    const int threads = models.runtime.threads;
    const std::map<size_t, std::vector<Tensor>> probed =
        probeAnswers(floatModel, samples, threads, progress.part(0, 0.1));
    const auto setup =
        std::make_shared<const TaskSetup>(findTask(models.original, samples, probed, request.taskChoice));
    requireScoreFits(models.original, *setup, request.thresholds.minScore);

    std::vector<size_t> feeds(samples.feedCount());
    std::iota(feeds.begin(), feeds.end(), 0);
    const auto reference = [&](size_t feed, const NamedTensors& inputs) {
        return probed.contains(feed) ? probed.at(feed) : floatModel.run(inputs);
    };
    const auto other = [&](size_t, const NamedTensors& inputs) {
        return quantized.run(inputs, models.quantizedOutputs());
    };
    Comparison found = compareAnswers(
                           {samples, feeds, floatModel.outputNames(), reference, other, threads},
                           [&] { return OutputComparison(setup); }, progress.part(0.1, 1))
                           .result();
    describeSamples(found.evidence, *setup, models.original, samples, threads, progress.part(1, 1));
    result.parity = std::move(found.parity);
    analysis.outputs = std::move(found.outputs);
    static_cast<TaskEvidence&>(analysis) = std::move(found.evidence);

    if (!repeatsItself(probed.at(0), floatModel.run(samples.feed(0).inputs))) {
        found.notices.push_back(
            {kinds::randomOutputs,
             Message::tr("The float model draws noise that cannot be repeated, and differs even from "
                         "itself. Export it with the noise as an input, or without it.")});
    }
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
    const Session session(model, runtime, {.prepackWeights = false, .useArena = false});
    const TaskSetup setup = findTask(model, samples, probeAnswers(session, samples, runtime.threads, progress), choice);
    requireScoreFits(model, setup, thresholds.minScore);
}

} // namespace ql
