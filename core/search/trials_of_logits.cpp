// The trials of a decoder, which are steered by the KL divergence.

#include "core/base/parallel.h"
#include "core/parity/next_token.h"
#include "core/search/trials.h"

namespace ql {

std::vector<OutputComparison> Trials::compareLogits(const Inference& candidate, const Progress& progress) const
{
    std::vector<OutputComparison> each;
    std::generate_n(std::back_inserter(each), size(), [&] { return OutputComparison(m_setup); });
    parallelFor(size(), m_data.runtime.threads, progress, [&](size_t at) {
        const Feed feed = m_data.samples->feed(m_data.feeds[at]);
        const Tensor logits = judgedLogits(candidate(at, feed.inputs).front(), feed);
        each[at].add(m_answers[at], {logits}, feed);
    });
    return each;
}

Trial Trials::trialOfLogits(const Inference& candidate, const Progress& progress) const
{
    Trial trial;
    OutputComparison total(m_setup);
    double whole = 0;
    for (const OutputComparison& ofFeed : compareLogits(candidate, progress)) {
        total.merge(ofFeed);
        const Parity own = ofFeed.parity();
        whole += trial.feedShares.emplace_back(
            own.agreement ? own.figure(metric_keys::klDivergence) * static_cast<double>(own.agreement->decisions) : 0);
    }
    for (double& share : trial.feedShares)
        share = whole > 0 ? share / whole : 0;
    trial.parity = total.parity();
    trial.noise = outputNoise(trial.parity);
    return trial;
}

Trials::Views Trials::viewsOfLogits(const Inference& candidate, const Progress& progress) const
{
    const std::vector<size_t> checking = m_data.forChecking().feeds;
    OutputComparison total(m_setup);
    OutputComparison heldOut(m_setup);
    for (size_t at = 0; const OutputComparison& ofFeed : compareLogits(candidate, progress)) {
        total.merge(ofFeed);
        if (std::ranges::count(checking, m_data.feeds[at++]) > 0)
            heldOut.merge(ofFeed);
    }
    const bool setsSomeApart = !checking.empty() && checking.size() < size();
    return {total.parity(), setsSomeApart ? std::optional(heldOut.parity()) : std::nullopt};
}

} // namespace ql
