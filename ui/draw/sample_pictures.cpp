// Masks and output pictures, and their differences.

#include "ui/draw/sample_canvas.h"

#include "core/data/labels/annotations.h"

#include <algorithm>
#include <array>

namespace ql {
namespace {

constexpr QRgb differingPixel = 0xffff3b30;

bool hasBothPictures(const Disagreement& sample)
{
    return !sample.floatPicture.isNull() && sample.floatPicture.size() == sample.quantizedPicture.size();
}

/// Both pictures with the same bytes for a pixel, whatever a file made of them.
std::pair<QImage, QImage> bothPicturesAs(const Disagreement& sample, QImage::Format format)
{
    return {sample.floatPicture.convertToFormat(format), sample.quantizedPicture.convertToFormat(format)};
}

bool isMarkedClass(int index, const SampleStyle& style)
{
    return index != unlabelledPixel && index != style.backgroundClass;
}

QImage maskOverlay(const Disagreement& sample, Side side, const SampleStyle& style)
{
    std::array<QRgb, 256> colours{};
    for (int index = 0; index < std::ssize(colours); ++index) {
        QColor colour = side == Side::Difference ? Qt::white : colourOfClass(index);
        colour.setAlpha(!isMarkedClass(index, style) ? 0 : side == Side::Difference ? 50 : 160);
        colours[index] = colour.rgba();
    }
    const auto [before, after] = bothPicturesAs(sample, QImage::Format_Grayscale8);
    QImage overlay(before.size(), QImage::Format_ARGB32);
    for (int y = 0; y < overlay.height(); ++y) {
        const uchar* first = before.constScanLine(y);
        const uchar* second = after.constScanLine(y);
        auto* row = reinterpret_cast<QRgb*>(overlay.scanLine(y));
        for (int x = 0; x < overlay.width(); ++x) {
            const bool differs = side == Side::Difference && first[x] != second[x];
            row[x] = differs ? differingPixel : colours[side == Side::Float ? first[x] : second[x]];
        }
    }
    return overlay;
}

QImage pictureDifference(const Disagreement& sample, int gain)
{
    auto [difference, after] = bothPicturesAs(sample, QImage::Format_RGB888);
    for (int y = 0; y < difference.height(); ++y) {
        uchar* row = difference.scanLine(y);
        const uchar* other = after.constScanLine(y);
        for (int at = 0; at < 3 * difference.width(); ++at)
            row[at] = static_cast<uchar>(std::min(255, gain * std::abs(row[at] - other[at])));
    }
    return difference;
}

QString picturesNotKept()
{
    return Message::tr("The bundle keeps no pictures.").text();
}

} // namespace

void drawMask(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    if (!hasBothPictures(sample)) {
        canvas.writeNote(area, picturesNotKept());
        return;
    }
    QPainter& painter = canvas.painter;
    if (sample.thumbnail.isNull()) {
        painter.fillRect(area, QColor(0x3a3f4a));
    } else {
        // In grey, so that the picture's own colours are not taken for a class.
        painter.drawImage(area, sample.thumbnail.convertToFormat(QImage::Format_Grayscale8));
        if (side == Side::Difference)
            painter.fillRect(area, QColor(0, 0, 0, 150));
    }
    painter.drawImage(area, maskOverlay(sample, side, canvas.style));
}

SampleKeys maskKeys(const SampleCanvas& canvas, const Disagreement& sample)
{
    if (!hasBothPictures(sample))
        return {};
    std::array<int, 256> pixels{};
    const auto [before, after] = bothPicturesAs(sample, QImage::Format_Grayscale8);
    for (const QImage& mask : {before, after}) {
        for (int y = 0; y < mask.height(); ++y) {
            for (const uchar index : std::span(mask.constScanLine(y), static_cast<size_t>(mask.width())))
                ++pixels[index];
        }
    }
    std::vector<int> present;
    for (int index = 0; index < std::ssize(pixels); ++index) {
        if (pixels[index] > 0 && isMarkedClass(index, canvas.style))
            present.push_back(index);
    }
    std::ranges::stable_sort(present, std::greater(), [&](int index) { return pixels[index]; });
    SampleKeys keys{{.text = Message::tr("Pixels that differ").text(), .brush = QColor(differingPixel)}};
    for (const int index : present)
        keys.push_back(
            {.text = classTitle(index, canvas.style.classNames.value(index)), .brush = colourOfClass(index)});
    return keys;
}

int differenceGain(const Disagreement& sample)
{
    if (!hasBothPictures(sample))
        return 1;
    const QImage difference = pictureDifference(sample, 1);
    std::array<std::int64_t, 256> counts{};
    for (int y = 0; y < difference.height(); ++y) {
        for (const uchar level : std::span(difference.constScanLine(y), 3 * static_cast<size_t>(difference.width())))
            ++counts[level];
    }
    // A few stray pixels may burn out, so that they do not leave all the others black.
    std::int64_t spare = 3LL * difference.width() * difference.height() / 200;
    int largest = 255;
    while (largest > 1 && (spare -= counts[largest]) >= 0)
        --largest;
    constexpr std::array gains{100, 50, 20, 10, 5, 2, 1};
    return *std::ranges::find_if(gains, [&](int gain) { return gain * largest <= 255; });
}

void drawOutputPicture(const SampleCanvas& canvas, const QRectF& area, const Disagreement& sample, Side side)
{
    if (!hasBothPictures(sample))
        canvas.writeNote(area, picturesNotKept());
    else if (side == Side::Difference)
        canvas.painter.drawImage(area, pictureDifference(sample, differenceGain(sample)));
    else
        canvas.painter.drawImage(area, side == Side::Float ? sample.floatPicture : sample.quantizedPicture);
}

} // namespace ql
