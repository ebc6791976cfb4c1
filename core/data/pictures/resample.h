#pragma once

#include "core/data/pictures/preprocessing.h"

#include <QImage>

namespace ql {

/// The part `window` of `picture` resized to `size`, with the same pixels as Pillow's Image.resize gives.
/// Takes and gives 32-bit pixels. Only the window is computed, so `size` may be far larger than memory.
QImage resampled(const QImage& picture, QSize size, QRect window, Interpolation interpolation);

/// The same, with the pixels of OpenCV's resize() and INTER_LINEAR.
QImage resampledAsOpenCv(const QImage& picture, QSize size, QRect window);

/// Throws std::bad_alloc where QImage would be null.
QImage blankPicture(QSize size);

} // namespace ql
