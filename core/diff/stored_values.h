#pragma once

#include "core/diff/diff_hash.h"
#include "core/diff/model_diff.h"
#include "core/ops/block_weight.h"
#include "core/scheme/parameters.h"

namespace ql {

/// A stored tensor, with the scales that make real values of it where it is quantized.
class StoredValues {
public:
    explicit StoredValues(const Tensor& tensor);
    explicit StoredValues(QuantizedWeight weight);
    explicit StoredValues(const BlockWeight& weight);
    /// For integers whose real values cannot be worked out here, as with scales that are found at run time.
    static StoredValues packed(const Tensor& tensor);

    const QuantizedWeight& weight() const { return m_weight; }
    const std::optional<BlockWeight>& blocks() const { return m_blocks; }
    /// For a weight in blocks, its real values.
    const Tensor& stored() const { return m_weight.values; }
    DiffValue described() const;
    bool isQuantized() const { return !m_weight.channels.empty(); }
    bool isPacked() const { return m_isPacked; }
    void read(std::int64_t first, std::span<float> into) const;

    /// Of the shape and the first values.
    DiffHash fingerprint() const { return hashes().first; }
    /// Mostly survives rounding and a little training. 0 for a tensor that is too small for that.
    DiffHash sketch() const { return hashes().second; }

private:
    const std::pair<DiffHash, DiffHash>& hashes() const;

    QuantizedWeight m_weight;
    std::optional<BlockWeight> m_blocks;
    bool m_isPacked = false;
    mutable std::optional<std::pair<DiffHash, DiffHash>> m_hashes;
};

/// Reads both in pieces. With `transposed`, they are matrices of which one is held the other way round.
ValueChange compareValues(const StoredValues& before, const StoredValues& after, bool transposed = false,
                          const Progress& progress = {});

/// Whether they differ in type, shape or values. Values that could not be read do not.
bool areDifferent(const StoredValues& before, const StoredValues& after, const ValueChange& change);

} // namespace ql
