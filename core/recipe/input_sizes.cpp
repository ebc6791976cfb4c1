#include "core/recipe/input_sizes.h"

#include "core/base/error.h"
#include "core/data/model_inputs.h"
#include "core/data/pictures/picture_inputs.h"
#include "core/data/pictures/pictures.h"
#include "core/edit/edit_text.h"

namespace ql {
namespace {

/// An input for whose pictures a size is stated.
struct SizedPicture {
    std::string input;
    QSize size;
    /// The width's is the next.
    size_t heightAxis = 0;
    /// No other input goes by the entry that serves all.
    bool isOnlyPicture = false;
    /// Pictures are resized for it but keep their proportions, so it is not the input's size.
    bool isOnlyAim = false;
};

/// Empty where the rank is unknown.
Shape declaredSizes(const Model& model, const std::string& input)
{
    Shape sizes;
    for (const Dimension& axis : model.graph.typeOf(input).dimensions.value_or(std::vector<Dimension>()))
        sizes.push_back(axis.isKnown() ? axis.size : openSize);
    return sizes;
}

std::vector<SizedPicture> sizedPictures(const Model& model, const DataOptions& data)
{
    // Without the sizes, which may contradict the model.
    DataOptions unsized{.preprocessing = data.preprocessing};
    for (auto& [input, preprocessing] : unsized.preprocessing)
        preprocessing.size.reset();
    std::vector<SizedPicture> found;
    if (unsized.preprocessing == data.preprocessing)
        return found;
    try {
        const std::map<std::string, Preprocessing> pictures = resolvePreprocessing(model, unsized);
        for (const auto& [input, resolved] : pictures) {
            const Preprocessing user = userPreprocessing(data, input);
            const size_t rank = declaredSizes(model, input).size();
            if (!user.size || rank == 0)
                continue;
            const bool resizeIsStated = user.resize || !user.preset.isEmpty();
            found.push_back(
                {.input = input,
                 .size = *user.size,
                 .heightAxis = rank - (resolved.layout == ImageLayout::Nhwc ? 3 : 2),
                 .isOnlyPicture = pictures.size() == 1,
                 .isOnlyAim = resizeIsStated && sizesDiffer({.size = user.size, .resize = resolved.resize})});
        }
    } catch (const Error& error) {
        qDebug("The pictures' sizes are not known: %s", error.what());
    }
    return found;
}

void restatePictureSize(DataOptions& data, const SizedPicture& picture, std::optional<QSize> size)
{
    if (size == picture.size)
        return;
    auto& entries = data.preprocessing;
    if (!entries.contains(picture.input) && !picture.isOnlyPicture)
        entries[picture.input] = entries.at("");
    entries.at(entries.contains(picture.input) ? picture.input : "").size = size;
}

/// `picture`'s size, but for the sides that `shape` gives.
QSize sizeWithin(const Shape& shape, const SizedPicture& picture)
{
    const auto side = [&](size_t axis, int stated) { return shape[axis] < 0 ? stated : static_cast<int>(shape[axis]); };
    return {side(picture.heightAxis + 1, picture.size.width()), side(picture.heightAxis, picture.size.height())};
}

/// The shapes that the other inputs get through the names that they share with `changed`; empty where that leaves one
/// open.
std::map<std::string, Shape> sharingShapes(const std::vector<ModelInput>& inputs, const ModelInput& changed,
                                           const Shape& shape, const DataOptions& data)
{
    std::map<std::string, Shape> shapes;
    for (const ModelInput& other : inputs) {
        Shape sizes = valueIn(data.inputShapes, other.name);
        if (!other.accepts(sizes))
            sizes = *other.dimensions;
        bool shares = false;
        for (size_t axis = 0; axis < other.symbols.size(); ++axis) {
            const auto same = std::ranges::find(changed.symbols, other.symbols[axis]);
            if (same != changed.symbols.end() && !same->empty()) {
                sizes[axis] = shape.empty() ? openSize : shape[same - changed.symbols.begin()];
                shares = true;
            }
        }
        if (shares && other.fallback.isNull())
            shapes[other.name] = std::ranges::count(sizes, openSize) == 0 ? sizes : Shape();
    }
    return shapes;
}

} // namespace

std::map<std::string, Shape> runShapes(const Model& model, const DataOptions& data)
{
    std::map<std::string, Shape> shapes;
    for (const SizedPicture& picture : sizedPictures(model, data)) {
        if (picture.isOnlyAim)
            continue;
        Shape& shape = shapes[picture.input] = declaredSizes(model, picture.input);
        const QSize size = sizeWithin(shape, picture);
        shape[picture.heightAxis] = size.height();
        shape[picture.heightAxis + 1] = size.width();
    }
    for (const std::string& input : model.graph.inputs) {
        const Shape* stated = findIn(data.inputShapes, input);
        const Shape declared = declaredSizes(model, input);
        if (stated != nullptr && (declared.empty() || ModelInput{.dimensions = declared}.accepts(*stated)))
            shapes[input] = *stated;
    }
    std::erase_if(shapes, [&](const auto& entry) { return entry.second == declaredSizes(model, entry.first); });
    return shapes;
}

QString runShapeText(const Shape& shape)
{
    std::vector<Dimension> dimensions;
    for (const std::int64_t size : shape)
        dimensions.push_back({.size = size});
    return dimensionsText(dimensions, u"×");
}

void setRunShape(DataOptions& data, const Model& model, const std::string& input, const Shape& shape)
{
    if (!shape.empty())
        modelInputs(model, {.inputShapes = {{input, shape}}});
    const std::vector<ModelInput> inputs = modelInputs(model, {}, true);
    requireInputNamed(input, inputs);
    std::map<std::string, Shape> shapes =
        sharingShapes(inputs, *std::ranges::find(inputs, input, &ModelInput::name), shape, data);
    shapes[input] = shape;
    for (const auto& [name, sizes] : shapes) {
        if (sizes.empty())
            data.inputShapes.erase(name);
        else
            data.inputShapes[name] = sizes;
    }
    for (const SizedPicture& picture : sizedPictures(model, data)) {
        const Shape* sizes = findIn(shapes, picture.input);
        if (sizes != nullptr && !sizes->empty())
            restatePictureSize(data, picture, sizeWithin(*sizes, picture));
        else if (sizes != nullptr && !picture.isOnlyAim)
            restatePictureSize(data, picture, std::nullopt);
    }
}

void fitRunShapes(DataOptions& data, const Model& model)
{
    for (auto& [input, shape] : std::exchange(data.inputShapes, {})) {
        const Shape declared = declaredSizes(model, input);
        if (model.graph.typeOf(input).staticShape() || (!declared.empty() && declared.size() != shape.size()))
            continue;
        for (size_t axis = 0; axis < declared.size(); ++axis)
            shape[axis] = declared[axis] == openSize ? shape[axis] : declared[axis];
        data.inputShapes[input] = shape;
    }
    for (const SizedPicture& picture : sizedPictures(model, data))
        restatePictureSize(data, picture, sizeWithin(declaredSizes(model, picture.input), picture));
}

} // namespace ql
