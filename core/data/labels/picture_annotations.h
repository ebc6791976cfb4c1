#pragma once

#include "core/data/labels/annotations.h"
#include "core/data/labels/known_classes.h"
#include "core/data/labels/label_file.h"

namespace ql {

/// The boxes and masks that the user named, or without any labels named, those that plainly belong to the pictures.
/// Null where there are none. Throws Error for those that the user named, and adds doubts to the data's notices.
std::shared_ptr<const Annotations> findAnnotations(const DataRequest& request, LabelledSamples samples,
                                                   const KnownClasses& classes, OpenedData& data);

/// Whether it is a COCO or YOLO file, whose numbers are not the classes of samples. Throws Error.
bool holdsBoxes(const QString& path);

} // namespace ql
