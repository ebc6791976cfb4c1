#include "core/search/trials.h"

#include "core/base/parallel.h"
#include "core/data/filler.h"
#include "core/parity/next_token.h"
#include "core/parity/task/generation_task.h"
#include "core/refine/model_stages.h"
#include "core/runtime/lent_matrices.h"
#include "core/search/steering_error.h"

#include <cmath>

namespace ql {
namespace {

size_t answersThatFit(std::int64_t elements)
{
    constexpr std::int64_t answerBudget = 48 << 20;
    return std::max<std::int64_t>(answerBudget / (elements + 1), 2);
}

std::int64_t elementsOfOutputs(const Model& model, const Workload& workload)
{
    std::int64_t elements = 0;
    for (const std::string& output : model.graph.outputs)
        elements += workload.elements(output);
    return elements;
}

/// Texts differ in length, so the longest of several tells.
std::int64_t mostJudgedLogits(const Session& session, const std::string& logits, const CalibrationData& data)
{
    constexpr size_t enoughFeeds = 16;
    Feed longest;
    std::int64_t most = -1;
    for (const size_t index : data.thinnedTo(enoughFeeds).feeds) {
        Feed feed = data.samples->feed(index);
        const auto ids =
            std::ranges::find_if(feed.inputs, [](const auto& one) { return isInteger(one.second.type()); });
        if (const std::int64_t judged = ids == feed.inputs.end() ? 0 : ids->second.size() - feed.promptLength;
            judged > most) {
            most = judged;
            longest = std::move(feed);
        }
    }
    return most < 0 ? 0 : judgedLogits(session.run(longest.inputs, {logits}).front(), longest).size();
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
    : m_exactIntegerProducts(exactIntegerProducts)
    , m_outputCount(reference.graph.outputs.size())
{
    std::optional<TaskSetup> setup = generationSetup(reference, data.samples.get(), choice);
    const bool ofLogits = setup.has_value();
    const Session session(reference, data.runtime, {.prepackWeights = isWorthRepacking(reference)});
    m_outputs = ofLogits ? std::vector{setup->roles.front().name} : session.outputNames();
    m_data = data.thinnedTo(answersThatFit(ofLogits ? mostJudgedLogits(session, m_outputs.front(), data)
                                                    : elementsOfOutputs(reference, workload)));
    m_answers.resize(size());
    m_feeds.resize(size());
    parallelFor(size(), data.runtime.threads, progress, [&](size_t at) {
        m_feeds[at] = m_data.samples->feed(m_data.feeds[at]);
        std::vector<Tensor> answer = session.run(std::exchange(m_feeds[at].inputs, {}), m_outputs);
        m_answers[at] =
            ofLogits ? std::vector{judgedLogits(answer.front(), m_feeds[at])} : inPlainMemory(std::move(answer));
    });
    releasePages(reference);
    if (!setup) {
        std::map<size_t, std::vector<Tensor>> byFeed;
        for (size_t at = 0; at < size(); ++at)
            byFeed[m_data.feeds[at]] = m_answers[at];
        setup = findTask(reference, *m_data.samples, byFeed, choice);
    }
    setup->inFull = false;
    m_setup = std::make_shared<const TaskSetup>(std::move(*setup));
}

Inference Trials::inferenceOf(const Model& candidate) const
{
    const auto session = std::make_shared<const Session>(
        candidate, m_data.runtime, SessionOptions{.exactIntegerProducts = m_exactIntegerProducts});
    return [this, session](size_t, const NamedTensors& inputs) { return session->run(inputs, m_outputs); };
}

Parity Trials::run(const Inference& candidate, const std::function<void(size_t, const std::vector<Tensor>&)>& look,
                   const Progress& progress) const
{
    const auto answer = [&](size_t position, const NamedTensors& inputs) {
        std::vector<Tensor> outputs = candidate(position, inputs);
        look(position, outputs);
        return outputs;
    };
    const PairedRun paired{*m_data.samples, m_data.feeds,
                           m_outputs,       [&](size_t position, const NamedTensors&) { return m_answers[position]; },
                           answer,          m_data.runtime.threads};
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
    each.resize(m_outputCount);
    return each;
}

bool Trials::areAligned() const
{
    return std::ranges::none_of(m_setup->roles,
                                [](const OutputRole& role) { return role.listAxis || role.holdsDecisions; });
}

Trial Trials::compare(const Model& candidate, const Progress& progress) const
{
    return compare(inferenceOf(candidate), progress);
}

Trial Trials::compare(const Inference& candidate, const Progress& progress) const
{
    if (generates())
        return trialOfLogits(candidate, progress);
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
    if (generates())
        return viewsOfLogits(inferenceOf(candidate), progress);
    std::vector<std::vector<Tensor>> answers(size());
    Views views{run(
        inferenceOf(candidate),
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
