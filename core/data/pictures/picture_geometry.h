#pragma once

#include "core/data/pictures/preprocessing.h"

#include <QRect>

namespace ql {

/// Where a picture comes to lie in what the model is given.
struct PictureGeometry {
    /// The whole picture after resizing. It may reach beyond the canvas, or leave a border.
    QRect resized;
    QSize canvas;

    /// The part of the canvas that the picture covers.
    QRect content() const { return resized & QRect({0, 0}, canvas); }
};

/// Needs a resolved preprocessing.
PictureGeometry geometryOf(QSize original, const Preprocessing& preprocessing);

/// Where the picture lies in the model's input, as fractions of that. It may leave a border, or reach beyond.
QRectF pictureAreaOf(QSize original, const Preprocessing& preprocessing);

/// Whether the prepared size depends on the picture.
bool sizesDiffer(const Preprocessing& preprocessing);

/// Rounded down, as transformers and timm work out the size before a crop.
QSize dividedSize(QSize size, double fraction);

/// The size that a picture is resized for, so that a crop of `size` keeps `fraction` of it.
QSize sizeBeforeCrop(QSize size, double fraction);

} // namespace ql
