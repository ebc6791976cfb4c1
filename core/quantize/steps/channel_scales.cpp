// Gives each channel a range of its own on both sides of the activations that equalization cannot cross.
//
// The nodes that this adds cost time, so it serves where integer kernels are required, and only the places that matter.
// Elsewhere it is both faster and more faithful to compute the layer in float.

#include "core/backend/backend.h"
#include "core/quantize/steps/steps.h"
#include "core/refine/attention_rows.h"
#include "core/refine/output_scales.h"

#include <cmath>

namespace ql {
namespace {

/// Empty where it suits.
Message whyNoChannelScales(const Tuning& tuning)
{
    if (tuning.mayFallBack)
        return Message::tr("Used only where integer kernels are required.");
    return tuning.draft.backend->takes16BitActivations()
             ? Message::tr("The backend's 16-bit activations take its place, since they need no float nodes.")
             : Message();
}

/// Those that remove much of the noise for their share of the values that all Convs give.
std::vector<OutputSite> worthwhileSites(Tuning& tuning, std::vector<OutputSite> sites, const Progress& progress)
{
    const Draft& draft = tuning.draft;
    const Plan plan = draft.plan();
    double allValues = 1;
    for (const auto& [value, activation] : plan.activations)
        allValues += static_cast<double>(draft.workload.elements(value));
    const auto price = [&](const OutputSite& site) {
        return static_cast<double>(draft.workload.elements(site.value)) / allValues;
    };
    double wholePrice = 0;
    for (const OutputSite& site : sites)
        wholePrice += price(site);
    // Ranking would then take longer than it could ever save.
    constexpr double negligiblePrice = 0.05;
    if (wholePrice < negligiblePrice)
        return sites;
    const NoiseLedger noises = rankLayers(tuning, draft, rankingData(tuning, plan), progress);
    if (noises.isEmpty())
        return sites;

    std::map<NodeId, double> ofOutputs;
    for (const NoiseSource& source : noises.sources())
        ofOutputs[source.root] += source.kind == NoiseSource::Kind::Output ? source.noise : 0;
    const auto removed = [&](const OutputSite& site) {
        double noise = valueIn(ofOutputs, site.layer);
        for (const NodeId node : site.activation.nodes)
            noise += valueIn(ofOutputs, node);
        return noise * (1 - site.noiseLeft);
    };
    // The weights' noise stays in any case, and is the measure of what matters.
    const double negligible = noises.ofWeightsIn(plan);
    std::erase_if(sites, [&](const OutputSite& site) { return removed(site) < negligible * price(site); });
    return sites;
}

/// The layers after those sites now read float values, whose channels can be evened out as they enter.
Draft withInputsEvened(const Tuning& tuning, const Draft& draft, const std::vector<OutputSite>& sites,
                       const Progress& progress)
{
    const Plan plan = draft.plan();
    std::vector<ChannelGroup> groups = findChannelGroups(draft.model, draft.workload, plan);
    const auto isRestored = [&](const ScalableValue& value) {
        return std::ranges::count(sites, value.name, &OutputSite::value) > 0;
    };
    std::erase_if(groups, [&](const ChannelGroup& group) {
        return !group.needsMul && std::ranges::none_of(group.values, isRestored);
    });
    Observations wanted = observationsFor(draft, false);
    observeChannels(groups, wanted);
    const Statistics statistics = observeForRescaling(tuning, draft, wanted, progress);
    return withRescaled(
        draft, rescaleChannels(draft.model, plan, groups, statistics, rescalingOptions(tuning), progress.part(1, 1)));
}

std::vector<OutputSite> unevenSites(Tuning& tuning, const Progress& progress)
{
    const Draft& draft = tuning.draft;
    const Plan plan = draft.plan();
    const bool equalizes = tuning.uses(Technique::Equalization);
    std::vector<OutputSite> sites =
        findOutputSites(draft.model, draft.workload, plan,
                        equalizes ? findChannelGroups(draft.model, draft.workload, plan) : std::vector<ChannelGroup>());
    if (sites.empty())
        return {};
    Observations wanted = observationsFor(draft, false);
    observeChannels(sites, wanted);
    adoptStatistics(tuning, observeForRescaling(tuning, draft, wanted, progress), false);
    return chooseChannelRanges(draft.model, std::move(sites), draft.statistics, draft.runtime);
}

/// Gives the draft the ranges that it lacks for a trial.
Draft withMissingRanges(const Tuning& tuning, Draft draft, const Progress& progress)
{
    Observations wanted = observationsFor(draft, false);
    std::erase_if(wanted, [&](const auto& entry) {
        return draft.statistics.contains(entry.first) || draft.ranges.settled.contains(entry.first);
    });
    if (!wanted.empty())
        draft.statistics.merge(observeForRescaling(tuning, draft, wanted, progress));
    return draft;
}

void tryChannelScales(Tuning& tuning, const Progress& progress)
{
    if (const Message why = whyNoChannelScales(tuning); !why.isEmpty()) {
        tuning.note(Technique::ChannelScales, false, why);
        return;
    }
    Draft& draft = tuning.draft;
    std::vector<OutputSite> sites = unevenSites(tuning, progress.part(0, 0.15));
    const std::vector<NodeId> products = findAttentionProducts(draft.model, draft.plan());
    if (sites.empty() && products.empty())
        return;
    draft = withMissingRanges(tuning, draft, progress.part(0.15, 0.15));
    // About what fitting the weights will add.
    constexpr double stillToComeDb = 3;
    if (!tuning.holdsShare() && tuning.standingOfDraft(progress.part(0.15, 0.2)).shortfallDb < stillToComeDb) {
        tuning.note(Technique::ChannelScales, false, Message::tr("Not needed to meet the thresholds."));
        return;
    }

    Draft changed = draft;
    sites = worthwhileSites(tuning, std::move(sites), progress.part(0.2, 0.65));
    if (sites.empty() && products.empty())
        return;
    if (!sites.empty())
        changed = withInputsEvened(tuning, withRescaled(changed, scaleOutputs(changed.model, sites)), sites,
                                   progress.part(0.65, 0.75));
    if (!products.empty())
        changed = withMissingRanges(tuning, withRescaled(changed, scaleAttentionRows(changed.model, products)),
                                    progress.part(0.75, 0.8));
    const Gain gain = tuning.adoptUnlessWorse(std::move(changed), progress.part(0.8, 1));
    const Message done = Message::tr("Gave each channel or attention row a scale of its own in %n place(s).", nullptr,
                                     static_cast<int>(sites.size() + products.size()));
    tuning.note(Technique::ChannelScales, gain.isKept(), outcomeWith(done, gain));
}

} // namespace

TuningStep channelScalesStep()
{
    return {.title = Message::tr("Giving each channel its range"),
            .techniques = {Technique::ChannelScales},
            .timeShare = 3,
            .run = tryChannelScales};
}

} // namespace ql
