#include "ui/common/weight_wording.h"

#include "core/scheme/setting_titles.h"

#include <algorithm>

namespace ql {
namespace {

int usualBitsOf(const RunResult& result)
{
    return result.otherFormat == NumberFormat::Int4 ? 4 : 8;
}

} // namespace

Message runModeTitle(const Bundle& run)
{
    const std::vector<WeightFigures>& weights = run.analysis.weights;
    // The list of earlier runs holds no figures.
    const bool inBlocks = weights.empty() ? run.recipe.settings.defaults.weightBits.has_value()
                                          : std::ranges::any_of(weights, &WeightFigures::blockSize);
    return run.result.mode == Mode::Weights && inBlocks
             ? Message::tr("%1-bit weights in blocks").arg(usualBitsOf(run.result))
             : modeTitle(run.result.mode.value());
}

StoredBits::StoredBits(const Bundle& run)
    : m_common(usualBitsOf(run.result))
{
    for (const WeightFigures& weight : run.analysis.weights) {
        const int bits = bitsPerElement(weight.type);
        m_byNode.emplace(weight.node, bits);
        if (weight.blockSize > 0 && bits != m_common)
            m_common.reset();
    }
}

std::optional<int> StoredBits::of(NodeId node) const
{
    const auto own = m_byNode.find(node);
    return own == m_byNode.end() ? m_common : own->second;
}

} // namespace ql
