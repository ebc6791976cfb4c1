#include "core/refine/output_scales.h"

#include "core/ops/operators.h"
#include "core/plan/graph_roles.h"
#include "core/refine/channel_editor.h"

#include <cmath>

namespace ql {
namespace {

double widthOf(Range range)
{
    return range.high - range.low;
}

/// How far beyond its extremes a channel's range reaches, as a share of their distance from its mean.
///
/// With an exponential tail, the largest of n values lies ln n decay lengths out, and one more length makes
/// clipping e times rarer. This is where clipping and rounding to 255 steps then add up to least.
double headroomOf(const ValueStatistics& seen)
{
    // Neighbouring pixels say much the same.
    const double independent = std::max({static_cast<double>(seen.feeds), seen.channels.count / 8, 3.0});
    const double lengths = std::log(independent);
    return std::clamp(std::log(12.0 * 255 * 255 / (independent * lengths)) / lengths, 0.0, 1.0);
}

std::vector<Range> rangesWithHeadroom(const ValueStatistics& seen)
{
    const ChannelStatistics& channels = seen.channels;
    const double headroom = headroomOf(seen);
    std::vector<Range> ranges;
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        const double mean = channels.sum[channel] / channels.count;
        ranges.push_back({std::lerp(mean, channels.low[channel], 1 + headroom),
                          std::lerp(mean, channels.high[channel], 1 + headroom)});
    }
    return ranges;
}

Range hullOf(const std::vector<Range>& ranges)
{
    return {std::ranges::min(ranges, {}, &Range::low).low, std::ranges::max(ranges, {}, &Range::high).high};
}

void narrowToActivation(OutputSite& site, const ActivationCurve& curve)
{
    const Range hull = hullOf(site.ranges);
    const Range whole = curve.responsivePart(hull).value_or(hull);
    const double oneStep = widthOf(hull) / 255;
    site.isFlatBelow = whole.low > hull.low + oneStep;
    site.isFlatAbove = whole.high < hull.high - oneStep;
    // A channel that calibration saw nearly idle may wake up on other data.
    const double narrowest = 0.01 * widthOf(whole);
    for (Range& range : site.ranges) {
        range = curve.responsivePart(range).value_or(whole);
        if (site.writer != site.layer)
            range = {0, range.high > 0 ? range.high : whole.high};
        range.high = std::max(range.high, range.low + narrowest);
    }
}

/// Later weights tend to make up for a narrow channel, so that its noise counts for more.
double noiseLeftBy(const std::vector<Range>& ranges, double sharedWidth)
{
    double own = 0;
    double shared = 0;
    for (const Range& range : ranges) {
        const double influence = 1 / (widthOf(range) + 0.05 * sharedWidth);
        own += std::pow(influence * widthOf(range), 2);
        shared += std::pow(influence * sharedWidth, 2);
    }
    return own / shared;
}

} // namespace

std::vector<OutputSite> findOutputSites(const Model& model, const Workload& workload, const Plan& plan,
                                        const std::vector<ChannelGroup>& groups)
{
    std::unordered_set<std::string> evened;
    for (const ChannelGroup& group : groups) {
        for (const ScalableValue& value : group.values) {
            if (!group.needsMul
                && std::ranges::none_of(value.factors, [&](int factor) { return group.pinned[factor]; }))
                evened.insert(value.name);
        }
    }
    std::unordered_set<NodeId> perChannel;
    for (const WeightPlan& weight : plan.weights) {
        if (weight.axis)
            perChannel.insert(weight.node);
    }

    const GraphIndex index(model.graph);
    const GraphRoles roles(index);
    const auto staysInIntegers = [](const Node* reader) {
        return hasTrait(reader, op::Weighted | op::Adds | op::Joins | op::Picks);
    };
    std::vector<OutputSite> sites;
    for (const Unit& unit : plan.units) {
        const Node* layer = index.node(unit.root);
        if (unit.precision != Precision::Int8 || !unit.quantizesOutputs || !hasTrait(layer, op::Convolves)
            || !perChannel.contains(unit.root) || !canEditBias(index, *layer))
            continue;
        const Node* last = index.node(unit.nodes.back());
        // A last layer has a channel for each class, and would clip the classes that calibration never saw.
        if (std::ranges::all_of(index.readers(last->output(0)),
                                [&](const Node* reader) { return roles.isInTail(*reader); }))
            continue;
        const Node* writer = hasTrait(last, op::KeepsScale) ? last : layer;
        const std::string& value = writer->output(0);
        const Shape& shape = workload.shape(value);
        const ActivationPlan& rounded = plan.activations.at(unit.outputs.front());
        if (shape.size() > 2 && shape[1] > 1 && index.typeOf(value).dimensions
            && !(evened.contains(value) && std::ranges::all_of(index.readers(value), staysInIntegers))
            && !rounded.manualRange && !rounded.method)
            sites.push_back({layer->id, writer->id, value, static_cast<int>(shape.size()), rounded.spec.symmetric,
                             activationOf(value, index)});
    }
    return sites;
}

void observeChannels(const std::vector<OutputSite>& sites, Observations& observations)
{
    for (const OutputSite& site : sites)
        observations[site.value].channelAxis = 1;
}

std::vector<OutputSite> chooseChannelRanges(const Model& model, std::vector<OutputSite> sites,
                                            const Statistics& statistics, const RuntimeOptions& runtime)
{
    std::erase_if(sites, [&](const OutputSite& site) {
        const ValueStatistics& seen = statistics.at(site.value);
        return seen.channels.size() == 0 || seen.extremes.nonFinite > 0 || !(widthOf(seen.range()) > 0);
    });
    std::vector<CurveRequest> requests;
    for (OutputSite& site : sites) {
        site.ranges = rangesWithHeadroom(statistics.at(site.value));
        requests.push_back({site.value, site.rank, hullOf(site.ranges), site.activation.results});
    }
    const std::vector<ActivationCurve> curves = traceCurves(model, requests, runtime);
    for (size_t at = 0; OutputSite & site : sites) {
        narrowToActivation(site, curves[at++]);
        site.noiseLeft = noiseLeftBy(site.ranges, widthOf(statistics.at(site.value).range()));
    }
    std::erase_if(sites, [](const OutputSite& site) { return !(site.noiseLeft < 0.6); });
    return sites;
}

Rescaled scaleOutputs(const Model& model, const std::vector<OutputSite>& sites)
{
    ChannelEditor editor(model);
    Rescaled rescaled;
    for (const OutputSite& site : sites) {
        const bool shifts = site.writer == site.layer;
        // The widest channel keeps its scale.
        const double width = widthOf(std::ranges::max(site.ranges, {}, widthOf));
        // Each channel's lowest value must be an integer's, since all that lies in a flat end is clipped to it.
        const double lowest = shifts && site.isSymmetric ? -width / 2 : 0;
        ChannelMap evening;
        ChannelMap restoring;
        for (const Range& range : site.ranges) {
            evening.factors.push_back(static_cast<float>(width / widthOf(range)));
            restoring.factors.push_back(1 / evening.factors.back());
            if (shifts) {
                restoring.shifts.push_back(static_cast<float>(range.low - lowest / evening.factors.back()));
                evening.shifts.push_back(-restoring.shifts.back() * evening.factors.back());
            }
        }
        editor.mapOutputs(site.layer, evening);
        const std::string evened = editor.insertAfter(site.writer, 1, restoring);
        rescaled.settledRanges[evened] = {lowest, lowest + width};
        constexpr double open = std::numeric_limits<double>::infinity();
        rescaled.flatBeyond[evened] = {site.isFlatBelow ? lowest : -open, site.isFlatAbove ? lowest + width : open};
    }
    rescaled.addedNodes = editor.addedNodes();
    rescaled.model = std::move(editor).finish();
    return rescaled;
}

} // namespace ql
