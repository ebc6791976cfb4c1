#include "core/quantize/fixed_inputs.h"

#include "core/model/shapes.h"

namespace ql {

Model withInputsFixed(Model model, const Samples& samples, Notices& notices, const Progress& progress)
{
    ShapeBindings sizes;
    const auto isOpen = [&](const std::string& input) { return !model.graph.typeOf(input).staticShape(); };
    if (std::ranges::none_of(model.graph.inputs, isOpen))
        return model;
    for (size_t feed = 0; feed < samples.feedCount(); ++feed) {
        progress.throwIfCancelled();
        for (const auto& [input, value] : samples.feed(feed).inputs) {
            if (!isOpen(input) || sizes.inputs.try_emplace(input, value.shape()).first->second == value.shape())
                continue;
            throw Error(
                ErrorKind::InvalidData, model.path,
                Message::tr("This backend needs fixed shapes, and the samples give the input “%1” both %2 and %3.")
                    .arg(input)
                    .arg(shapeText(sizes.inputs[input]))
                    .arg(shapeText(value.shape())),
                Message::tr("Give the size that you deploy with, in the Data panel or with --input-shape."));
        }
    }
    for (const auto& [input, shape] : sizes.inputs) {
        notices.push_back({"shape_fixed",
                           Message::tr("The quantized model takes “%1” only as %2, the size of the samples, since this "
                                       "backend needs fixed shapes.")
                               .arg(input)
                               .arg(shapeText(shape)),
                           Severity::Information});
    }
    inferShapes(model, sizes, progress);
    return model;
}

} // namespace ql
