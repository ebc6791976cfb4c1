#include "core/weights/weight_rounding.h"

#include "core/base/parallel.h"
#include "core/plan/weight_bits.h"
#include "core/scheme/reductions.h"
#include "core/weights/block_rounding.h"
#include "core/weights/same_values.h"
#include "core/weights/tied_tables.h"
#include "core/weights/weight_site.h"

#include <algorithm>

namespace ql {
namespace {

/// Calls `visit(first, count, values)` on copies of a few rows at a time, so that no weight is copied whole.
template <typename Visit> void forEachStrip(const WeightRows& rows, const Progress& progress, const Visit& visit)
{
    constexpr std::int64_t stripRows = 64;
    std::vector<float> strip(std::min(stripRows, rows.count()) * rows.length());
    for (std::int64_t first = 0; first < rows.count(); first += stripRows) {
        progress.throwIfCancelled();
        const std::int64_t count = std::min(stripRows, rows.count() - first);
        rows.read(first, count, strip.data());
        visit(first, count, std::span(strip));
    }
}

/// The one mapping that serves every row.
Affine tensorAffine(const WeightSite& site, const WeightRows& rows, const std::vector<double>& floors,
                    const Progress& progress)
{
    QuantSpec spec = site.plan->spec;
    forEachStrip(rows, progress, [&](std::int64_t first, std::int64_t count, std::span<float> strip) {
        for (std::int64_t row = 0; row < count; ++row) {
            const auto values = strip.subspan(row * rows.length(), rows.length());
            spec.smallestScale = rowAffine(values, rows, spec, floors[first + row]).scale;
        }
    });
    const Extremes extremes = extremesOf(site.weight.values<float>());
    return affineFor(site.weight.size() == 0 ? Range() : Range{extremes.low, extremes.high}, spec);
}

QuantizedWeight roundToNearest(const WeightSite& site, const std::map<std::string, Affine>& activations,
                               const Progress& progress)
{
    const WeightPlan& plan = *site.plan;
    const WeightRows rows(site);
    const std::vector<double> floors = scaleFloors(site, site.bias, rows.count(), activations);

    QuantizedWeight rounded{.axis = plan.axis, .blocks = plan.blocks};
    if (plan.blocks)
        rounded.channels.reserve(rows.count() * blockCount(rows.length(), *plan.blocks));
    if (!plan.axis)
        rounded.channels.push_back(tensorAffine(site, rows, floors, progress));

    std::vector<std::byte> integers(site.weight.size() * bitsPerElement(plan.spec.type) / 8);
    forEachStrip(rows, progress, [&](std::int64_t first, std::int64_t count, std::span<float> strip) {
        for (std::int64_t row = 0; row < count; ++row) {
            const auto values = strip.subspan(row * rows.length(), rows.length());
            if (plan.blocks) {
                roundInBlocks(values, *plan.blocks, plan.spec.range, rounded.channels);
                continue;
            }
            if (plan.axis)
                rounded.channels.push_back(rowAffine(values, rows, plan.spec, floors[first + row]));
            roundToIntegers(values, rounded.channels.back(), plan.spec.range);
        }
        rows.write(first, count, strip.data(), integers);
    });
    rounded.values = Tensor::fromVector(plan.spec.type, site.weight.shape(), std::move(integers));
    site.weight.storage()->releasePages();
    return rounded;
}

/// For each site, the first that is bound to get the same blocks: itself, unless they read one matrix.
std::vector<size_t> firstWithSameBlocks(const std::vector<WeightSite>& sites)
{
    std::map<std::tuple<const Storage*, Shape, std::optional<int>, int, int>, size_t> earlier;
    std::vector<size_t> firsts;
    for (const WeightSite& site : sites) {
        size_t first = firsts.size();
        if (const std::optional<Blocks>& blocks = site.plan->blocks) {
            const std::tuple key(site.weight.storage().get(), site.weight.shape(), site.plan->axis, blocks->size,
                                 blocks->bits);
            first = earlier.try_emplace(key, first).first->second;
        }
        firsts.push_back(first);
    }
    return firsts;
}

/// Lets the readers of one stored weight share one copy wherever they came to the same integers.
void shareEqualIntegers(const std::vector<WeightSite>& sites, std::vector<QuantizedWeight>& rounded)
{
    std::multimap<const Storage*, size_t> earlier;
    for (size_t at = 0; at < sites.size(); ++at) {
        if (rounded[at].values.isNull())
            continue;
        const Storage* source = sites[at].weight.storage().get();
        const auto [begin, end] = earlier.equal_range(source);
        const auto same = std::find_if(begin, end, [&](const auto& entry) {
            return sameContent(rounded[entry.second].values, rounded[at].values);
        });
        if (same == end)
            earlier.emplace(source, at);
        else
            rounded[at].values = rounded[same->second].values;
    }
}

} // namespace

Parameters roundWeights(const Model& prepared, const Plan& plan, std::map<std::string, Affine> activations, int threads,
                        const Progress& progress)
{
    const std::vector<WeightSite> sites = weightSites(prepared, plan);
    const std::vector<TiedTable> ties = findTiedTables(sites);
    const std::vector<size_t> firsts = firstWithSameBlocks(sites);
    std::vector<bool> isNeeded(sites.size());
    for (size_t at = 0; at < sites.size(); ++at) {
        if (std::ranges::find(ties, at, &TiedTable::table) == ties.end())
            isNeeded[firsts[at]] = true;
    }

    std::vector<QuantizedWeight> rounded(sites.size());
    parallelFor(sites.size(), threads, progress, [&](size_t at) {
        if (isNeeded[at])
            rounded[at] = roundToNearest(sites[at], activations, progress);
    });
    shareEqualIntegers(sites, rounded);
    for (size_t at = 0; at < sites.size(); ++at) {
        if (firsts[at] != at)
            rounded[at] = rounded[firsts[at]];
    }
    for (const TiedTable& tie : ties)
        rounded[tie.table] = tableFromProduct(rounded[tie.product], tie);

    Parameters parameters{.activations = std::move(activations)};
    for (size_t at = 0; at < sites.size(); ++at)
        parameters.weights[{plan.weights[at].node, plan.weights[at].input}] = std::move(rounded[at]);
    return parameters;
}

} // namespace ql
