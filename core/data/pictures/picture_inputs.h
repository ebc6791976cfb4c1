#pragma once

#include "core/data/model_inputs.h"
#include "core/data/pictures/pictures.h"

namespace ql {

/// An input that takes pictures, and how they are prepared for it.
struct PictureInput {
    ModelInput input;
    Preprocessing preprocessing;

    Tensor tensorOf(const FittedPicture& picture) const;
};

/// One where the picture is and zero on its border, as a batch of one.
Tensor pixelMaskFor(const ModelInput& input, const PictureGeometry& geometry);

/// Where the channels lie in a shape of rank 3, or of rank 4 with a batch axis. Absent where it holds no pictures.
std::optional<ImageLayout> pictureLayoutOf(const Shape& dimensions);

/// What the user has set for this input, or else for every input.
Preprocessing userPreprocessing(const DataOptions& options, const std::string& input);
/// Whether the user, or one of the model's files, says how to prepare pictures for this input.
bool hasPreprocessing(const Model& model, const DataOptions& options, const std::string& input);

/// Those of the model's inputs that take pictures. Adds to `notices` what had to be guessed.
std::vector<PictureInput> pictureInputs(const Model& model, const DataOptions& options, Notices& notices);

} // namespace ql
