#include "core/parity/pixel_grid.h"

namespace ql {

QImage PixelGrid::mask(int Decisions::One::* side, int longestSide) const
{
    QSize extent = QSizeF(size.width() * pictureArea.width(), size.height() * pictureArea.height()).toSize();
    if (std::max(extent.width(), extent.height()) > longestSide)
        extent.scale(longestSide, longestSide, Qt::KeepAspectRatio);
    QImage picture(extent.expandedTo({1, 1}), QImage::Format_Grayscale8);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const Decisions::One* one = at(x, y, picture.size());
            picture.scanLine(y)[x] = static_cast<uchar>(one ? std::abs(one->*side) % unlabelledPixel : unlabelledPixel);
        }
    }
    return picture;
}

QSize gridSizeOf(const OutputPair& pair, const OutputRole& role)
{
    Shape shape = pair.reference.shape();
    if (role.classAxis && pair.channelAxis)
        shape.erase(shape.begin() + *pair.channelAxis);
    else if (shape.size() == 4 && shape.back() == 1)
        shape.pop_back();
    return shape.size() < 2 ? QSize()
                            : QSize(static_cast<int>(shape.back()), static_cast<int>(shape[shape.size() - 2]));
}

} // namespace ql
