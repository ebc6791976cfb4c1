#include "core/base/error.h"
#include "core/model/value_facts.h"
#include "core/passes/passes.h"

#include <algorithm>
#include <random>

namespace ql {
namespace {

using SymbolSizes = std::map<std::string, std::int64_t>;

/// A size that models of that kind usually accept: a picture's side, a stretch of sound or a sentence.
std::int64_t plausibleSize(const ValueType& type, size_t axis, const std::vector<Dimension>& dimensions)
{
    const size_t rank = dimensions.size();
    // In a recurrent state, [layers, batch, hidden], the batch comes second.
    const bool isStateBatch = rank == 3 && axis == 1 && dimensions[0].isKnown() && dimensions[2].isKnown();
    if (axis == 0 || isStateBatch)
        return 1;
    if (!isFloating(type.element))
        return 32;
    if (rank == 4 && axis == 1 && !dimensions[3].isKnown())
        return 3;
    if (rank == 4)
        return 224;
    return rank == 2 ? 512 : 32;
}

Shape syntheticShape(const ValueType& type, SymbolSizes& symbols)
{
    const std::vector<Dimension> dimensions = type.dimensions.value_or(std::vector<Dimension>(1));
    Shape shape;
    for (const Dimension& dimension : dimensions) {
        const std::int64_t size = dimension.isKnown() ? dimension.size : plausibleSize(type, shape.size(), dimensions);
        shape.push_back(dimension.symbol.empty() ? size : symbols.emplace(dimension.symbol, size).first->second);
    }
    return shape;
}

/// The lowest and highest value that an integer input is likely to accept.
std::pair<std::int64_t, std::int64_t> plausibleIntegers(const std::string& input, DataType type,
                                                        const GraphIndex& index)
{
    for (const Node* reader : index.readers(input)) {
        if (const Tensor* table = index.constant(reader->input(0));
            table && reader->is("Gather") && table->rank() > 0 && reader->integer("axis", 0) == 0)
            return {0, std::max<std::int64_t>(table->shape()[0] - 1, 0)};
        // A setting, such as a sample rate. A mask is compared with 0, and should not be all 0.
        if (const Tensor* wanted = index.constant(reader->input(1));
            wanted && reader->is("Equal") && wanted->size() == 1 && wanted->toIntegers()[0] > 1)
            return {wanted->toIntegers()[0], wanted->toIntegers()[0]};
    }
    if (type == DataType::UInt8 || type == DataType::Int8)
        return {0, 127};
    return input.find("type") != std::string::npos ? std::pair(0, 0) : std::pair(1, 1);
}

Tensor syntheticTensor(const std::string& input, DataType type, const Shape& shape, const GraphIndex& index,
                       std::mt19937& random)
{
    const auto count = static_cast<size_t>(elementCount(shape));
    if (type == DataType::String)
        return Tensor::fromStrings(shape, std::vector<std::string>(count, "text"));
    if (isFloating(type)) {
        std::vector<float> values(count);
        std::ranges::generate(values, [&] { return static_cast<float>(random() >> 8) * 0x1p-24F; });
        return Tensor::from(shape, std::move(values)).castTo(type);
    }
    const auto range = plausibleIntegers(input, type, index);
    std::vector<std::int64_t> values(count);
    std::ranges::generate(
        values, [&] { return range.first + static_cast<std::int64_t>(random() % (range.second - range.first + 1)); });
    return Tensor::from(shape, std::move(values)).castTo(type);
}

} // namespace

std::map<std::string, Shape> syntheticShapes(const Model& model, const std::map<std::string, Shape>& shapes)
{
    const Graph& graph = model.graph;
    SymbolSizes symbols;
    std::map<std::string, ValueType> types;
    for (const std::string& name : graph.inputs) {
        ValueType& type = types[name] = graph.typeOf(name);
        if (const auto given = shapes.find(name); given != shapes.end())
            bindShape(type, given->second, symbols);
    }
    std::map<std::string, Shape> chosen;
    for (const std::string& name : graph.inputs) {
        const Tensor* fallback = findIn(graph.inputDefaults, name);
        chosen[name] = fallback ? fallback->shape() : syntheticShape(types[name], symbols);
    }
    return chosen;
}

NamedTensors syntheticInputs(const Model& model, const std::map<std::string, Shape>& shapes)
{
    constexpr std::int64_t maxSyntheticElements = 1 << 28;
    const Graph& graph = model.graph;
    const std::map<std::string, Shape> chosen = syntheticShapes(model, shapes);
    const GraphIndex index(graph);
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): runs must repeat
    NamedTensors inputs;
    for (const std::string& name : graph.inputs) {
        if (const auto fallback = graph.inputDefaults.find(name); fallback != graph.inputDefaults.end()) {
            inputs.emplace_back(*fallback);
            continue;
        }
        const ValueType type = graph.typeOf(name);
        const Shape& shape = chosen.at(name);
        if (type.element == DataType::Undefined || elementCount(shape) > maxSyntheticElements) {
            throw Error(ErrorKind::Unsupported, model.path,
                        Message::tr("No trial data can be made for the input “%1” (%2).").arg(name).arg(type.text()),
                        Message::tr("Give the model real samples."));
        }
        inputs.emplace_back(name, syntheticTensor(name, type.element, shape, index, random));
    }
    return inputs;
}

} // namespace ql
