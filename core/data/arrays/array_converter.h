#pragma once

#include "core/data/pictures/picture_inputs.h"
#include "core/data/sample_source.h"

namespace ql {

/// Turns the values that a file holds for one sample into the model's inputs.
class ArrayConverter {
public:
    /// Arrays of bytes count as pictures where a preprocessing is known for their input; `types` are the arrays'.
    ArrayConverter(const DataRequest& request, const std::vector<DataType>& types, OpenedData& data);

    const std::vector<ModelInput>& inputs() const { return m_inputs; }
    /// The shape in which a stored sample of `shape` is taken. Absent where it does not fit.
    std::optional<Shape> sampleShape(size_t input, const Shape& shape) const;
    /// `stored` has one entry for each input, null where the file has none.
    NamedTensors convert(const std::vector<Tensor>& stored, const QString& file) const;

private:
    std::vector<ModelInput> m_inputs;
    std::map<size_t, PictureInput> m_pictures;
};

} // namespace ql
