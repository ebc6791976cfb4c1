#pragma once

#include "core/data/data_folder.h"

namespace ql {

/// Takes out the files that only accompany samples, and returns their names: a data set's masks and annotations, and
/// thumbnails. A name alone never decides, since "mask" may be a class; the samples must be seen beside them.
QStringList removeCompanions(std::vector<FolderEntry>& files);

} // namespace ql
