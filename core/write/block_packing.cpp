#include "core/write/block_packing.h"

#include "core/base/simd.h"
#include "core/weights/transposition.h"

namespace ql {
namespace {

/// Flipping the highest bit of a signed number adds half its range. `flips` does so for each number in a byte.
QL_VECTORISED void packIntegers(const std::int8_t* values, std::int64_t count, int bits, std::uint8_t flips,
                                std::uint8_t* into)
{
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(values);
    if (bits == 8) {
#pragma omp simd
        for (std::int64_t at = 0; at < count; ++at)
            into[at] = bytes[at] ^ flips;
        return;
    }
#pragma omp simd
    for (std::int64_t at = 0; at < count / 2; ++at)
        into[at] = ((bytes[2 * at] & 0x0F) | (bytes[2 * at + 1] << 4)) ^ flips;
    if (count % 2 != 0)
        into[count / 2] = (bytes[count - 1] & 0x0F) ^ flips;
}

} // namespace

Tensor packedChannels(const QuantizedWeight& weight, std::int64_t paddedLength)
{
    const int bits = weight.blocks.value().bits;
    const Tensor rows = weight.axis == 0 ? weight.values : transposedBytes(weight.values);
    const std::int64_t channels = rows.shape()[0];
    const std::int64_t length = rows.shape()[1];
    const std::int64_t width = paddedLength * bits / 8;
    const std::uint8_t zeros = bits == 8 ? 0x80 : 0x88;

    const std::span<const std::int8_t> values = rows.values<std::int8_t>();
    std::vector<std::uint8_t> packed(channels * width, zeros);
    for (std::int64_t channel = 0; channel < channels; ++channel)
        packIntegers(&values[channel * length], length, bits, zeros, &packed[channel * width]);
    return Tensor::from({channels, width}, std::move(packed));
}

Tensor standardIntegers(const QuantizedWeight& weight)
{
    if (weight.blocks.value().bits == 8)
        return weight.values;
    const std::int64_t count = weight.values.size();
    std::vector<std::uint8_t> packed((count + 1) / 2);
    packIntegers(weight.values.values<std::int8_t>().data(), count, 4, 0, packed.data());
    return Tensor::fromVector(DataType::Int4, weight.values.shape(), std::move(packed));
}

Tensor scalesOfBlocks(const QuantizedWeight& weight, int channelAxis)
{
    const std::int64_t channels = weight.values.shape()[weight.axis.value()];
    const std::int64_t blocks = std::ssize(weight.channels) / channels;
    std::vector<float> scales(weight.channels.size());
    for (std::int64_t at = 0; at < std::ssize(scales); ++at)
        scales[channelAxis == 0 ? at : at % blocks * channels + at / blocks] = weight.channels[at].scale;
    return Tensor::from(channelAxis == 0 ? Shape{channels, blocks} : Shape{blocks, channels}, std::move(scales));
}

} // namespace ql
