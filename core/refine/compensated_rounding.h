#pragma once

#include "core/refine/input_covariance.h"
#include "core/weights/weight_site.h"

namespace ql {

/// The mapping with the least error for one row of weights, where `energies` says how much each weight matters.
/// It may clip weights whose inputs are quiet.
Affine leastErrorAffine(std::span<const float> row, std::span<const float> energies, const WeightRows& rows,
                        const QuantSpec& spec, double scaleFloor);

/// Rounds `weights` (features × channels) with error compensation, keeping the pairs of `rows` from saturating.
/// Returns the integers less their zero points, in the same layout. `channels` are as in QuantizedWeight.
Matrix roundWithCompensation(const Matrix& weights, std::span<const Affine> channels,
                             const std::vector<CovarianceBlock>& blocks, const WeightRows& rows,
                             const WeightPlan& plan);

} // namespace ql
