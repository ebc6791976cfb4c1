#pragma once

#include "core/model/tensor.h"

namespace ql {

/// The error of one output, as the choices between models are steered by.
///
/// Probabilities are compared as logits. Their own error lies nearly all in the few samples that are close to a tie,
/// which makes a choice on a few dozen a matter of chance.
struct SteeringError {
    double noise = 0;
    double signal = 0;

    /// Values of another shape, or that are not finite, count as wholly wrong.
    void add(const Tensor& exact, const Tensor& other, bool areProbabilities = false);
    /// For a decoder's logits. Each position counts its tokens by their probability, and about their mean, so the noise
    /// is twice the KL divergence while that is small.
    void addNextTokens(const Tensor& exact, const Tensor& other);
    void merge(const SteeringError& other);
};

/// Noise over signal, as a mean over the outputs.
double relativeNoise(const std::vector<SteeringError>& outputs);

} // namespace ql
