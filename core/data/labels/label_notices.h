#pragma once

#include "core/base/error.h"
#include "core/base/notice.h"

namespace ql {

/// These two are for a file or folder that nobody asked for.
Notice labelsFoundNotice(const QString& path);
Notice labelsUnusedNotice(const QString& path, const Error& reason);

Notice missingLabelsNotice(qsizetype missing, qsizetype sampleCount);
Notice labelsDoNotFitNotice(int lowest, int highest, int classCount);

/// Whether it concerns only the labels, and so no model's answer.
bool isAboutLabels(const Notice& notice);

} // namespace ql
