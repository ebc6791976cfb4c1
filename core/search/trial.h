#pragma once

#include "core/parity/parity.h"

namespace ql {

/// The outputs' noise over their signal, as a mean over the outputs, or in generation the mean KL divergence. Infinite
/// where an output is not finite.
double outputNoise(const Parity& parity);

/// How a candidate did on some feeds.
struct Trial {
    Parity parity;
    /// Over the signal. That of probabilities is taken as SteeringError says. In generation it is the mean KL
    /// divergence.
    double noise = 0;
    /// Each feed's share of it.
    std::vector<double> feedShares;
};

/// What a change did on feeds that it was not fitted to.
struct Gain {
    /// Of less error.
    double db = 0;
    /// The task's figure decides where it can tell the two apart, and otherwise the error. With few feeds, or few
    /// values in the outputs, several dB either way may be chance.
    enum class Finding : std::uint8_t { Worse, Unclear, Better };
    Finding finding = Finding::Unclear;

    /// For a change that its own reckoning speaks for, so that the trial need only catch it going wrong.
    bool isKept() const { return finding != Finding::Worse; }
};

/// Both are of the same feeds.
Gain gainFrom(const Trial& before, const Trial& after);

} // namespace ql
