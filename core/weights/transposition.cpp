#include "core/weights/transposition.h"

#include "core/base/simd.h"

#include <algorithm>
#include <cstring>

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

template <std::int64_t width>
bool mirrorsValues(const std::byte* one, const std::byte* other, std::int64_t rows, std::int64_t columns)
{
    for (std::int64_t first = 0; first < rows; first += transposedBand) {
        const std::int64_t end = std::min(rows, first + transposedBand);
        for (std::int64_t column = 0; column < columns; ++column) {
            for (std::int64_t row = first; row < end; ++row) {
                if (std::memcmp(one + (row * columns + column) * width, other + (column * rows + row) * width, width)
                    != 0)
                    return false;
            }
        }
    }
    return true;
}

} // namespace

bool isTransposeOf(const Tensor& matrix, const Tensor& other)
{
    const int bits = bitsPerElement(matrix.type());
    if ((bits != 8 && bits != 32) || matrix.rank() != 2 || matrix.type() != other.type()
        || other.shape() != Shape{matrix.shape()[1], matrix.shape()[0]})
        return false;
    return (bits == 8 ? mirrorsValues<1> : mirrorsValues<4>)(matrix.bytes().data(), other.bytes().data(),
                                                             matrix.shape()[0], matrix.shape()[1]);
}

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
