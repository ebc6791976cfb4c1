#include "core/weights/weight_site.h"

#include "core/base/error.h"
#include "core/base/quoted_name.h"
#include "core/model/graph_index.h"
#include "core/ops/operators.h"
#include "core/scheme/reductions.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

void findSites(const GraphIndex& index, const Plan& plan, std::vector<WeightSite>& sites)
{
    for (size_t at = 0; at < plan.weights.size(); ++at) {
        const WeightPlan& weight = plan.weights[at];
        const Node* node = index.node(weight.node);
        const Tensor* values = node != nullptr ? index.constant(weight.tensor) : nullptr;
        if (values == nullptr)
            continue;
        sites[at] = {&weight, node, values->castTo(DataType::Float), {}};
        if (const Tensor* bias = weight.biasInput ? index.constant(node->input(*weight.biasInput)) : nullptr)
            sites[at].bias = *bias;
        if (const Node* add = index.node(weight.biasAdd)) {
            if (const Tensor* bias = index.constant(add->input(add->input(0) == node->output(0) ? 1 : 0)))
                sites[at].bias = *bias;
        }
    }
}

/// Whether the operator sums along the weight's first or second-to-last axis, rather than its last.
bool sumsAlongRows(const WeightSite& site)
{
    return site.plan->input == 1 && hasTrait(site.node, op::MatrixProduct)
        && weightAxesOf(*site.node, 2).reduction == 0;
}

std::optional<int> rowAxis(const WeightSite& site)
{
    const int rank = site.weight.rank();
    if (site.plan->axis)
        return site.plan->axis;
    if (rank < 2)
        return std::nullopt;
    const bool isWeight = hasTrait(site.node, op::Convolution | op::MatrixProduct) && site.plan->input == 1;
    return isWeight ? weightAxesOf(*site.node, rank).output : 0;
}

/// Kernels walk a row tap by tap, and within a tap input channel by input channel. With an odd number of channels
/// some pad each tap and some do not, so then every neighbour counts.
std::vector<std::pair<std::int32_t, std::int32_t>> saturatingPairs(const WeightSite& site, std::int64_t length)
{
    const Shape& shape = site.weight.shape();
    std::int64_t taps = 1;
    std::int64_t depth = shape.empty() ? 1 : shape.back();
    if (hasTrait(site.node, op::Convolution)) {
        taps = elementCount(Shape(shape.begin() + 2, shape.end()));
        depth = length / std::max<std::int64_t>(taps, 1);
    } else if (sumsAlongRows(site) && shape.size() >= 2) {
        depth = shape[shape.size() - 2];
    }
    const std::int64_t perTap = length / std::max<std::int64_t>(taps, 1);
    const auto place = [&](std::int64_t step) {
        return static_cast<std::int32_t>(step % perTap * taps + step / perTap);
    };
    const int stride = depth % 2 == 0 || length == depth ? 2 : 1;

    std::vector<std::pair<std::int32_t, std::int32_t>> pairs;
    for (std::int64_t step = 0; step + 1 < length; step += stride)
        pairs.emplace_back(place(step), place(step + 1));
    return pairs;
}

} // namespace

std::vector<WeightSite> weightSites(const Model& model, const Plan& plan)
{
    std::vector<WeightSite> sites(plan.weights.size());
    forEachGraph(GraphIndex(model.graph), [&](const GraphIndex& index) { findSites(index, plan, sites); });
    for (size_t at = 0; at < sites.size(); ++at) {
        if (sites[at].node == nullptr) {
            throw Error(ErrorKind::Internal, model.path,
                        Message::tr("The weight %1 is planned but is not a constant.")
                            .arg(quotedName(plan.weights[at].tensor)));
        }
    }
    return sites;
}

WeightRows::WeightRows(const WeightSite& site)
    : m_weight(site.weight)
    , m_integerType(site.plan->spec.type)
    , m_inner(site.weight.size())
{
    if (const std::optional<int> axis = rowAxis(site)) {
        const Shape& shape = m_weight.shape();
        m_outer = elementCount(Shape(shape.begin(), shape.begin() + *axis));
        m_count = shape[*axis];
        m_inner = elementCount(Shape(shape.begin() + *axis + 1, shape.end()));
    }
    if (site.plan->canSaturate)
        m_pairs = saturatingPairs(site, length());
}

template <typename Visit> void WeightRows::forEachRun(std::int64_t first, std::int64_t rows, const Visit& visit) const
{
    // A few outer steps at a time, so that a transposed weight stays in the cache on both sides.
    constexpr std::int64_t tile = 16;
    for (std::int64_t begin = 0; begin < m_outer; begin += tile) {
        const std::int64_t end = std::min(begin + tile, m_outer);
        for (std::int64_t row = 0; row < rows; ++row) {
            for (std::int64_t outer = begin; outer < end; ++outer)
                visit((outer * m_count + first + row) * m_inner, row * length() + outer * m_inner);
        }
    }
}

void WeightRows::read(std::int64_t first, std::int64_t rows, float* into) const
{
    const float* values = m_weight.values<float>().data();
    if (m_inner == 1)
        forEachRun(first, rows, [&](std::int64_t stored, std::int64_t inRow) { into[inRow] = values[stored]; });
    else
        forEachRun(first, rows, [&](std::int64_t stored, std::int64_t inRow) {
            std::copy_n(values + stored, m_inner, into + inRow);
        });
}

void WeightRows::write(std::int64_t first, std::int64_t rows, const float* integers, std::span<std::byte> into) const
{
    // Signed and unsigned integers of one width share their low bits.
    const auto store = [&, inner = m_inner]<typename Stored>(Stored* values) {
        forEachRun(first, rows, [&](std::int64_t stored, std::int64_t inRow) {
            for (std::int64_t at = 0; at < inner; ++at)
                values[stored + at] = static_cast<Stored>(static_cast<std::int32_t>(integers[inRow + at]));
        });
    };
    if (bitsPerElement(m_integerType) == 16)
        store(reinterpret_cast<std::uint16_t*>(into.data()));
    else
        store(reinterpret_cast<std::uint8_t*>(into.data()));
}

std::vector<double> scaleFloors(const WeightSite& site, const Tensor& bias, std::int64_t rows,
                                const std::map<std::string, Affine>& activations)
{
    std::vector<double> floors(rows, 0.0);
    const auto input = activations.find(site.node->input(0));
    if (bias.isNull() || bias.size() == 0 || site.plan->biasForm != BiasForm::Int32 || input == activations.end())
        return floors;

    constexpr double largestIntegerBias = 1 << 30;
    const std::vector<float> values = bias.toFloats();
    // A bias may be broadcast over the rows, or be longer than them, as in a grouped ConvTranspose.
    for (size_t at = 0; at < std::max<size_t>(values.size(), rows); ++at) {
        const double needed = std::abs(values[at % values.size()]) / (input->second.scale * largestIntegerBias);
        floors[at % rows] = std::max(floors[at % rows], needed);
    }
    return floors;
}

Affine rowAffine(std::span<const float> row, const WeightRows& rows, const QuantSpec& spec, double scaleFloor)
{
    float pairSum = 0;
    for (const auto& [left, right] : rows.pairs())
        pairSum = std::max(pairSum, std::abs(row[left] + row[right]));

    // Just under the limit, so that rounding both of a pair upwards cannot pass it.
    constexpr double pairLimit = largestPairSum - 0.01;
    QuantSpec bounded = spec;
    bounded.smallestScale = std::max({spec.smallestScale, scaleFloor, pairSum / pairLimit});
    const Extremes extremes = extremesOf(row);
    return affineFor(row.empty() ? Range() : Range{extremes.low, extremes.high}, bounded);
}

} // namespace ql
