#pragma once

#include "core/data/samples.h"

namespace ql {

/// The samples that a label file should describe.
struct LabelledSamples {
    qsizetype count = 0;
    /// Relative to `folder`, in natural order. Empty where the samples are not files.
    QStringList files;
    QString folder;
};

/// One label for each sample as the file spells it, empty where it has none. Rows are matched to the samples' files
/// where the table names any; otherwise there must be one for each sample, in order. Throws Error, also where the
/// file can be read in several ways and `options` do not say which.
QStringList readLabelFile(const QString& path, const LabelledSamples& samples, const DataOptions& options = {});

} // namespace ql
