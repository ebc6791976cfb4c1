#pragma once

#include "core/base/message.h"
#include "core/data/pictures/preprocessing.h"

namespace ql {

/// A common way to prepare pictures, under the name that --preprocess takes.
struct PreprocessingPreset {
    QString name;
    /// A few words that say what it does, to show in place of the name.
    Message title;
    Message description;
    /// Its size serves only where the model leaves the size open.
    Preprocessing values;
};

std::vector<PreprocessingPreset> preprocessingPresets();
/// Throws Error, listing the names, where there is no such preset.
Preprocessing presetPreprocessing(const QString& name);
/// "imagenet (ImageNet, centre crop), …"
Message presetChoices();
/// What stands for giving an array of bytes to the model as it is.
Preprocessing bytesAsTheyAre();

/// Each colour keeps its mean and deviation.
Preprocessing inChannelOrder(Preprocessing preprocessing, ChannelOrder order);
/// `over`, with what it lacks taken from `under`, except for the details of a way of resizing that `over` replaces.
Preprocessing overlaid(const Preprocessing& under, const Preprocessing& over);

/// "224×224, centre crop, bilinear, RGB, NCHW, mean …" for a resolved preprocessing.
Message describePreprocessing(const Preprocessing& preprocessing);
/// Its parts in a few words each: "−1 to 1", "BGR" and "centre crop of 87.5%".
Message describeValueRange(const Preprocessing& preprocessing);
Message describeChannels(ChannelOrder order);
Message describeResize(const Preprocessing& preprocessing);

/// Whether two resolved ones give the model the same values, whatever their names and unused settings.
bool preparesAlike(Preprocessing one, Preprocessing other);

} // namespace ql
