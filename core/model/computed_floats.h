#pragma once

#include "core/model/tensor.h"

#include <mutex>

namespace ql {

/// Floats that are worked out as they are read. Tensor::readFloats() and valueAt() compute only what they give, so
/// such a tensor can be streamed in fixed memory. Asking for its bytes computes all, and keeps them.
class ComputedFloats : public Storage {
public:
    explicit ComputedFloats(std::int64_t count)
        : m_count(count)
    {
    }

    /// It may be called from several threads at once.
    virtual void compute(std::int64_t first, std::span<float> into) const = 0;
    std::span<const std::byte> bytes() const final;

private:
    std::int64_t m_count;
    mutable std::mutex m_mutex;
    mutable std::vector<float> m_all;
};

/// As Tensor::readFloats(), for elements that lie `step` apart.
void readSpacedFloats(const Tensor& tensor, std::int64_t first, std::int64_t step, std::span<float> into);

} // namespace ql
