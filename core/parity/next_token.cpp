#include "core/parity/next_token.h"

#include "core/base/simd.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numbers>

namespace ql {
namespace {

constexpr float lowestLogit = -std::numeric_limits<float>::infinity();

struct LogitExtent {
    float top = lowestLogit;
    float sum = 0;
};

QL_VECTORISED LogitExtent extentOfLogits(const float* logits, size_t count)
{
    float top = lowestLogit;
    float sum = 0;
#pragma omp simd reduction(max : top) reduction(+ : sum)
    for (size_t at = 0; at < count; ++at) {
        top = logits[at] > top ? logits[at] : top;
        sum += logits[at];
    }
    return {top, sum};
}

/// With `own` and `other` each less its top: the sums of e^own, and of e^own × (own − other).
struct WeightedGaps {
    double weights = 0;
    double gaps = 0;
};

/// The compiler vectorises no call of exp(), so it is written out: e^x = 2^n × e^r, where |r| ≤ ln 2 / 2 and the series
/// is good to seven digits.
QL_VECTORISED WeightedGaps weighBlockOfLogits(const float* own, float ownTop, const float* other, float otherTop,
                                              size_t count)
{
    // Below this, a weight or its product with a gap would be a slow subnormal number.
    constexpr float negligible = -60;
    constexpr float ln2High = 355.0F / 512;
    constexpr auto ln2Low = static_cast<float>(std::numbers::ln2 - ln2High);
    float weights = 0;
    float gaps = 0;
#pragma omp simd reduction(+ : weights, gaps)
    for (size_t at = 0; at < count; ++at) {
        const float below = own[at] - ownTop;
        const float gap = below - (other[at] - otherTop);
        const float x = below > negligible ? below : negligible;
        const auto n = static_cast<std::int32_t>(x * std::numbers::log2e_v<float> - 0.5F);
        const float r = x - static_cast<float>(n) * ln2High - static_cast<float>(n) * ln2Low;
        const float series =
            1 + r * (1 + r * (0.5F + r * (1.0F / 6 + r * (1.0F / 24 + r * (1.0F / 120 + r * (1.0F / 720))))));
        const float weight = series * std::bit_cast<float>((n + 127) << 23);
        weights += weight;
        gaps += weight * (below > negligible ? gap : 0);
    }
    return {weights, gaps};
}

class TokenOdds {
public:
    explicit TokenOdds(std::span<const float> logits)
        : m_logits(logits)
        , m_extent(extentOfLogits(logits.data(), logits.size()))
    {
    }

    bool isSound() const { return std::isfinite(m_extent.top) && !std::isnan(m_extent.sum); }
    int top() const { return static_cast<int>(std::ranges::find(m_logits, m_extent.top) - m_logits.begin()); }
    double belowTop(int token) const { return static_cast<double>(m_logits[token]) - m_extent.top; }

    WeightedGaps against(const TokenOdds& other) const
    {
        // Short enough for float sums to keep six digits.
        constexpr size_t block = 512;
        WeightedGaps total;
        for (size_t first = 0; first < m_logits.size(); first += block) {
            const WeightedGaps part = weighBlockOfLogits(&m_logits[first], m_extent.top, &other.m_logits[first],
                                                         other.m_extent.top, std::min(block, m_logits.size() - first));
            total = {total.weights + part.weights, total.gaps + part.gaps};
        }
        return total;
    }

private:
    std::span<const float> m_logits;
    LogitExtent m_extent;
};

} // namespace

TokenComparison compareNextToken(std::span<const float> reference, std::span<const float> other,
                                 std::optional<int> next)
{
    const TokenOdds expected(reference);
    const TokenOdds actual(other);
    TokenComparison token{.floatIsSound = expected.isSound(), .otherIsSound = actual.isSound()};
    token.error.add(reference, other);
    if (!token.floatIsSound || !token.otherIsSound)
        return token;

    const auto [floatTotal, gaps] = expected.against(actual);
    const double otherTotal = actual.against(actual).weights;
    token.divergence = std::max(gaps / floatTotal + std::log(otherTotal / floatTotal), 0.0);
    token.floatTop = {expected.top(), {}, 1 / floatTotal};
    token.otherTop = {actual.top(), {}, 1 / otherTotal};
    token.floatLogProbability = expected.belowTop(next.value_or(token.floatTop.index)) - std::log(floatTotal);
    token.otherLogProbability = actual.belowTop(next.value_or(token.floatTop.index)) - std::log(otherTotal);
    // It has masked a token that fp32 might choose.
    token.otherIsSound = std::isfinite(token.divergence + token.otherLogProbability);
    return token;
}

Prediction likeliestToken(std::span<const float> logits, std::span<const std::int64_t> barred)
{
    const TokenOdds odds(logits);
    if (!odds.isSound())
        return {};
    const auto isBarred = [&](int token) { return std::ranges::count(barred, token) > 0; };
    int best = odds.top();
    if (isBarred(best)) {
        float highest = lowestLogit;
        for (int token = 0; token < std::ssize(logits); ++token) {
            if (logits[token] > highest && !isBarred(token))
                highest = logits[best = token];
        }
    }
    return {best, {}, std::exp(odds.belowTop(best)) / odds.against(odds).weights};
}

Tensor judgedLogits(const Tensor& logits, const Feed& feed)
{
    if (logits.rank() != 3 || logits.size() == 0)
        return Tensor::from(logits.shape(), logits.toFloats());
    Shape shape = logits.shape();
    const std::int64_t tokens = shape[1];
    const std::int64_t skipped = std::clamp<std::int64_t>(feed.promptLength - 1, 0, tokens - 1);
    shape[1] -= skipped;
    std::vector<float> values(elementCount(shape));
    const std::int64_t kept = shape[1] * shape[2];
    for (std::int64_t row = 0; row < shape[0]; ++row)
        logits.readFloats((row * tokens + skipped) * shape[2], std::span(values).subspan(row * kept, kept));
    return Tensor::from(std::move(shape), std::move(values));
}

} // namespace ql
