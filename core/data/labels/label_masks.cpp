#include "core/data/labels/label_masks.h"

#include "core/base/error.h"
#include "core/data/pictures/picture_file.h"

#include <QFileInfo>

#include <algorithm>
#include <array>
#include <functional>
#include <span>

namespace ql {
namespace {

constexpr int whiteLevel = 255;

/// `levelOf` gets each pixel of `picture`, whose pixels are Ts.
template <typename T, typename Function> QImage levelsOfPixels(const QImage& picture, const Function& levelOf)
{
    QImage levels(picture.size(), QImage::Format_Grayscale8);
    for (int y = 0; y < picture.height(); ++y) {
        const std::span row(reinterpret_cast<const T*>(picture.constScanLine(y)), picture.width());
        std::ranges::transform(row, levels.scanLine(y), [&](T pixel) { return static_cast<uchar>(levelOf(pixel)); });
    }
    return levels;
}

/// The palette indices or grey values, as they are stored.
QImage storedMaskLevels(const QString& path)
{
    QImage picture = PictureFile(QFileInfo(path).filesystemAbsoluteFilePath()).decode();
    const auto refuse = [&](const Message& cause) {
        throw Error(ErrorKind::InvalidData, path, cause,
                    Message::tr("Save the masks with a palette or in grey, with the class number as each pixel's "
                                "value and 255 for no label."));
    };
    if (picture.format() == QImage::Format_Grayscale8)
        return picture;
    if (picture.colorCount() > 0) {
        // Qt turns the bits of a black-and-white file over.
        const bool whiteFirst = picture.colorTable() == QList<QRgb>{qRgb(255, 255, 255), qRgb(0, 0, 0)};
        return levelsOfPixels<uchar>(picture.convertToFormat(QImage::Format_Indexed8),
                                     [&](uchar index) { return whiteFirst ? index == 0 : index; });
    }
    if (picture.format() == QImage::Format_Grayscale16) {
        return levelsOfPixels<quint16>(picture, [&](quint16 level) {
            if (level > whiteLevel && level != 0xffff)
                refuse(Message::tr("The mask has the value %1, and classes go up to 254.").arg(level));
            return std::min<int>(level, whiteLevel);
        });
    }
    return levelsOfPixels<QRgb>(picture.convertToFormat(QImage::Format_ARGB32), [&](QRgb pixel) {
        if (!qIsGray(pixel))
            refuse(Message::tr("The mask has colours but no palette, so their classes are not known."));
        return qRed(pixel);
    });
}

std::array<bool, whiteLevel + 1> levelsPresentIn(const QImage& levels)
{
    std::array<bool, whiteLevel + 1> present{};
    for (int y = 0; y < levels.height(); ++y) {
        for (const uchar level : std::span(levels.constScanLine(y), levels.width()))
            present[level] = true;
    }
    return present;
}

} // namespace

LabelMasks::LabelMasks(QStringList paths, qsizetype classCount, const Progress& progress, Notices& notices)
    : m_paths(std::move(paths))
{
    const Levels levels = levelsInFiles(progress);
    if (levels == Levels::Classes || classCount > 2)
        return;
    m_levels = levels;
    notices.push_back({"masks_of_two_classes",
                       Message::tr("The masks are black and white, so black is taken as class 0 and white as class 1."),
                       Severity::Information});
}

/// One mask cannot tell: with many classes, it may show only background and pixels without a label.
LabelMasks::Levels LabelMasks::levelsInFiles(const Progress& progress) const
{
    constexpr qsizetype mostRead = 32;
    // No data set has so many classes, though some take 250 for no label.
    constexpr int nearlyWhite = 251;
    QStringList files = m_paths;
    files.removeAll(QString());
    const qsizetype count = std::min(files.size(), mostRead);
    bool hasGreys = false;
    for (qsizetype index = 0; index < count; ++index) {
        progress.throwIfCancelled();
        const auto present = levelsPresentIn(storedMaskLevels(files[index * files.size() / count]));
        const auto hasAnyFrom = [&](int level) {
            return std::any_of(present.begin() + level, present.begin() + whiteLevel, std::identity());
        };
        if (hasAnyFrom(nearlyWhite))
            return Levels::SoftEdged;
        hasGreys = hasGreys || hasAnyFrom(1);
    }
    return hasGreys ? Levels::Classes : Levels::BlackAndWhite;
}

QImage LabelMasks::mask(size_t picture) const
{
    const QString& path = m_paths.at(static_cast<qsizetype>(picture));
    if (path.isEmpty())
        return {};
    QImage levels = storedMaskLevels(path);
    if (m_levels == Levels::Classes)
        return levels;
    return levelsOfPixels<uchar>(levels, [&](uchar level) -> int {
        if (m_levels == Levels::SoftEdged)
            return level > whiteLevel / 2 ? 1 : 0;
        return level == whiteLevel ? 1 : level;
    });
}

} // namespace ql
