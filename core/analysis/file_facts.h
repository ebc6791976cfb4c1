#pragma once

#include "core/analysis/result.h"

namespace ql {

/// The model's file, then its external weights.
QStringList filesOfModel(const Model& model);

/// The hash is that of the files one after another, so for a single file it is the one that sha256sum prints.
ModelFileFacts factsOfFiles(const QStringList& paths, const Progress& progress);

} // namespace ql
