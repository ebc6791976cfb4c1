#pragma once

#include "core/base/message.h"
#include "core/data/pictures/preprocessing.h"

namespace ql {

/// A common way to prepare pictures, under the name that --preprocess takes.
struct PreprocessingPreset {
    QString name;
    Message description;
    /// Its size serves only where the model leaves the size open.
    Preprocessing values;
};

std::vector<PreprocessingPreset> preprocessingPresets();
/// Throws Error, listing the names, where there is no such preset.
Preprocessing presetPreprocessing(const QString& name);

/// `over`, with what it lacks taken from `under`, except for the details of a way of resizing that `over` replaces.
Preprocessing overlaid(const Preprocessing& under, const Preprocessing& over);

/// "224×224, centre crop, bilinear, RGB, NCHW, mean …" for a resolved preprocessing.
Message describePreprocessing(const Preprocessing& preprocessing);

} // namespace ql
