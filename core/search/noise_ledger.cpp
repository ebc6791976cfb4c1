#include "core/search/noise_ledger.h"

#include "core/plan/weight_bits.h"

#include <cmath>

namespace ql {
namespace {

double shareOfNoise(double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

} // namespace

double NoiseSource::remainingIn(const Plan& plan) const
{
    const Precision precision = plan.nodes.at(root).precision;
    const bool inEightBits = std::ranges::any_of(values, [&](const std::string& value) {
        const auto found = plan.activations.find(value);
        return found != plan.activations.end() && bitsPerElement(found->second.spec.type) <= 8;
    });
    switch (kind) {
    case Kind::Weights:
        if (precision == Precision::Float)
            return 0;
        // Each bit halves the step.
        return ofFourBits && !hasFourBits(plan, root) ? noise / (16 * 16) : noise;
    case Kind::Entry:
        if (precision == Precision::Dynamic)
            return noise * dynamicShare;
        return inEightBits && isCalibrated(precision) ? noise : 0;
    case Kind::Output:
        break;
    }
    return inEightBits ? noise : 0;
}

NoiseLedger::NoiseLedger(const Draft& draft, const Plan& plan, const std::vector<UnitNoise>& noises, double weightNoise)
{
    double total = 0;
    for (const UnitNoise& noise : noises)
        total += noise.total();
    const auto nodes = nodesById(draft.model);
    for (UnitNoise noise : noises) {
        LayerSensitivity& layer = m_layers[noise.root] = {.sqnrDb = sqnrDb(1, noise.total()),
                                                          .errorShare = shareOfNoise(noise.total(), total),
                                                          .weightShare = shareOfNoise(noise.weights, noise.total())};
        for (const NodeId node : std::ranges::find(plan.units, noise.root, &Unit::root)->nodes)
            std::ranges::copy(nodes.at(node)->origins, std::back_inserter(layer.nodes));
        noise.weights *= weightNoise;
        addSources(noise, plan, draft.statistics);
    }
}

void NoiseLedger::addSources(const UnitNoise& noise, const Plan& plan, const Statistics& statistics)
{
    const auto unit = std::ranges::find(plan.units, noise.root, &Unit::root);
    m_sources.push_back({NoiseSource::Kind::Weights, noise.root, {}, noise.weights, 1, hasFourBits(plan, noise.root)});

    NoiseSource entry{NoiseSource::Kind::Entry, noise.root, unit->inputs, noise.entry};
    const ValueStatistics* seen = unit->inputs.size() == 1 ? findIn(statistics, unit->inputs.front()) : nullptr;
    if (seen != nullptr && seen->feeds > 0 && unit->precision != Precision::Dynamic) {
        const Range range = seen->range();
        const double typical = seen->squaredFeedRanges / static_cast<double>(seen->feeds);
        entry.dynamicShare = std::min(1.0, typical / std::pow(std::max(range.high, 0.0) - std::min(range.low, 0.0), 2));
    }
    m_sources.push_back(entry);

    NoiseSource output{NoiseSource::Kind::Output, noise.root, unit->outputs, noise.output};
    for (auto later = unit; later != plan.units.end(); ++later) {
        if (std::ranges::find_first_of(later->inputs, output.values) != later->inputs.end()
            && onlyMovesIntegers(*later, plan))
            output.values.insert(output.values.end(), later->outputs.begin(), later->outputs.end());
    }
    m_sources.push_back(output);
}

double NoiseLedger::remainingIn(const Plan& plan) const
{
    double sum = 0;
    for (const NoiseSource& source : m_sources)
        sum += source.remainingIn(plan);
    return sum;
}

double NoiseLedger::ofWeightsIn(const Plan& plan) const
{
    double sum = 0;
    for (const NoiseSource& source : m_sources)
        sum += source.kind == NoiseSource::Kind::Weights ? source.remainingIn(plan) : 0;
    return sum;
}

std::vector<LayerSensitivity> NoiseLedger::rankedFor(const Plan& chosen) const
{
    std::map<NodeId, LayerSensitivity> layers = m_layers;
    const double remaining = remainingIn(chosen);
    for (const NoiseSource& source : m_sources)
        layers.at(source.root).remainingShare += shareOfNoise(source.remainingIn(chosen), remaining);
    std::vector<LayerSensitivity> ranked;
    for (auto& [root, layer] : layers)
        ranked.push_back(std::move(layer));
    std::ranges::stable_sort(ranked, std::greater(), &LayerSensitivity::errorShare);
    return ranked;
}

} // namespace ql
