#pragma once

#include "core/base/notice.h"
#include "core/base/progress.h"

#include <QImage>
#include <QStringList>

namespace ql {

/// Files with a class for each pixel, read on demand. Safe to share between threads.
class LabelMasks {
public:
    /// One path for each picture, empty where it has no mask. Reads a few, to learn what 255 means in them.
    /// `classCount` is 0 where it is not known. Throws Error.
    LabelMasks(QStringList paths, qsizetype classCount, const Progress& progress, Notices& notices);

    /// As Annotations::mask(). Throws Error.
    QImage mask(size_t picture) const;

private:
    enum class Levels : std::uint8_t { Classes, BlackAndWhite, SoftEdged };

    Levels levelsInFiles(const Progress& progress) const;

    QStringList m_paths;
    Levels m_levels = Levels::Classes;
};

} // namespace ql
