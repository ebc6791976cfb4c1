#include "core/search/trials.h"

#include "core/base/parallel.h"
#include "core/parity/paired_runs.h"

#include <cmath>

namespace ql {
namespace {

size_t answersThatFit(const Model& model, const Workload& workload)
{
    constexpr std::int64_t answerBudget = 48 << 20;
    std::int64_t elements = 1;
    for (const std::string& output : model.graph.outputs)
        elements += workload.elements(output);
    return std::max<std::int64_t>(answerBudget / elements, 2);
}

} // namespace

double outputNoise(const Parity& parity)
{
    double sum = 0;
    for (const OutputParity& output : parity.outputs) {
        if (output.holdsDecisions())
            sum += parity.outputs.size() == 1 ? 1 - output.agreement->rate : 0;
        else if (output.entriesMatched && output.nonFinite == 0)
            sum += std::pow(1 - *output.entriesMatched, 2) + std::pow(10, -output.error.sqnrDb / 10);
        else
            sum += output.nonFinite > 0 ? std::numeric_limits<double>::infinity()
                                        : std::pow(10, -output.error.sqnrDb / 10);
    }
    return sum / static_cast<double>(std::max<size_t>(parity.outputs.size(), 1));
}

Trials::Trials(const Model& reference, const Workload& workload, const CalibrationData& data, const TaskChoice& choice,
               bool exactIntegerProducts, const Progress& progress)
    : m_data(data.thinnedTo(answersThatFit(reference, workload)))
    , m_exactIntegerProducts(exactIntegerProducts)
    , m_answers(m_data.feeds.size())
{
    // An arena would live on for as long as the answers do.
    const Session session(reference, data.runtime, {.useArena = false});
    parallelFor(size(), data.runtime.threads, progress,
                [&](size_t at) { m_answers[at] = session.run(m_data.samples->feed(m_data.feeds[at]).inputs); });
    std::map<size_t, std::vector<Tensor>> byFeed;
    for (size_t at = 0; at < size(); ++at)
        byFeed[m_data.feeds[at]] = m_answers[at];
    TaskSetup setup = findTask(reference, *m_data.samples, byFeed, choice);
    setup.inFull = false;
    m_setup = std::make_shared<const TaskSetup>(std::move(setup));
}

Parity Trials::compare(const Model& candidate, const Progress& progress) const
{
    const Session session(candidate, m_data.runtime, {.exactIntegerProducts = m_exactIntegerProducts});
    const PairedRun run{*m_data.samples,
                        m_data.feeds,
                        session.outputNames(),
                        [&](size_t position, const NamedTensors&) { return m_answers[position]; },
                        [&](size_t, const NamedTensors& inputs) { return session.run(inputs); },
                        m_data.runtime.threads};
    return compareAnswers(run, [&] { return OutputComparison(m_setup); }, progress).parity();
}

CalibrationData Trials::worstFeeds(const Model& candidate, size_t count, const Progress& progress) const
{
    const Session session(candidate, m_data.runtime, {.exactIntegerProducts = m_exactIntegerProducts});
    std::vector<std::vector<ErrorSums>> sums(size(), std::vector<ErrorSums>(m_setup->roles.size()));
    parallelFor(size(), m_data.runtime.threads, progress, [&](size_t at) {
        const std::vector<Tensor> outputs = session.run(m_data.samples->feed(m_data.feeds[at]).inputs);
        for (size_t output = 0; output < m_setup->roles.size(); ++output) {
            const Tensor& answer = m_answers[at][output];
            if (!answer.isNull() && isFloating(answer.type()) && answer.shape() == outputs[output].shape())
                sums[at][output].add(answer.toFloats(), outputs[output].toFloats());
        }
    });

    std::vector<std::pair<double, size_t>> ranked;
    for (const size_t feed : m_data.feeds)
        ranked.emplace_back(0, feed);
    for (size_t output = 0; output < m_setup->roles.size(); ++output) {
        double signal = 0;
        for (const std::vector<ErrorSums>& ofFeed : sums)
            signal += ofFeed[output].signal;
        for (size_t at = 0; at < size() && signal > 0; ++at)
            ranked[at].first += sums[at][output].noise / signal;
    }
    std::ranges::sort(ranked, std::greater());
    CalibrationData worst = m_data;
    worst.feeds.resize(std::min(count, size()));
    for (size_t at = 0; at < worst.feeds.size(); ++at)
        worst.feeds[at] = ranked[at].second;
    return worst;
}

} // namespace ql
