#include "core/weights/same_values.h"

#include <algorithm>
#include <cstring>

namespace ql {
namespace {

/// Rows that stay in the cache together.
constexpr std::int64_t comparedBand = 64;

template <std::int64_t width>
bool mirrorsValues(const std::byte* one, const std::byte* other, std::int64_t rows, std::int64_t columns)
{
    for (std::int64_t first = 0; first < rows; first += comparedBand) {
        const std::int64_t end = std::min(rows, first + comparedBand);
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

bool sameContent(const Tensor& one, const Tensor& other)
{
    if (one.type() != other.type() || one.shape() != other.shape())
        return false;
    const std::span<const std::byte> bytes = one.bytes();
    return bytes.empty() || bytes.data() == other.bytes().data()
        || std::memcmp(bytes.data(), other.bytes().data(), bytes.size()) == 0;
}

bool isTransposeOf(const Tensor& matrix, const Tensor& other)
{
    const int bits = bitsPerElement(matrix.type());
    if ((bits != 8 && bits != 32) || matrix.rank() != 2 || matrix.type() != other.type()
        || other.shape() != Shape{matrix.shape()[1], matrix.shape()[0]})
        return false;
    return (bits == 8 ? mirrorsValues<1> : mirrorsValues<4>)(matrix.bytes().data(), other.bytes().data(),
                                                             matrix.shape()[0], matrix.shape()[1]);
}

} // namespace ql
