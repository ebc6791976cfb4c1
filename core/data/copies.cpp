#include "core/data/copies.h"

#include "core/base/parallel.h"
#include "core/data/amended_samples.h"

#include <QHash>

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

/// Fewer distinct samples than this give neither ranges nor a verdict.
constexpr size_t fewestDistinctSamples = 30;

struct DistinctSamples {
    /// The first of each, in order.
    std::vector<size_t> firsts;
    QHash<QByteArray, size_t> counts;
};

DistinctSamples distinctSamplesOf(const Samples& samples, const Progress& progress = {})
{
    DistinctSamples distinct;
    for (size_t sample = 0; sample < samples.size(); ++sample) {
        progress.throwIfCancelled();
        if (++distinct.counts[samples.digest(sample)] == 1)
            distinct.firsts.push_back(sample);
    }
    return distinct;
}

/// Silence is a part of a stream, so its commonest frame does not count.
bool isMostlyCopies(const DistinctSamples& distinct, size_t frames)
{
    return distinct.firsts.size() < fewestDistinctSamples
        || 2 * distinct.firsts.size() <= frames - std::ranges::max(distinct.counts);
}

bool mayRepeatByChance(const Samples& samples, size_t sample)
{
    const std::vector<CarriedState> states = samples.carriedStates();
    return std::ranges::all_of(samples.subset({sample})->feed(0).inputs, [&](const auto& input) {
        const std::vector<float> values = input.second.toFloats();
        return std::ranges::count(states, input.first, &CarriedState::input) > 0
            || std::ranges::all_of(values, [](float value) { return value == std::trunc(value); });
    });
}

} // namespace

void computeDigests(const Samples& samples, int threads, const Progress& progress)
{
    parallelFor(samples.size(), threads, progress, [&](size_t sample) { samples.digest(sample); });
}

SamplesPtr withoutCopies(SamplesPtr samples)
{
    const DistinctSamples distinct = distinctSamplesOf(*samples);
    const size_t copies = samples->size() - distinct.firsts.size();
    if (copies == 0 || (!samples->carriedStates().empty() && !isMostlyCopies(distinct, samples->size())))
        return samples;
    const Notice notice{
        "copies_left_out",
        Message::tr("Samples that are copies of others, and were left out: %1 of %2.").arg(copies).arg(samples->size()),
        Severity::Information};
    return amended(samples->subset(distinct.firsts), {.added = {notice}});
}

SamplesPtr withoutEvaluated(SamplesPtr calibration, const Samples& evaluation)
{
    const DistinctSamples evaluated = distinctSamplesOf(evaluation);
    std::vector<size_t> kept;
    for (size_t sample = 0; sample < calibration->size(); ++sample) {
        if (!evaluated.counts.contains(calibration->digest(sample)))
            kept.push_back(sample);
    }
    if (kept.size() == calibration->size())
        return calibration;
    const SamplesPtr rest = calibration->subset(kept);
    const size_t remaining = distinctSamplesOf(*rest).firsts.size();
    if (remaining < fewestDistinctSamples && 2 * remaining < distinctSamplesOf(*calibration).firsts.size())
        return nullptr;
    const Notice notice{"evaluation_left_out",
                        Message::tr("Calibration samples that are also evaluation samples, and were left out of "
                                    "calibration: %1 of %2.")
                            .arg(calibration->size() - kept.size())
                            .arg(calibration->size()),
                        Severity::Information};
    return amended(rest, {.added = {notice}});
}

size_t overlapCount(const Samples& evaluation, const Samples& calibration, const Progress& progress)
{
    const DistinctSamples calibrated = distinctSamplesOf(calibration, progress);
    std::vector<size_t> shared = distinctSamplesOf(evaluation, progress).firsts;
    const size_t few = shared.size() / 20;
    std::erase_if(shared, [&](size_t sample) { return !calibrated.counts.contains(evaluation.digest(sample)); });
    const auto isChance = [&](size_t sample) {
        return calibrated.counts[evaluation.digest(sample)] > 1 || mayRepeatByChance(evaluation, sample);
    };
    return shared.size() <= few && std::ranges::all_of(shared, isChance) ? 0 : shared.size();
}

} // namespace ql
