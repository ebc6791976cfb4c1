#pragma once

#include "core/scheme/reductions.h"

namespace ql {

/// Counts over a grid that is centred on zero and whose width is a power of two. A wider grid is then made of
/// whole bins of a narrower one, so histograms merge exactly, in any order, without knowing the range beforehand.
class StreamingHistogram {
public:
    static constexpr int binCount = 4096;

    /// `extremes` are those of `values`. Non-finite values are left out.
    static StreamingHistogram of(std::span<const float> values, const Extremes& extremes);
    void merge(const StreamingHistogram& other);

    bool isEmpty() const { return m_counts.empty(); }
    double binWidth() const;
    /// Exact zeros are not among them, since every mapping holds zero exactly.
    const std::vector<std::uint64_t>& counts() const { return m_counts; }
    std::uint64_t zeros() const { return m_zeros; }

    /// The first bin of the positive side.
    static constexpr int zeroBin = binCount / 2;

private:
    void addCoarsened(const std::vector<std::uint64_t>& counts, int halvings);

    /// The grid covers ±2^exponent.
    int m_exponent = 0;
    std::vector<std::uint64_t> m_counts;
    std::uint64_t m_zeros = 0;
};

struct ChannelStatistics {
    std::vector<float> low;
    std::vector<float> high;
    std::vector<double> sum;
    std::vector<double> squares;
    /// Values in each channel.
    double count = 0;
    /// Set where samples differed in their number of channels.
    bool inconsistent = false;

    size_t size() const { return inconsistent ? 0 : low.size(); }
    void merge(const ChannelStatistics& other);
};

/// What to gather about one value, beyond its extremes.
struct Observation {
    bool histogram = false;
    /// A negative axis counts from the end.
    std::optional<int> channelAxis;
};

/// All that calibration keeps of one value. Its size does not depend on the number of samples.
struct ValueStatistics {
    Extremes extremes;
    /// Finite values.
    std::uint64_t count = 0;
    std::optional<size_t> firstNonFiniteSample;
    /// Sums each feed's own squared range, which is what dynamic quantization would use.
    double squaredFeedRanges = 0;
    std::uint64_t feeds = 0;
    StreamingHistogram histogram;
    ChannelStatistics channels;

    static ValueStatistics of(const Tensor& value, const Observation& observation, size_t sample);
    void merge(const ValueStatistics& later);
    Range range() const;
};

using Statistics = std::map<std::string, ValueStatistics>;

} // namespace ql
