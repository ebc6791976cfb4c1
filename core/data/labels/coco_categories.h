#pragma once

#include "core/base/notice.h"
#include "core/data/labels/annotations.h"

#include <QStringList>

#include <map>

namespace ql {

/// The names of a COCO file's categories, by their ids.
using CocoCategories = std::map<int, QString>;

/// COCO's 80 classes, in the order in which detectors number them.
QStringList cocoClassNames();

/// Turns the category id in each box's `classIndex` into the model's class: by name where `classNames` allow, and
/// otherwise by number. Objects of a category that the model lacks are removed. A notice, naming `file`, says how.
void assignModelClasses(PictureBoxes& pictures, const CocoCategories& categories, const QStringList& classNames,
                        const QString& file, Notices& notices);

} // namespace ql
