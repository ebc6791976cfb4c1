#include "core/data/decoding/decoder_inputs.h"

#include "core/data/decoding/cache_layout.h"
#include "core/data/state_pairs.h"

#include <QRegularExpression>

#include <algorithm>

namespace ql {
namespace {

using DecoderRole = DecoderInput::Role;

std::optional<DecoderRole> decoderRoleOf(const ModelInput& input)
{
    const std::string& name = input.name;
    const bool isRows = (!input.dimensions || input.rank() == 2) && input.sizeOf(1) == openSize && input.sizeOf(0) <= 1;
    // With an empty cache in place of the encoder's answer, such a model would still run.
    if (isSequenceToSequenceInput(input))
        return {};
    if (isCacheInput(input))
        return DecoderRole::Cache;
    if (isTokenMask(name))
        return isRows ? std::optional(DecoderRole::Mask) : std::nullopt;
    if (input.type == DataType::Bool && name.find("cache") != std::string::npos)
        return DecoderRole::Branch;
    if (!isInteger(input.type))
        return {};
    if (name.starts_with("position_ids") || name.starts_with("cache_position"))
        return DecoderRole::Positions;
    if (name.starts_with("token_type_ids") || name.ends_with("logits_to_keep"))
        return DecoderRole::Zeros;
    return isRows && input.fallback.isNull() ? std::optional(DecoderRole::Tokens) : std::nullopt;
}

/// By name, or else in order.
bool pairCachesWithOutputs(std::vector<DecoderInput>& inputs, const Graph& graph)
{
    std::vector<DecoderInput*> caches;
    for (DecoderInput& input : inputs) {
        if (input.role == DecoderRole::Cache)
            caches.push_back(&input);
    }
    std::map<QStringList, std::string> outputsByStem;
    for (const std::string& output : graph.outputs)
        outputsByStem.emplace(stemOfStateName(output), output);
    for (DecoderInput* cache : caches)
        cache->cacheOutput = valueIn(outputsByStem, stemOfStateName(cache->declared.name));
    if (std::ranges::none_of(caches, &std::string::empty, &DecoderInput::cacheOutput))
        return true;
    if (graph.outputs.size() != caches.size() + 1)
        return false;
    for (size_t at = 0; at < caches.size(); ++at)
        caches[at]->cacheOutput = graph.outputs[at + 1];
    return true;
}

/// One number, one for each position, or one for each token, as the input's rank asks.
Shape shapeBesideTokens(const ModelInput& input, const Shape& tokens)
{
    if (!input.dimensions)
        return tokens;
    Shape shape = *input.dimensions;
    for (size_t fromEnd = 1; fromEnd <= shape.size(); ++fromEnd) {
        if (std::int64_t& size = shape[shape.size() - fromEnd]; size == openSize)
            size = fromEnd <= tokens.size() ? tokens[tokens.size() - fromEnd] : 1;
    }
    return shape;
}

} // namespace

Shape decoderShapeFor(const DecoderInput& input, const Shape& tokens, std::int64_t past)
{
    switch (input.role) {
    case DecoderRole::Tokens:
        return tokens;
    case DecoderRole::Mask:
        return {tokens[0], past + tokens[1]};
    case DecoderRole::Positions:
    case DecoderRole::Zeros:
        return shapeBesideTokens(input.declared, tokens);
    case DecoderRole::Branch:
        return shapeBesideTokens(input.declared, {1});
    case DecoderRole::Cache:
        break;
    }
    Shape shape = input.emptyShape;
    std::ranges::replace(shape, 0, past);
    if (input.batchAxis)
        shape[*input.batchAxis] *= tokens[0];
    return shape;
}

Tensor decoderValueFor(const DecoderInput& input, const Tensor& tokens, std::int64_t past)
{
    if (input.role == DecoderRole::Tokens)
        return tokens.castTo(input.declared.type);
    const Shape shape = decoderShapeFor(input, tokens.shape(), past);
    const bool isOnes = input.role == DecoderRole::Mask || (input.role == DecoderRole::Branch && past > 0);
    std::vector<std::int64_t> values(elementCount(shape), isOnes ? 1 : 0);
    const std::int64_t length = std::max<std::int64_t>(tokens.shape()[1], 1);
    for (std::int64_t at = 0; input.role == DecoderRole::Positions && at < std::ssize(values); ++at)
        values[at] = past + at % length;
    return Tensor::from(shape, std::move(values)).castTo(input.declared.type);
}

bool isCacheInput(const ModelInput& input)
{
    const QString name = toQString(input.name).toLower();
    return input.rank() >= 3 && !isTokenMask(input.name) && (name.contains(u"past") || name.contains(u"cache"));
}

bool isSequenceToSequenceInput(const ModelInput& input)
{
    static const QRegularExpression mark(u"(^|[._])(encoder|cross)[._]|^decoder_input_ids"_s);
    return toQString(input.name).contains(mark);
}

std::optional<std::vector<DecoderInput>> decoderInputsOf(const Model& model)
{
    std::vector<DecoderInput> inputs;
    for (const std::string& name : model.graph.inputs) {
        ModelInput input = declaredInput(model.graph, name);
        if (const std::optional<DecoderRole> role = decoderRoleOf(input))
            inputs.push_back({std::move(input), *role});
        else if (input.fallback.isNull())
            return {};
    }
    if (std::ranges::count(inputs, DecoderRole::Tokens, &DecoderInput::role) != 1
        || !pairCachesWithOutputs(inputs, model.graph) || !findCacheLayouts(inputs, model))
        return {};
    return inputs;
}

} // namespace ql
