#include "core/data/pictures/picture_geometry.h"

#include <algorithm>
#include <cmath>

// Each formula keeps the order of operations of the library that it stands for, since that decides the last pixel.

namespace ql {
namespace {

QSizeF scaledBy(QSize size, double scale)
{
    return {size.width() * scale, size.height() * scale};
}

QSizeF covering(QSize picture, QSize box)
{
    const auto inProportion = [](double side, int to, int from) { return side * to / from; };
    if (qint64{picture.width()} * box.height() > qint64{picture.height()} * box.width())
        return {inProportion(picture.width(), box.height(), picture.height()), static_cast<double>(box.height())};
    return {static_cast<double>(box.width()), inProportion(picture.height(), box.width(), picture.width())};
}

/// As DETR's processor: the longer side ends at `longest`, even if the shorter then falls short of the box.
QSizeF coveringUpTo(QSize picture, QSize box, int longest)
{
    const double shorter = std::min(picture.width(), picture.height());
    const double longer = std::max(picture.width(), picture.height());
    if (longer / shorter * std::min(box.width(), box.height()) <= longest)
        return covering(picture, box);
    const double reduced = longest * shorter / longer;
    if (std::nearbyint(reduced) == shorter)
        return picture;
    const QSizeF landscape(reduced * longer / shorter, std::nearbyint(reduced));
    return picture.width() < picture.height() ? landscape.transposed() : landscape;
}

QSizeF exactlyResized(QSize picture, QSize box, const Preprocessing& preprocessing)
{
    const double across = static_cast<double>(box.width()) / picture.width();
    const double down = static_cast<double>(box.height()) / picture.height();
    switch (preprocessing.resize.value_or(ResizeMode::Stretch)) {
    case ResizeMode::CentreCrop:
        return covering(picture, box);
    case ResizeMode::ShortestSide:
        return preprocessing.longestSide ? coveringUpTo(picture, box, *preprocessing.longestSide)
                                         : covering(picture, box);
    case ResizeMode::Letterbox:
    case ResizeMode::LongestSide:
        return scaledBy(picture, std::min(across, down));
    case ResizeMode::NearestSide:
        return scaledBy(picture, std::abs(1 - across) < std::abs(1 - down) ? across : down);
    case ResizeMode::None:
        return picture;
    case ResizeMode::Stretch:
        break;
    }
    return box;
}

int roundedSide(double side, int multiple, SideRounding rounding)
{
    double steps = std::nearbyint(side / multiple);
    if (rounding == SideRounding::HalfUp)
        steps = std::floor(side / multiple + 0.5);
    else if (rounding == SideRounding::Down)
        steps = std::floor(side / multiple);
    else if (rounding == SideRounding::Up)
        steps = std::ceil(std::floor(side) / multiple);
    return static_cast<int>(std::min<double>(std::max(steps, 1.0) * multiple, 1 << 30));
}

QSize resizedSize(QSize picture, const Preprocessing& preprocessing)
{
    const bool crops = preprocessing.resize == ResizeMode::CentreCrop;
    const QSize size = preprocessing.size.value_or(picture);
    const QSize box =
        preprocessing.resizeTo.value_or(crops ? sizeBeforeCrop(size, preprocessing.cropFraction.value_or(1)) : size);
    const QSizeF exact = exactlyResized(picture, box, preprocessing);

    const bool covers = crops || preprocessing.resize == ResizeMode::ShortestSide;
    const SideRounding rounding = preprocessing.rounding.value_or(covers ? SideRounding::Down : SideRounding::Nearest);
    const int multiple = preprocessing.multipleOf.value_or(1);
    return {roundedSide(exact.width(), multiple, rounding), roundedSide(exact.height(), multiple, rounding)};
}

QSize paddedSize(QSize resized, const Preprocessing& preprocessing)
{
    if (!preprocessing.padMultiple)
        return resized;
    const int multiple = *preprocessing.padMultiple;
    // Swin2SR, the processor that mirrors, pads a side that is a multiple already.
    const int least = preprocessing.padFill == PadFill::Mirror ? 1 : 0;
    const auto padded = [&](int side) { return (side + least + multiple - 1) / multiple * multiple; };
    return {padded(resized.width()), padded(resized.height())};
}

/// Where a side of `resized` pixels starts on one of `canvas` pixels.
int startOnCanvas(int resized, int canvas, PicturePlacement placement)
{
    if (placement == PicturePlacement::TopLeft)
        return 0;
    const double cut = (resized - canvas) / 2.0;
    if (placement == PicturePlacement::CentreFloor)
        return -static_cast<int>(std::floor(cut));
    return -static_cast<int>(cut > 0 ? std::nearbyint(cut) : std::ceil(cut));
}

} // namespace

PictureGeometry geometryOf(QSize original, const Preprocessing& preprocessing)
{
    const QSize resized = resizedSize(original, preprocessing);
    const QSize canvas =
        sizesDiffer(preprocessing) ? paddedSize(resized, preprocessing) : preprocessing.size.value_or(original);
    const PicturePlacement placement = preprocessing.placement.value_or(PicturePlacement::Centre);
    const QPoint corner(startOnCanvas(resized.width(), canvas.width(), placement),
                        startOnCanvas(resized.height(), canvas.height(), placement));
    return {{corner, resized}, canvas};
}

QRectF pictureAreaOf(QSize original, const Preprocessing& preprocessing)
{
    const auto [resized, canvas] = geometryOf(original, preprocessing);
    // Applications undo a letterbox with one factor, although its shorter side was rounded to whole pixels.
    const QSizeF size =
        preprocessing.resize == ResizeMode::Letterbox
            ? QSizeF(original).scaled(QSizeF(preprocessing.resizeTo.value_or(canvas)), Qt::KeepAspectRatio)
            : QSizeF(resized.size());
    const QSizeF whole = canvas;
    return {resized.x() / whole.width(), resized.y() / whole.height(), size.width() / whole.width(),
            size.height() / whole.height()};
}

bool sizesDiffer(const Preprocessing& preprocessing)
{
    const ResizeMode mode = preprocessing.resize.value_or(ResizeMode::Stretch);
    if (mode == ResizeMode::None)
        return !preprocessing.size;
    return !preprocessing.resizeTo
        && (mode == ResizeMode::ShortestSide || mode == ResizeMode::LongestSide || mode == ResizeMode::NearestSide);
}

QSize dividedSize(QSize size, double fraction)
{
    return {static_cast<int>(size.width() / fraction), static_cast<int>(size.height() / fraction)};
}

QSize sizeBeforeCrop(QSize size, double fraction)
{
    // The margin keeps 224 / (224 / 232.0) from falling to 231.
    const auto enlarged = [&](int side) { return static_cast<int>(side / fraction + 1e-6); };
    return {enlarged(size.width()), enlarged(size.height())};
}

} // namespace ql
