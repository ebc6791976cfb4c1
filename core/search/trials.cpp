#include "core/search/trials.h"

#include "core/base/parallel.h"
#include "core/data/filler.h"
#include "core/parity/paired_runs.h"
#include "core/refine/model_stages.h"
#include "core/search/steering_error.h"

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

std::vector<Tensor> withErrorsTimes(float factor, const std::vector<Tensor>& exact, const std::vector<Tensor>& others)
{
    std::vector<Tensor> outputs;
    for (size_t at = 0; at < exact.size(); ++at) {
        std::vector<float> values = exact[at].toFloats();
        std::ranges::transform(values, others[at].toFloats(), values.begin(),
                               [&](float own, float other) { return own + factor * (other - own); });
        outputs.push_back(Tensor::from(exact[at].shape(), std::move(values)));
    }
    return outputs;
}

} // namespace

Trials::Trials(const Model& reference, const Workload& workload, const CalibrationData& data, const TaskChoice& choice,
               bool exactIntegerProducts, const Progress& progress)
    : m_data(data.thinnedTo(answersThatFit(reference, workload)))
    , m_exactIntegerProducts(exactIntegerProducts)
    , m_answers(m_data.feeds.size())
    , m_feeds(m_data.feeds.size())
{
    const Session session(reference, data.runtime);
    parallelFor(size(), data.runtime.threads, progress, [&](size_t at) {
        m_feeds[at] = m_data.samples->feed(m_data.feeds[at]);
        m_answers[at] = inPlainMemory(session.run(std::exchange(m_feeds[at].inputs, {})));
    });
    std::map<size_t, std::vector<Tensor>> byFeed;
    for (size_t at = 0; at < size(); ++at)
        byFeed[m_data.feeds[at]] = m_answers[at];
    TaskSetup setup = findTask(reference, *m_data.samples, byFeed, choice);
    setup.inFull = false;
    m_setup = std::make_shared<const TaskSetup>(std::move(setup));
}

Parity Trials::run(const Model& candidate, const std::function<void(size_t, const std::vector<Tensor>&)>& look,
                   const Progress& progress) const
{
    const Session session(candidate, m_data.runtime, {.exactIntegerProducts = m_exactIntegerProducts});
    const auto answer = [&](size_t position, const NamedTensors& inputs) {
        std::vector<Tensor> outputs = session.run(inputs);
        look(position, outputs);
        return outputs;
    };
    const PairedRun paired{*m_data.samples,
                           m_data.feeds,
                           session.outputNames(),
                           [&](size_t position, const NamedTensors&) { return m_answers[position]; },
                           answer,
                           m_data.runtime.threads};
    return compareAnswers(paired, [&] { return OutputComparison(m_setup); }, progress).parity();
}

std::vector<bool> Trials::holdProbabilities() const
{
    std::vector<bool> each;
    for (const OutputRole& role : m_setup->roles) {
        const bool decides =
            role.task && !std::set{Task::Image, Task::Embedding, Task::Regression}.contains(*role.task);
        each.push_back(decides && role.holdsProbabilities && isWithinUnit(role.range));
    }
    return each;
}

bool Trials::areAligned() const
{
    return std::ranges::none_of(m_setup->roles,
                                [](const OutputRole& role) { return role.listAxis || role.holdsDecisions; });
}

Trial Trials::compare(const Model& candidate, const Progress& progress) const
{
    const std::vector<bool> probabilities = holdProbabilities();
    std::vector errors(size(), std::vector<SteeringError>(probabilities.size()));
    const auto addErrors = [&](size_t position, const std::vector<Tensor>& outputs) {
        const Feed& feed = m_feeds[position];
        for (size_t at = 0; at < probabilities.size(); ++at) {
            const AxisMarks marks = valueIn(feed.axes, m_setup->roles[at].name);
            if (!m_answers[position][at].isNull() && !outputs[at].isNull()) {
                errors[position][at].add(withoutFiller(m_answers[position][at], marks, feed),
                                         withoutFiller(outputs[at], marks, feed), probabilities[at]);
            }
        }
    };
    Trial trial{run(candidate, addErrors, progress)};

    std::vector<SteeringError> totals(probabilities.size());
    for (const std::vector<SteeringError>& ofFeed : errors) {
        for (size_t at = 0; at < totals.size(); ++at)
            totals[at].merge(ofFeed[at]);
    }
    const double whole = relativeNoise(totals);
    for (std::vector<SteeringError>& ofFeed : errors) {
        for (size_t at = 0; at < totals.size(); ++at)
            ofFeed[at].signal = totals[at].signal;
        trial.feedShares.push_back(whole > 0 ? relativeNoise(ofFeed) / whole : 0);
    }
    trial.noise = outputNoise(trial.parity);
    if (areAligned() && std::isfinite(trial.noise))
        trial.noise = whole;
    return trial;
}

bool Trials::canMagnify(const std::vector<std::vector<Tensor>>& answers) const
{
    const auto isAlike = [](const Tensor& exact, const Tensor& other) {
        return !exact.isNull() && isFloating(exact.type()) && exact.shape() == other.shape();
    };
    const auto areAlike = [&](const auto& exact, const auto& others) {
        return std::ranges::equal(exact, others, isAlike);
    };
    return areAligned() && std::ranges::equal(m_answers, answers, areAlike);
}

Trials::Views Trials::compareInViews(const Model& candidate, std::span<const float> factors,
                                     const Progress& progress) const
{
    std::vector<std::vector<Tensor>> answers(size());
    Views views{run(
        candidate,
        [&](size_t position, const std::vector<Tensor>& outputs) { answers[position] = inPlainMemory(outputs); },
        progress.part(0, 0.85))};

    const std::vector<size_t> heldOut = m_data.forChecking().feeds;
    const size_t magnified = canMagnify(answers) ? factors.size() : 0;
    // One for each factor, and the last for the held-out feeds.
    const auto makeComparisons = [&] {
        std::vector<OutputComparison> comparisons;
        std::generate_n(std::back_inserter(comparisons), magnified + 1, [&] { return OutputComparison(m_setup); });
        return comparisons;
    };
    const auto compareFeed = [&](size_t at) {
        const Feed feed = m_data.samples->feed(m_data.feeds[at]);
        std::vector<OutputComparison> own = makeComparisons();
        for (size_t view = 0; view < magnified; ++view)
            own[view].add(m_answers[at], withErrorsTimes(factors[view], m_answers[at], answers[at]), feed);
        if (std::ranges::count(heldOut, m_data.feeds[at]) > 0)
            own.back().add(m_answers[at], answers[at], feed);
        return own;
    };
    std::vector<OutputComparison> totals = makeComparisons();
    mapInOrder(size(), m_data.runtime.threads, progress.part(0.85, 1), compareFeed,
               [&](size_t, const std::vector<OutputComparison>& own) {
                   for (size_t view = 0; view < own.size(); ++view)
                       totals[view].merge(own[view]);
               });

    for (size_t view = 0; view < magnified; ++view)
        views.magnified.push_back(totals[view].parity());
    if (!heldOut.empty() && heldOut.size() < size())
        views.heldOut = totals.back().parity();
    return views;
}

CalibrationData Trials::worstFeeds(const Model& candidate, size_t count, const Progress& progress) const
{
    std::vector<std::pair<double, size_t>> ranked;
    for (const double share : compare(candidate, progress).feedShares)
        ranked.emplace_back(share, m_data.feeds[ranked.size()]);
    std::ranges::sort(ranked, std::greater());
    CalibrationData worst = m_data;
    worst.feeds.resize(std::min(count, size()));
    for (size_t at = 0; at < worst.feeds.size(); ++at)
        worst.feeds[at] = ranked[at].second;
    return worst;
}

} // namespace ql
