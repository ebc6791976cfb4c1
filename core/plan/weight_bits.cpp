#include "core/plan/weight_bits.h"

#include "core/base/error.h"
#include "core/data/decoding/decoder.h"

#include <algorithm>

namespace ql {
namespace {

constexpr std::int64_t bytesOfScale = sizeof(float);

std::int64_t bytesOfChannel(std::int64_t length, Blocks blocks)
{
    return blockCount(length, blocks) * (blocks.size * blocks.bits / 8 + bytesOfScale);
}

} // namespace

bool asksForBlocks(const Settings& settings, const Backend& backend, Mode mode)
{
    const auto asks = [&](const NodeSettings& each) {
        return each.weightBits == 4 || (each.weightBits && backend.takes8BitBlocks);
    };
    return backend.blockForm != BlockForm::None
        && ((mode == Mode::Weights && asks(settings.defaults))
            || std::ranges::any_of(settings.rules, asks, &Rule::settings));
}

Settings withDefaultsOfDecoder(const Model& model, bool assumed, const Backend& backend, Settings settings)
{
    if (settings.mode || settings.defaults.weightBits || !Decoder::of(model, assumed))
        return settings;
    const bool excludesBlocks =
        settings.minIntegerShare.value_or(0) > 0 || settings.defaults.granularity || settings.defaults.weightRange;
    if (!excludesBlocks && backend.blockForm != BlockForm::None && backend.takes8BitBlocks)
        settings.defaults.weightBits = 8;
    else if (backend.runsOnOnnxRuntimeCpu && backend.dynamicForm == DynamicForm::IntegerOperators)
        settings.mode = Mode::Dynamic;
    return settings;
}

void requireUsableWeightBits(const Settings& settings, const Backend& backend, const QString& file)
{
    const auto asksFor4 = [](const NodeSettings& each) { return each.weightBits == 4; };
    if (asksFor4(settings.defaults) && settings.mode.value_or(Mode::Weights) != Mode::Weights) {
        throw Error(ErrorKind::Usage, file, Message::tr("The static and the dynamic mode need 8-bit weights."),
                    Message::tr("For 4 bits, choose the weights mode or leave the mode open."));
    }
    if (asksFor4(settings.defaults) && settings.minIntegerShare > 0) {
        throw Error(ErrorKind::Usage, file, Message::tr("A minimum integer share cannot be held with 4-bit weights."),
                    Message::tr("Leave out the share, or use 8 bits."));
    }
    if (backend.blockForm == BlockForm::None
        && (asksFor4(settings.defaults) || std::ranges::any_of(settings.rules, asksFor4, &Rule::settings))) {
        throw Error(
            ErrorKind::Usage, file,
            Message::tr("The backend %1 has no form for weights in blocks, which 4 bits need.").arg(backend.name),
            Message::tr("Use 8 bits, choose another backend, or set “block_form” in a backend file."));
    }
}

int opsetForBlocks(const Backend& backend)
{
    // The runtime's operators need only a Slice that counts its axes from the end.
    return backend.blockForm == BlockForm::DequantizeLinear ? 21 : 11;
}

std::optional<Blocks> blocksFor(std::int64_t length, int bits, const Backend& backend)
{
    const Blocks inFourBits{.size = backend.blockSize, .bits = 4};
    const bool saves = length >= inFourBits.size && bytesOfChannel(length, inFourBits) < length + bytesOfScale;
    if (!saves || (bits == 8 && !backend.takes8BitBlocks)
        || (backend.needsWholeBlocks && length % inFourBits.size != 0))
        return std::nullopt;
    return Blocks{
        .size = backend.blockSize, .bits = bits, .signedScales = backend.blockForm == BlockForm::RuntimeOperators};
}

bool hasFourBits(const Plan& plan, NodeId node)
{
    const auto weight = std::ranges::find(plan.weights, node, &WeightPlan::node);
    return weight != plan.weights.end() && hasFourBits(*weight);
}

QuantSpec specOf(Blocks blocks)
{
    const std::int32_t half = 1 << (blocks.bits - 1);
    const bool isBalanced = blocks.bits == 8 && !blocks.signedScales;
    return {.type = DataType::Int8, .range = {isBalanced ? 1 - half : -half, half - 1}, .symmetric = true};
}

std::int64_t blockCount(std::int64_t length, Blocks blocks)
{
    return (length + blocks.size - 1) / blocks.size;
}

std::int64_t plannedBytes(const WeightPlan& weight, const Shape& shape)
{
    if (!weight.blocks)
        return elementCount(shape) * bitsPerElement(weight.spec.type) / 8;
    const int axis = weight.axis.value_or(0);
    return shape[axis] * bytesOfChannel(shape[1 - axis], *weight.blocks);
}

} // namespace ql
