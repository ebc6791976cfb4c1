#include "core/search/steering_error.h"

#include "core/data/decoding/likely_tokens.h"
#include "core/scheme/reductions.h"

#include <cmath>

namespace ql {
namespace {

Tensor steeringValues(const Tensor& output, bool areProbabilities)
{
    if (!areProbabilities)
        return output.castTo(DataType::Float);
    // Nothing is decided closer to 0 or 1 than this.
    constexpr float certainty = 1e-3F;
    std::vector<float> values = output.toFloats();
    for (float& value : values) {
        const float probability = std::clamp(value, 0.0F, 1.0F);
        value = std::log((probability + certainty) / (1 - probability + certainty));
    }
    return Tensor::from(output.shape(), std::move(values));
}

} // namespace

void SteeringError::add(const Tensor& exact, const Tensor& other, bool areProbabilities)
{
    if (exact.isNull() || exact.type() == DataType::String)
        return;
    const Tensor left = steeringValues(exact, areProbabilities);
    const Moments moments = momentsOf(left.values<float>());
    // Most logits lie at the floor, which is no signal.
    const double offset =
        areProbabilities && left.size() > 2 ? moments.sum * moments.sum / static_cast<double>(left.size()) : 0;
    const double own = std::max(moments.squares - offset, 0.0);
    const double distance =
        exact.shape() == other.shape()
            ? squaredDistance(left.values<float>(), steeringValues(other, areProbabilities).values<float>())
            : own;
    if (std::isfinite(own)) {
        signal += own;
        noise += std::isfinite(distance) ? distance : own;
    }
}

void SteeringError::addNextTokens(const Tensor& exact, const Tensor& other)
{
    const Tensor wanted = exact.castTo(DataType::Float);
    const Tensor got = other.castTo(DataType::Float);
    const auto vocabulary = static_cast<size_t>(exact.shape().back());
    for (size_t first = 0; std::cmp_less(first, exact.size()); first += vocabulary) {
        const std::span<const float> logits = wanted.values<float>().subspan(first, vocabulary);
        const std::span<const float> others = got.values<float>().subspan(first, vocabulary);
        double total = 0;
        Moments ofLogits;
        Moments ofErrors;
        for (const auto [id, logit] : likelyTokens(logits)) {
            const double share = std::exp(logit);
            const double error = others[id] - logits[id];
            total += share;
            ofLogits = {ofLogits.sum + share * logit, ofLogits.squares + share * logit * logit};
            ofErrors = {ofErrors.sum + share * error, ofErrors.squares + share * error * error};
        }
        const auto variance = [&](Moments of) { return of.squares / total - std::pow(of.sum / total, 2); };
        if (std::isfinite(variance(ofLogits))) {
            signal += variance(ofLogits);
            noise += variance(std::isfinite(variance(ofErrors)) ? ofErrors : ofLogits);
        }
    }
}

void SteeringError::merge(const SteeringError& other)
{
    noise += other.noise;
    signal += other.signal;
}

double relativeNoise(const std::vector<SteeringError>& outputs)
{
    double total = 0;
    for (const SteeringError& output : outputs)
        total += output.signal > 0 ? output.noise / output.signal / static_cast<double>(outputs.size()) : 0;
    return total;
}

} // namespace ql
