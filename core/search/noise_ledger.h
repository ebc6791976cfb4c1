#pragma once

#include "core/search/draft.h"
#include "core/search/outcomes.h"
#include "core/search/sensitivity.h"

namespace ql {

/// One place where rounding adds noise to the outputs.
struct NoiseSource {
    enum class Kind : std::uint8_t { Weights, Entry, Output };
    Kind kind;
    NodeId root;
    /// The value that is rounded, and those that carry the same integers onwards.
    std::vector<std::string> values;
    double noise;
    /// What is left of it where the range is found at run time.
    double dynamicShare = 1;
    /// Of weights: they had 4 bits when it was measured.
    bool ofFourBits = false;

    double remainingIn(const Plan& plan) const;
};

/// The measured sensitivities of one plan, as the noise to expect of any revision of it, if noises add up.
class NoiseLedger {
public:
    /// Nothing was measured.
    NoiseLedger() = default;
    /// `weightNoise` is the share of the weights' noise that is expected to remain after refinement.
    NoiseLedger(const Draft& draft, const Plan& plan, const std::vector<UnitNoise>& noises, double weightNoise);

    bool isEmpty() const { return m_sources.empty(); }
    const std::vector<NoiseSource>& sources() const { return m_sources; }
    double remainingIn(const Plan& plan) const;
    /// What would be left of that if all arithmetic were float.
    double ofWeightsIn(const Plan& plan) const;

    /// A unit's share of the measured error of all. It is the one figure that is shown as its sensitivity.
    double errorShareOf(NodeId root) const { return m_layers.at(root).errorShare; }
    /// Worst first.
    std::vector<LayerSensitivity> rankedFor(const Plan& chosen) const;

private:
    void addSources(const UnitNoise& noise, const Plan& plan, const Statistics& statistics);

    std::vector<NoiseSource> m_sources;
    std::map<NodeId, LayerSensitivity> m_layers;
};

} // namespace ql
