#pragma once

#include "core/scheme/parameters.h"

/// The layouts in which weights in blocks are stored.
namespace ql {

/// For the runtime's operators: uint8, with one row for each channel, padded with zeros to `paddedLength` values. Half
/// the range is added to each value, and at 4 bits the first of two lies in the lower half of their byte.
Tensor packedChannels(const QuantizedWeight& weight, std::int64_t paddedLength);

/// For DequantizeLinear: int4 or int8, in the weight's own shape.
Tensor standardIntegers(const QuantizedWeight& weight);

/// A matrix that has the channels along `channelAxis`, and their blocks along the other.
Tensor scalesOfBlocks(const QuantizedWeight& weight, int channelAxis);

} // namespace ql
