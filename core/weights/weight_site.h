#pragma once

#include "core/model/model.h"
#include "core/scheme/parameters.h"

namespace ql {

/// A planned weight with what surrounds it. It points into the model and the plan.
struct WeightSite {
    const WeightPlan* plan = nullptr;
    const Node* node = nullptr;
    Tensor weight;
    /// Null where the node has no constant bias.
    Tensor bias;
};

/// One for each of Plan::weights, subgraphs included.
std::vector<WeightSite> weightSites(const Model& model, const Plan& plan);

/// A weight seen as a matrix with one row for each output channel, whatever the operator's own layout.
class WeightRows {
public:
    explicit WeightRows(const WeightSite& site);

    std::int64_t count() const { return m_count; }
    std::int64_t length() const { return m_outer * m_inner; }

    /// Copies `rows` rows from `first` on, one after the other.
    void read(std::int64_t first, std::int64_t rows, float* into) const;
    /// The reverse, for whole numbers, into a tensor of the plan's integer type.
    void write(std::int64_t first, std::int64_t rows, const float* integers, std::span<std::byte> into) const;

    /// The places in a row whose products the target adds in 16 bits. Empty where it cannot saturate.
    const std::vector<std::pair<std::int32_t, std::int32_t>>& pairs() const { return m_pairs; }

private:
    template <typename Visit> void forEachRun(std::int64_t first, std::int64_t rows, const Visit& visit) const;

    Tensor m_weight;
    DataType m_integerType;
    std::int64_t m_outer = 1;
    std::int64_t m_count = 1;
    std::int64_t m_inner = 1;
    std::vector<std::pair<std::int32_t, std::int32_t>> m_pairs;
};

/// 255 × 128 still fits in 16 bits, so a pair of weights whose sum stays within this cannot saturate.
inline constexpr float largestPairSum = 128;

/// For each row, the smallest scale at which its bias fits in int32 with room left for the sum of products.
/// `bias` is the one that will be written, and may be null.
std::vector<double> scaleFloors(const WeightSite& site, const Tensor& bias, std::int64_t rows,
                                const std::map<std::string, Affine>& activations);

/// The finest mapping that holds every value of the row without saturating.
Affine rowAffine(std::span<const float> row, const WeightRows& rows, const QuantSpec& spec, double scaleFloor);

} // namespace ql
