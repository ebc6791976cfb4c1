#pragma once

#include "tests/support/decoders.h"
#include "tests/support/models.h"

#include <algorithm>
#include <cmath>

/// The figures of generation as they are defined, and decoders to try them on.
namespace ql::test {

inline std::vector<double> plainLogProbabilities(std::span<const float> logits)
{
    const double top = std::ranges::max(logits);
    double total = 0;
    for (const float logit : logits)
        total += std::exp(logit - top);
    std::vector<double> each;
    for (const float logit : logits)
        each.push_back(logit - top - std::log(total));
    return each;
}

inline double plainDivergence(std::span<const float> reference, std::span<const float> other)
{
    const std::vector<double> expected = plainLogProbabilities(reference);
    const std::vector<double> actual = plainLogProbabilities(other);
    double sum = 0;
    for (size_t at = 0; at < expected.size(); ++at)
        sum += std::exp(expected[at]) * (expected[at] - actual[at]);
    return sum;
}

/// A tinyDecoder() whose first keys and values, and so its caches, are off by up to that share.
inline Model damagedDecoder(Model model, float share)
{
    for (const char* name : {"w0_k", "w0_v"}) {
        const Tensor weight = model.graph.initializers.at(name);
        std::vector<float> values = weight.toFloats();
        std::ranges::transform(values, randomTensor(weight.shape(), 99, 1 - share, 1 + share).toFloats(),
                               values.begin(), std::multiplies());
        setWeight(model, name, Tensor::from(weight.shape(), std::move(values)));
    }
    return model;
}

/// A plain tinyDecoder() with `lead` added to one token's logit.
inline Model favouring(Model model, std::int64_t token, float lead)
{
    for (Node& node : model.graph.nodes)
        std::ranges::replace(node.outputs, std::string("logits"), std::string("unfavoured"));
    std::vector<float> leads(tinyEndToken + 1);
    leads.at(token) = lead;
    model.graph.initializers["leads"] = Tensor::from({tinyEndToken + 1}, std::move(leads));
    model.graph.nodes.push_back(
        {.id = model.newNodeId(), .op = "Add", .inputs = {"unfavoured", "leads"}, .outputs = {"logits"}});
    return model;
}

} // namespace ql::test
