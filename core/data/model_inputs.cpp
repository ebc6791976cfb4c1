#include "core/data/model_inputs.h"

#include "core/base/error.h"
#include "core/data/data_limits.h"
#include "core/data/state_pairs.h"

#include <algorithm>

namespace ql {
namespace {

void applyUserShape(ModelInput& input, const Shape& shape)
{
    if (!input.accepts(shape) || std::ranges::any_of(shape, [](std::int64_t size) { return size < 1; })) {
        throw Error(ErrorKind::InvalidData, {},
                    Message::tr("The shape %1 does not fit the input “%2”, which takes %3.")
                        .arg(shapeText(shape))
                        .arg(input.name)
                        .arg(input.text()),
                    Message::tr("Give every axis, and change only the open ones."));
    }
    input.dimensions = shape;
}

void requireInputWithinLimit(const ModelInput& input, const QString& file)
{
    double bytes = bitsPerElement(input.type) / 8.0;
    for (const std::int64_t size : input.dimensions.value_or(Shape{}))
        bytes *= static_cast<double>(std::max<std::int64_t>(size, 1));
    if (bytes > data_limits::sampleBytes) {
        throw Error(ErrorKind::LimitExceeded, file,
                    Message::tr("The input “%1” takes %2, which is above the limit of %3 GiB for one sample.")
                        .arg(input.name)
                        .arg(input.text())
                        .arg(data_limits::sampleBytes >> 30),
                    Message::tr("Use a smaller input shape."));
    }
}

} // namespace

bool ModelInput::accepts(const Shape& shape) const
{
    return !dimensions || std::ranges::equal(*dimensions, shape, [](std::int64_t wanted, std::int64_t size) {
        return wanted == openSize || wanted == size;
    });
}

QString ModelInput::text() const
{
    QStringList sizes;
    for (const std::int64_t size : dimensions.value_or(Shape{}))
        sizes << (size == openSize ? u"?"_s : QString::number(size));
    return (toQString(typeName(type)) + u' ' + sizes.join(u'×')).trimmed();
}

ModelInput declaredInput(const Graph& graph, const std::string& name)
{
    const ValueType type = graph.typeOf(name);
    ModelInput input{name, type.element};
    if (type.dimensions) {
        Shape sizes;
        for (const Dimension& dimension : *type.dimensions) {
            sizes.push_back(dimension.isKnown() ? dimension.size : openSize);
            input.symbols.push_back(dimension.symbol);
        }
        input.dimensions = std::move(sizes);
    }
    input.fallback = valueIn(graph.inputDefaults, name);
    return input;
}

std::vector<ModelInput> modelInputs(const Model& model, const DataOptions& options, bool withOptional)
{
    std::vector<ModelInput> inputs;
    for (const std::string& name : model.graph.inputs) {
        ModelInput input = declaredInput(model.graph, name);
        if (const auto shape = options.inputShapes.find(name); shape != options.inputShapes.end())
            applyUserShape(input, shape->second);
        requireInputWithinLimit(input, model.path);
        input.isState = isStateInput(input, model.graph);
        inputs.push_back(std::move(input));
    }
    for (const auto& [name, shape] : options.inputShapes)
        requireInputNamed(name, inputs);
    const auto optional = std::ranges::stable_partition(inputs, &Tensor::isNull, &ModelInput::fallback);
    if (!withOptional)
        inputs.erase(optional.begin(), optional.end());
    return inputs;
}

void requireInputNamed(const std::string& name, const std::vector<ModelInput>& inputs)
{
    if (std::ranges::find(inputs, name, &ModelInput::name) == inputs.end()) {
        throw Error(ErrorKind::InvalidData, {}, Message::tr("The model has no input named “%1”.").arg(name),
                    Message::tr("Choose one of these: %1.").arg(inputNamesText(inputs)));
    }
}

QString inputNamesText(const std::vector<ModelInput>& inputs)
{
    QStringList names;
    for (const ModelInput& input : inputs)
        names << u"%1 (%2)"_s.arg(toQString(input.name), input.text());
    return names.join(u", ");
}

std::optional<int> declaredClassCount(const Model& model)
{
    for (const std::string& output : model.graph.outputs) {
        const ValueType type = model.graph.typeOf(output);
        if (!isFloating(type.element) || !type.dimensions || type.dimensions->size() < 2)
            continue;
        std::vector<Dimension> axes(type.dimensions->begin() + 1, type.dimensions->end());
        std::erase_if(axes, [](const Dimension& axis) { return axis.size == 1; });
        if (axes.size() == 1 && axes.front().size > 1 && axes.front().size <= data_limits::samples)
            return static_cast<int>(axes.front().size);
    }
    return {};
}

bool isPixelMask(const std::string& inputName)
{
    return inputName == "pixel_mask" || inputName == "pixel_attention_mask";
}

bool isTokenMask(const std::string& inputName)
{
    return !isPixelMask(inputName)
        && (inputName.find("attention_mask") != std::string::npos || inputName.starts_with("input_mask"));
}

} // namespace ql
