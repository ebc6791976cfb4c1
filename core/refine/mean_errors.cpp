#include "core/refine/mean_errors.h"

#include "core/base/parallel.h"
#include "core/ops/operators.h"
#include "core/refine/layer_inputs.h"

namespace ql {
namespace {

Tensor biasWithoutMeanError(const WeightSite& site, const QuantizedWeight& weight, const ChannelStatistics& inputs)
{
    const WeightRows exact(site);
    const WeightRows rounded(WeightSite{site.plan, site.node, dequantized(weight), {}});
    const std::int64_t groups = site.node->integer("group", 1);
    const std::int64_t taps = exact.length() * groups / std::ssize(inputs.sum);
    Matrix means(groups, exact.length());
    for (std::int64_t at = 0; at < groups * exact.length(); ++at)
        means.row(0)[at] = static_cast<float>(inputs.sum[at / taps] / inputs.count);

    std::vector<float> bias = site.bias.isNull() ? std::vector<float>(exact.count()) : site.bias.toFloats();
    constexpr std::int64_t stripRows = 64;
    Matrix strip(stripRows, exact.length());
    for (std::int64_t first = 0; first < exact.count(); first += stripRows) {
        const std::int64_t count = std::min(stripRows, exact.count() - first);
        for (const auto& [rows, sign] : {std::pair(&exact, 1), {&rounded, -1}}) {
            rows->read(first, count, strip.row(0));
            for (std::int64_t row = 0; row < count; ++row) {
                const std::int64_t group = (first + row) * groups / exact.count();
                bias[first + row] += static_cast<float>(sign * dot(strip.view().row(row), means.view().row(group)));
            }
        }
    }
    return Tensor::from({exact.count()}, std::move(bias));
}

} // namespace

bool canCorrectBias(const WeightSite& site)
{
    if (site.bias.isNull())
        return site.plan->biasInput && site.node->input(*site.plan->biasInput).empty();
    const std::int64_t channels = WeightRows(site).count();
    return site.bias.size() == channels && site.bias.rank() > 0 && site.bias.shape().back() == channels;
}

void observeLayerInputs(const Model& model, Observations& observations)
{
    for (const Node& node : model.graph.nodes) {
        const Tensor* weight = model.graph.initializer(weightOf(node));
        const auto observed = observations.find(node.input(0));
        if (weight != nullptr && isPlainLayer(node, *weight) && observed != observations.end())
            observed->second.channelAxis = hasTrait(node, op::Convolves) ? 1 : -1;
    }
}

void removeMeanErrors(const Model& model, const Plan& plan, const Statistics& statistics, Parameters& parameters,
                      int threads, const Progress& progress)
{
    const std::vector<WeightSite> sites = weightSites(model, plan);
    parallelFor(sites.size(), threads, progress, [&](size_t at) {
        const WeightSite& site = sites[at];
        const ValueStatistics* seen = findIn(statistics, site.node->input(0));
        if (seen == nullptr || seen->extremes.nonFinite > 0 || !canSampleInputs(site) || !canCorrectBias(site)
            || site.weight.size() > largestFittedWeight)
            return;
        const std::int64_t channels = site.weight.shape()[weightAxesOf(*site.node, site.weight.rank()).reduction]
                                    * site.node->integer("group", 1);
        QuantizedWeight& weight = parameters.weights.at({site.node->id, site.plan->input});
        if (std::cmp_equal(seen->channels.size(), channels))
            weight.bias = biasWithoutMeanError(site, weight, seen->channels);
    });
}

} // namespace ql
