#pragma once

#include <QJsonObject>

#include <cstdint>
#include <optional>

namespace ql {

/// What a processor does to the size that its keys alone do not tell.
enum class ProcessorSizing : std::uint8_t {
    Usual,
    /// Unlike the others with a `crop_pct`, it leaves cropping to the usual keys.
    PoolFormer,
    /// It enlarges the shorter side by 256/224.
    Levit,
    /// It pads evenly, to a multiple of `size_divisor`.
    Dpt,
    /// It goes down to a multiple of 16.
    Yolos,
    /// It goes up to a multiple of `size_divisor`.
    UpToDivisor,
    /// It takes the picture's own size down to a multiple of `size_divisor`.
    Glpn,
    /// It never resizes, and mirrors the picture out to a multiple of `size_divisor`.
    Swin2Sr,
};

/// What is known of one of transformers' image processors.
struct PictureProcessor {
    /// The value of every key that the processor acts on, where the file has none. It ignores other keys.
    QJsonObject defaults;
    ProcessorSizing sizing = ProcessorSizing::Usual;
};

/// `name` is a class name without "ImageProcessor" or "FeatureExtractor". Where it is empty, `modelType` decides.
std::optional<PictureProcessor> findPictureProcessor(const QString& name, const QString& modelType);

/// Acts on every key whose meaning is the same wherever it appears.
PictureProcessor generalPictureProcessor();

/// Whether `key` is about labels, outputs or bookkeeping.
bool isPixelNeutralKey(const QString& key);

} // namespace ql
