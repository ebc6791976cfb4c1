#pragma once

#include "core/data/labels/annotations.h"
#include "core/data/sample_source.h"

namespace ql {

struct SampleLabels {
    /// None, or one entry for each sample.
    std::vector<std::optional<int>> classes;
    QStringList classNames;
    /// Null where there are no boxes or masks.
    std::shared_ptr<const Annotations> annotations;
};

/// From the files that the user named, or else from the data itself, a file beside it, or class folders.
/// Doubts are added to the data's notices.
SampleLabels findLabels(const DataRequest& request, OpenedData& data);

} // namespace ql
