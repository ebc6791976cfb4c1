#pragma once

#include "core/data/pictures/picture_geometry.h"
#include "core/data/samples.h"

namespace ql {

/// The preprocessing that `options` come to for each input that takes pictures. It is empty where the model takes
/// none. Adds to `notices` what had to be guessed; throws Error for settings that cannot fit.
std::map<std::string, Preprocessing> resolvePreprocessing(const Model& model, const DataOptions& options,
                                                          Notices* notices = nullptr);

// The rest needs a resolved preprocessing.

/// A picture after the costly steps: resized and cropped, but not yet padded or normalized.
struct FittedPicture {
    /// RGB888, of the size of the geometry's content.
    QImage pixels;
    PictureGeometry geometry;
};

/// Throws Error where a picture of this size would come out too large.
PictureGeometry checkedGeometryOf(QSize original, const Preprocessing& preprocessing);
FittedPicture fittedPicture(const QImage& picture, const Preprocessing& preprocessing);
/// `preprocessing` without the values on which fittedPicture() does not depend.
Preprocessing fittingPartOf(Preprocessing preprocessing);

/// One picture as a batch of one, in the input's layout and element type.
Tensor pictureTensor(const FittedPicture& picture, const Preprocessing& preprocessing, DataType type);

} // namespace ql
