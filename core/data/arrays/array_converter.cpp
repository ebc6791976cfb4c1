#include "core/data/arrays/array_converter.h"

#include "core/data/arrays/array_fitting.h"
#include "core/data/state_pairs.h"

#include <algorithm>

namespace ql {

ArrayConverter::ArrayConverter(const DataRequest& request, const std::vector<DataType>& types, OpenedData& data)
    : m_inputs(request.inputs)
{
    std::optional<std::vector<PictureInput>> pictures;
    for (size_t index = 0; index < m_inputs.size(); ++index) {
        const ModelInput& input = m_inputs[index];
        if (types[index] == DataType::Undefined && !isTokenCompanion(input) && input.fallback.isNull()) {
            data.notices.push_back(inputFilledNotice(input.name));
            data.missingStates.push_back(input.name);
        }
        // Hugging Face's exporter leaves even the channels open.
        const bool channelsOpen = input.rank() == 4 && input.sizeOf(1) == openSize && input.sizeOf(3) == openSize;
        const bool takesPictures = channelsOpen || pictureLayoutOf(input.dimensions.value_or(Shape{})).has_value();
        if (types[index] != DataType::UInt8 || !takesPictures || !isFloating(input.type))
            continue;
        if (!hasPreprocessing(request.model, request.options, input.name)) {
            data.notices.push_back({kinds::bytesNotPreprocessed,
                                    Message::tr("The array for “%1” holds bytes, which go to the model as they "
                                                "are, from 0 to 255. If they are pictures, set a preprocessing.")
                                        .arg(input.name)});
            continue;
        }
        if (!pictures)
            pictures = pictureInputs(request.model, request.options, data.notices);
        for (const PictureInput& picture : *pictures) {
            if (picture.input.name == input.name) {
                m_pictures.emplace(index, picture);
                data.preprocessing[input.name] = picture.preprocessing;
            }
        }
    }
    const bool preprocessingSet = std::ranges::any_of(
        request.options.preprocessing, [](const auto& entry) { return entry.second != Preprocessing{}; });
    if (preprocessingSet && m_pictures.empty()) {
        data.notices.push_back(
            {"preprocessing_unused",
             Message::tr("The preprocessing is for pictures. These arrays go to the model as they are."),
             Severity::Information});
    }
}

std::optional<Shape> ArrayConverter::sampleShape(size_t input, const Shape& shape) const
{
    if (!m_pictures.contains(input))
        return sampleShapeFor(m_inputs[input], shape);
    Shape batched = shape;
    while (batched.size() >= 2 && batched.size() < 4)
        batched.insert(batched.begin(), 1);
    const bool isPicture = batched.size() == 4 && batched.front() == 1 && elementCount(batched) > 0;
    return isPicture && pictureLayoutOf(batched) ? std::optional(batched) : std::nullopt;
}

NamedTensors ArrayConverter::convert(const std::vector<Tensor>& stored, const QString& file) const
{
    NamedTensors tensors;
    for (size_t index = 0; index < m_inputs.size(); ++index) {
        const ModelInput& input = m_inputs[index];
        if (stored[index].isNull()) {
            tensors.emplace_back(input.name, defaultValueFor(input, tensors.front().second));
            continue;
        }
        const std::optional<Shape> shape = sampleShape(index, stored[index].shape());
        if (!shape)
            refuseShape(input, stored[index].shape(), file);
        const Tensor value = stored[index].reshaped(*shape);
        if (const auto found = m_pictures.find(index); found != m_pictures.end()) {
            const PictureInput& picture = found->second;
            tensors.emplace_back(input.name,
                                 picture.tensorOf(fittedPicture(tensorAsPicture(value), picture.preprocessing)));
        } else {
            tensors.emplace_back(input.name, convertedFor(input, value, file));
        }
    }
    return tensors;
}

} // namespace ql
