#pragma once

#include "core/parity/class_counts.h"

namespace ql {

/// The decisions as they lie on the sample's picture.
struct PixelGrid {
    const Decisions& decisions;
    QSize size;
    QRectF pictureArea;

    /// For a pixel of a picture that has `extent`. Null where the model did not see it.
    const Decisions::One* at(int x, int y, QSize extent) const
    {
        const double across = pictureArea.left() + (x + 0.5) / extent.width() * pictureArea.width();
        const double down = pictureArea.top() + (y + 0.5) / extent.height() * pictureArea.height();
        if (across < 0 || across >= 1 || down < 0 || down >= 1)
            return nullptr;
        return &decisions.positions[static_cast<size_t>(down * size.height()) * size.width()
                                    + static_cast<size_t>(across * size.width())];
    }

    /// As Disagreement::floatPicture.
    QImage mask(int Decisions::One::* side, int longestSide) const;
};

/// The last two axes beside that of the classes.
QSize gridSizeOf(const OutputPair& pair, const OutputRole& role);

} // namespace ql
