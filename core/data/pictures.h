#pragma once

#include "core/data/samples.h"

namespace ql {

/// The preprocessing that `options` come to for each input that takes pictures, with nothing absent. It is empty
/// where the model takes none. Adds to `notices` what had to be guessed; throws Error for settings that cannot fit.
std::map<std::string, Preprocessing> resolvePreprocessing(const Model& model, const DataOptions& options,
                                                          Notices* notices = nullptr);

/// The pixels that the model is given, resized and cropped, in true colours or grey. Needs a resolved preprocessing.
QImage preparedPicture(const QImage& picture, const Preprocessing& preprocessing);

/// One picture as a batch of one, in the input's layout and element type. Needs a resolved preprocessing.
Tensor pictureTensor(const QImage& picture, const Preprocessing& preprocessing, DataType type = DataType::Float);

} // namespace ql
