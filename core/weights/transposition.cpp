#include "core/weights/transposition.h"

#include "core/base/simd.h"

#include <algorithm>

namespace ql {
namespace {

/// Rows that stay in the cache together.
constexpr std::int64_t transposedBand = 64;

/// Writes `count` rows into the transpose, whose rows are `stride` long.
QL_VECTORISED void transposeBand(const std::byte* from, std::int64_t count, std::int64_t columns, std::byte* to,
                                 std::int64_t stride)
{
    for (std::int64_t column = 0; column < columns; ++column) {
        for (std::int64_t row = 0; row < count; ++row)
            to[column * stride + row] = from[row * columns + column];
    }
}

} // namespace

Tensor transposedBytes(const Tensor& tensor)
{
    Shape shape = tensor.shape();
    const std::int64_t rows = shape[shape.size() - 2];
    const std::int64_t columns = shape.back();
    std::swap(shape[shape.size() - 2], shape.back());

    const std::span<const std::byte> from = tensor.bytes();
    std::vector<std::byte> to(from.size());
    for (std::int64_t start = 0; start < std::ssize(from); start += rows * columns) {
        for (std::int64_t first = 0; first < rows; first += transposedBand) {
            transposeBand(&from[start + first * columns], std::min(transposedBand, rows - first), columns,
                          &to[start + first], rows);
        }
    }
    return Tensor::fromVector(tensor.type(), std::move(shape), std::move(to));
}

} // namespace ql
