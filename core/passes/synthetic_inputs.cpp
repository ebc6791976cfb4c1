#include "core/base/error.h"
#include "core/data/decoding/decoder_inputs.h"
#include "core/data/model_statements.h"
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

/// The inputs of a model that takes tokens with caches, whose sizes must agree. None for any other model.
std::vector<DecoderInput> cachedDecoderInputs(const Model& model)
{
    std::vector<DecoderInput> inputs = decoderInputsOf(model).value_or(std::vector<DecoderInput>());
    if (std::ranges::count(inputs, DecoderInput::Role::Cache, &DecoderInput::role) == 0)
        inputs.clear();
    return inputs;
}

const std::string& tokenInputAmong(const std::vector<DecoderInput>& inputs)
{
    return std::ranges::find(inputs, DecoderInput::Role::Tokens, &DecoderInput::role)->declared.name;
}

/// How many tokens the caches hold, as far as `shapes` say. Otherwise it is a first pass.
std::int64_t cachedTokensIn(const std::map<std::string, Shape>& shapes, const std::vector<DecoderInput>& inputs,
                            std::int64_t newTokens)
{
    std::int64_t masked = 0;
    for (const DecoderInput& input : inputs) {
        const Shape shape = valueIn(shapes, input.declared.name);
        const auto length = std::ranges::find(input.emptyShape, 0) - input.emptyShape.begin();
        if (shape.size() == input.emptyShape.size() && length < std::ssize(shape) && shape[length] >= 0)
            return shape[length];
        if (input.role == DecoderInput::Role::Mask && shape.size() == 2)
            masked = shape[1];
    }
    return std::max<std::int64_t>(masked - newTokens, 0);
}

void agreeOnDecoderShapes(std::map<std::string, Shape>& chosen, const std::map<std::string, Shape>& given,
                          const std::vector<DecoderInput>& inputs)
{
    const Shape tokens = chosen.at(tokenInputAmong(inputs));
    if (tokens.size() != 2)
        return;
    const std::int64_t past = cachedTokensIn(given, inputs, tokens[1]);
    for (const DecoderInput& input : inputs) {
        Shape& shape = chosen.at(input.declared.name) = decoderShapeFor(input, tokens, past);
        const Shape wanted = valueIn(given, input.declared.name);
        for (size_t axis = 0; wanted.size() == shape.size() && axis < shape.size(); ++axis)
            shape[axis] = wanted[axis] >= 0 ? wanted[axis] : shape[axis];
    }
}

/// Varied tokens, and the positions and the branch that go with the caches.
void agreeOnDecoderValues(NamedTensors& values, const Model& model, const std::map<std::string, Shape>& shapes,
                          std::mt19937& random)
{
    const std::vector<DecoderInput> inputs = cachedDecoderInputs(model);
    if (inputs.empty() || shapes.at(tokenInputAmong(inputs)).size() != 2)
        return;
    const auto valueOf = [&](const std::string& name) -> Tensor& {
        return std::ranges::find(values, name, &NamedTensors::value_type::first)->second;
    };
    Tensor tokens = valueOf(tokenInputAmong(inputs));
    if (const std::optional<int> vocabulary = languageModelSize(model.path, u"vocab_size")) {
        std::vector<std::int64_t> ids = tokens.toIntegers();
        // Where the table was not found, they are all the same.
        if (std::ranges::adjacent_find(ids, std::not_equal_to()) == ids.end())
            std::ranges::generate(ids, [&] { return static_cast<std::int64_t>(random() % *vocabulary); });
        tokens = Tensor::from(tokens.shape(), std::move(ids));
    }
    const std::int64_t past = cachedTokensIn(shapes, inputs, tokens.shape()[1]);
    for (const DecoderInput& input : inputs) {
        if (input.role != DecoderInput::Role::Cache
            && decoderShapeFor(input, tokens.shape(), past) == shapes.at(input.declared.name))
            valueOf(input.declared.name) = decoderValueFor(input, tokens, past);
    }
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
    if (const std::vector<DecoderInput> inputs = cachedDecoderInputs(model); !inputs.empty())
        agreeOnDecoderShapes(chosen, shapes, inputs);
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
    agreeOnDecoderValues(inputs, model, chosen, random);
    return inputs;
}

} // namespace ql
