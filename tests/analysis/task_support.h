#pragma once

#include "core/parity/output_comparison.h"
#include "tests/support/models.h"

/// Compares answers that a test makes up, as if two models had given them.
namespace ql::test {

using Answer = std::vector<Tensor>;
using Answers = std::function<Answer(unsigned sample)>;

inline std::shared_ptr<const TaskSetup> setupOf(std::vector<OutputRole> roles)
{
    const FoundTask found{roles.front().task.value()};
    return std::make_shared<const TaskSetup>(TaskSetup{std::move(roles), found});
}

/// A model of which only the names of the outputs are known.
inline Model modelWithOutputs(std::vector<std::string> names)
{
    Model model;
    model.graph.outputs = std::move(names);
    return model;
}

inline Feed pictureFeed(size_t sample)
{
    static const Tensor picture = randomTensor({1, 3, 64, 64}, 1);
    return {.inputs = {{"image", picture}}, .firstSample = sample};
}

inline TaskSetup taskOfAnswers(const Model& model, const Answers& answers, const TaskChoice& choice = {})
{
    std::vector<ProbedFeed> probes;
    for (unsigned sample = 0; sample < 8; ++sample)
        probes.push_back({pictureFeed(sample), answers(sample)});
    return findTask(model, probes, choice);
}

inline Comparison compared(const TaskSetup& setup, unsigned count, const Answers& reference, const Answers& other,
                           const Samples* samples = nullptr)
{
    const auto shared = std::make_shared<const TaskSetup>(setup);
    OutputComparison total(shared);
    for (unsigned sample = 0; sample < count; ++sample) {
        OutputComparison one(shared);
        one.add(reference(sample), other(sample), pictureFeed(sample), samples);
        total.merge(one);
    }
    return total.result();
}

/// `change` is given each value with its position.
inline Tensor changed(const Tensor& tensor, const std::function<float(float, size_t)>& change)
{
    std::vector<float> values = tensor.toFloats();
    for (size_t at = 0; at < values.size(); ++at)
        values[at] = change(values[at], at);
    return Tensor::from(tensor.shape(), std::move(values));
}

inline Verdict verdictOfCheck(const Judgement& judgement, std::string_view kind)
{
    const auto found = std::ranges::find(judgement.checks, kind, &ParityCheck::kind);
    return found == judgement.checks.end() ? Verdict::NotChecked : found->verdict;
}

inline Verdict verdictOn(const Comparison& comparison, const Thresholds& thresholds = {})
{
    return judgeParity(comparison.parity, thresholds).verdict;
}

} // namespace ql::test
