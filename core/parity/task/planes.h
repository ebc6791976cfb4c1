#pragma once

#include "core/data/samples.h"
#include "core/parity/axis_split.h"
#include "core/scheme/settings.h"

namespace ql {

/// A tensor read as one picture with any number of channels.
struct Planes {
    /// float32
    Tensor tensor;
    int channels = 1;
    int height = 1;
    int width = 1;
    bool interleaved = false;
    std::span<const float> values = tensor.values<float>();

    float at(int channel, int y, int x) const
    {
        const size_t pixel = static_cast<size_t>(y) * width + x;
        return values[interleaved ? pixel * channels + channel : static_cast<size_t>(channel) * height * width + pixel];
    }
};

/// The first picture of a batch. Absent where the tensor has fewer than two axes, or no numbers.
std::optional<Planes> planesOf(const Tensor& tensor);

/// `range` goes from black to white.
QImage pictureOf(const Planes& planes, Range range);

/// The first input that holds pictures, or null.
const Tensor* pictureIn(const Feed& feed);

} // namespace ql
