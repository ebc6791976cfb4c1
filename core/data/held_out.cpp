#include "core/base/error.h"
#include "core/data/samples.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace ql {
namespace {

/// The samples that stay together: each stream, or else each sample alone.
std::vector<std::vector<size_t>> inseparableGroups(const Samples& samples)
{
    const bool streams = !samples.carriedStates().empty();
    std::vector<std::vector<size_t>> groups;
    for (size_t sample = 0; sample < samples.size(); ++sample) {
        if (!streams || sample == 0 || samples.streamFrame(sample)->stream != samples.streamFrame(sample - 1)->stream)
            groups.emplace_back();
        groups.back().push_back(sample);
    }
    return groups;
}

} // namespace

HeldOutSplit holdOut(const SamplesPtr& samples, double share, std::uint32_t seed)
{
    const auto count = static_cast<std::int64_t>(samples->size());
    if (count < 2) {
        throw Error(ErrorKind::InvalidData, {}, Message::tr("One sample cannot serve both calibration and evaluation."),
                    Message::tr("Give more samples or separate evaluation data, or switch verification off."));
    }
    // std::shuffle differs between standard libraries, and a recipe must split alike everywhere.
    std::vector<std::vector<size_t>> groups = inseparableGroups(*samples);
    std::mt19937 random(seed);
    for (size_t left = groups.size(); left > 1; --left)
        std::swap(groups[left - 1], groups[random() % left]);

    const auto wanted = std::clamp<std::int64_t>(std::llround(share * static_cast<double>(count)), 1, count - 1);
    const std::int64_t slack = std::ssize(groups) < count ? std::min(wanted, count - wanted) / 4 : 0;
    std::vector<size_t> evaluation;
    std::vector<size_t> calibration;
    for (const std::vector<size_t>& group : groups) {
        // A stream gives up its tail only where whole ones would miss the share by far.
        const std::int64_t lacking = wanted - std::ssize(evaluation);
        const std::int64_t held = lacking <= slack                     ? 0
                                : std::ssize(group) <= lacking + slack ? std::ssize(group)
                                                                       : lacking;
        calibration.insert(calibration.end(), group.begin(), group.end() - held);
        evaluation.insert(evaluation.end(), group.end() - held, group.end());
    }
    std::ranges::sort(evaluation);
    std::ranges::sort(calibration);
    return {samples->subset(std::move(calibration)), samples->subset(std::move(evaluation))};
}

} // namespace ql
