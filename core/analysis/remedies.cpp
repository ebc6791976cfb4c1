#include "core/analysis/remedies.h"

#include "core/analysis/block_outcomes.h"
#include "core/analysis/integer_share.h"
#include "core/backend/backend.h"
#include "core/base/lookup.h"
#include "core/base/quoted_name.h"
#include "core/parity/figure_arguments.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace ql {
namespace {

/// About a decibel. Other samples, and the choices that the next run makes anew, move the result as much.
constexpr double leastErrorGain = 0.2;
/// Layers reach the outputs so unequally that, without a ranking, only one that outweighs the rest is likely to matter.
constexpr double leastUnrankedErrorGain = 0.5;
/// Two sessions of one file differ by this much.
constexpr double leastTimeGain = 0.02;

double noiseAt(double decibels)
{
    return std::pow(10.0, -decibels / 10);
}

double partOfOwnNoise(double noise, const LayerFigures& layer)
{
    return std::clamp(noise / noiseAt(layer.own->sqnrDb), 0.0, 1.0);
}

bool hasEncodedHistogram(const LayerFigures& layer)
{
    return layer.encoding && !layer.floatValues.counts.empty();
}

Message timeGainText(double savedMs, const std::vector<LayerTime>& times)
{
    double totalMs = 0;
    for (const LayerTime& layer : times)
        totalMs += layer.quantizedMs;
    if (savedMs <= 0 || savedMs < leastTimeGain * totalMs)
        return {};
    return Message::tr("By estimate, that saves %1, or %2 of the time.")
        .arg(durationPhrase(savedMs))
        .arg(percentPhrase(savedMs / totalMs, 0));
}

Message stepWithGain(const Message& step, const Message& gain)
{
    return gain.isEmpty() ? Message() : Message::tr("%1 %2").arg(step).arg(gain);
}

Message weightsOnlyStep(size_t layers)
{
    return layers == 1
             ? Message::tr("Compute it in float, and keep its weights in int8.")
             : Message::tr("Compute it and the %n layer(s) that read it in float, and keep their weights in int8.",
                           nullptr, static_cast<int>(layers - 1));
}

} // namespace

EncodingLoss encodingLossOf(const LayerFigures& layer)
{
    const BinnedCounts& bins = layer.floatValues;
    if (!layer.encoding || bins.counts.empty())
        return {};
    const auto [low, high] = layer.encoding->range;
    const double width = (bins.high - bins.low) / static_cast<double>(bins.counts.size());
    double signal = 0;
    double clipping = 0;
    double rounding = 0;
    for (double centre = bins.low + width / 2; const std::int64_t whole : bins.counts) {
        // The zeros that a Relu leaves are exact.
        const double count = low == 0 && std::abs(centre) < width / 2 ? 0 : static_cast<double>(whole);
        const double excess = centre - std::clamp(centre, low, high);
        signal += count * centre * centre;
        clipping += count * excess * excess;
        rounding += count * layer.encoding->scale * layer.encoding->scale / 12;
        centre += width;
    }
    return {sqnrDb(signal, clipping), sqnrDb(signal, rounding)};
}

bool takesFloatLayers(const Backend* backend)
{
    return !backend || backend->floatLayers != FloatLayers::None;
}

bool gainsByWeightsOnly(const Backend* backend)
{
    return !backend || (backend->supports(Mode::Weights) && backend->gainsFrom8BitWeights && takesFloatLayers(backend));
}

Remedies::Remedies(const RunResult& result, const Analysis& analysis, const Backend* backend)
    : m_result(result)
    , m_analysis(analysis)
    , m_backend(backend)
{
    for (const NodeOutcome& node : analysis.nodes) {
        m_nodes[node.id] = &node;
        m_allMacs += static_cast<double>(node.macs);
    }
    for (const LayerFigures& layer : analysis.layers) {
        if (!layer.own)
            continue;
        m_allOwnNoise += noiseAt(layer.own->sqnrDb);
        if (!layer.nodes.empty())
            m_layers.emplace(layer.nodes.front(), &layer);
    }
}

const NodeOutcome* Remedies::firstOf(const std::vector<NodeId>& nodes) const
{
    return nodes.empty() ? nullptr : valueIn(m_nodes, nodes.front());
}

Remedies::LayerError Remedies::errorOf(const NodeOutcome& node) const
{
    const bool onlyWeights = node.precision == Precision::WeightsOnly;
    // Older bundles rank their layers without saying what remains.
    if (std::ranges::any_of(m_analysis.sensitivity,
                            [](const LayerSensitivity& one) { return one.remainingShare > 0; })) {
        for (const LayerSensitivity& layer : m_analysis.sensitivity) {
            if (std::ranges::count(layer.nodes, node.id) > 0)
                return {layer.remainingShare, onlyWeights ? 1 : layer.weightShare, true};
        }
        return {};
    }
    const LayerFigures* layer = valueIn(m_layers, node.id);
    if (!layer)
        return {};
    LayerError error{noiseAt(layer->own->sqnrDb) / m_allOwnNoise, 1};
    if (hasEncodedHistogram(*layer) && !onlyWeights) {
        const EncodingLoss loss = encodingLossOf(*layer);
        error.weightPart = 1 - partOfOwnNoise(noiseAt(loss.clippingDb) + noiseAt(loss.roundingDb), *layer);
    } else if (!onlyWeights) {
        const auto weight = std::ranges::find(m_analysis.weights, node.id, &WeightFigures::node);
        error.weightPart =
            weight == m_analysis.weights.end() ? 0 : partOfOwnNoise(noiseAt(weight->error.sqnrDb), *layer);
    }
    return error;
}

Message Remedies::gainText(const LayerError& error, double removedPart)
{
    // An estimate cannot promise the last hundredth.
    const double removed = std::min(error.share * removedPart, 0.99);
    if (std::isnan(removed) || removed < (error.atOutputs ? leastErrorGain : leastUnrankedErrorGain))
        return {};
    if (!error.atOutputs) {
        return Message::tr("By estimate, that removes %1 of the error that the layers add. How much of it reaches the "
                           "outputs was not measured.")
            .arg(percentPhrase(removed, 0));
    }
    return Message::tr("By estimate, that removes %1 of the error in the outputs, a gain of %2.")
        .arg(percentPhrase(removed, 0))
        .arg(decibelPhrase(sqnrDb(1, 1 - removed)));
}

std::vector<const NodeOutcome*> Remedies::withReaders(const NodeOutcome& node) const
{
    std::vector<const NodeOutcome*> nodes{&node};
    for (const NodeId id : node.integerReaders) {
        if (const NodeOutcome* reader = valueIn(m_nodes, id))
            nodes.push_back(reader);
    }
    return nodes;
}

bool Remedies::offer(Finding& finding, const std::vector<const NodeOutcome*>& nodes, const NodeSettings& settings,
                     const Message& caption, const Message& remedy) const
{
    const Precision precision = nodes.front()->precision;
    if (!m_result.mode || remedy.isEmpty() || precision == Precision::Float || precision == Precision::NotApplicable)
        return false;
    if ((settings.keepFloat && !takesFloatLayers(m_backend))
        || (settings.weightsOnly && !gainsByWeightsOnly(m_backend)))
        return false;
    std::vector<Rule> rules;
    double lostMacs = 0;
    for (const NodeOutcome* node : nodes) {
        rules.push_back({Rule::Selector::Node, toQString(node->output), settings});
        if ((settings.keepFloat || settings.weightsOnly)
            && (multipliesIntegers(node->precision) || node->integerKernel))
            lostMacs += static_cast<double>(node->macs);
    }
    const std::optional<IntegerShareLimit>& held = m_result.integerShareLimit;
    if (held && lostMacs > 0 && held->share.value_or(0) - lostMacs / m_allMacs < held->limit)
        return false;
    finding.remedy = remedy;
    finding.fix = rules.front();
    finding.fixCaption = caption;
    finding.furtherFixes.assign(rules.begin() + 1, rules.end());
    return true;
}

bool Remedies::offerPrecision(Finding& finding) const
{
    const NodeOutcome* node = firstOf(finding.notice.nodes);
    if (!node)
        return false;
    const LayerError error = errorOf(*node);
    if (const auto blocks = BlocksInRun(m_analysis).narrowestAt(*node); blocks && blocks->bits() < 8) {
        // Each further bit quarters the error. A node without figures may have eight already.
        return std::ranges::count(m_analysis.weights, node->id, &WeightFigures::node) > 0
            && offer(finding, {node}, {.weightBits = 8}, Message::tr("8-bit weights"),
                     stepWithGain(Message::tr("Store its weights in 8 bits."),
                                  gainText(error, 1 - std::pow(0.25, 8 - blocks->bits()))));
    }
    if (error.weightPart > 0.5 && !takesFloatLayers(m_backend)) {
        finding.remedy =
            Message::tr("Its weights are the cause. A backend with float layers, such as qnn-fp16 for newer "
                        "chips, could leave them unrounded.");
        return false;
    }
    if (error.weightPart > 0.5) {
        return offer(finding, {node}, {.keepFloat = true}, Message::tr("Keep in float"),
                     stepWithGain(Message::tr("Its weights are the cause, so keep it in float."),
                                  gainText(error, error.weightPart)));
    }
    return offerFinerActivations(finding, *node, error);
}

bool Remedies::offerFinerActivations(Finding& finding, const NodeOutcome& node, const LayerError& error) const
{
    const std::vector<const NodeOutcome*> nodes = withReaders(node);
    const Message gain = gainText(error, 1 - error.weightPart);
    if (gainsByWeightsOnly(m_backend)) {
        return offer(finding, nodes, {.weightsOnly = true}, Message::tr("Weights only"),
                     stepWithGain(weightsOnlyStep(nodes.size()), gain));
    }
    if (m_backend->takes16BitActivations() && node.precision == Precision::Int8) {
        return offer(finding, nodes, {.activationBits = 16}, Message::tr("16-bit activations"),
                     stepWithGain(Message::tr("Give it and the layers that read it 16-bit activations."), gain));
    }
    return offer(finding, nodes, {.keepFloat = true}, Message::tr("Keep in float"),
                 stepWithGain(Message::tr("Keep it and the layers that read it in float."), gain));
}

bool Remedies::offerFullRange(Finding& finding) const
{
    const NodeOutcome* node = firstOf(finding.notice.nodes);
    const LayerFigures* layer = node ? valueIn(m_layers, node->id) : nullptr;
    if (!layer || !hasEncodedHistogram(*layer))
        return false;
    // A range that holds every value clips nothing, and has coarser steps.
    const auto [low, high] = layer->encoding->range;
    const double widening =
        (std::max(high, layer->floatValues.high) - std::min(low, layer->floatValues.low)) / (high - low);
    const EncodingLoss loss = encodingLossOf(*layer);
    const double removed = noiseAt(loss.clippingDb) - noiseAt(loss.roundingDb) * (widening * widening - 1);
    // The range comes from the calibration data again, since nothing may be tuned on evaluation samples.
    return offer(finding, {node}, {.method = CalibrationMethod::MinMax}, Message::tr("Use the full calibrated range"),
                 stepWithGain(Message::tr("Widen its range to all that calibration saw."),
                              gainText(errorOf(*node), partOfOwnNoise(removed, *layer))));
}

bool Remedies::offerChannelScales(Finding& finding, const WeightFigures& weight) const
{
    const NodeOutcome* node = firstOf({weight.node});
    if (!node)
        return false;
    // Rounding noise goes with the square of the scale, and each channel's scale with its largest weight.
    double widest = 0;
    double sum = 0;
    for (const ChannelFigures& channel : weight.channels) {
        const double square = std::pow(std::max(-channel.floatRange.low, channel.floatRange.high), 2);
        widest = std::max(widest, square);
        sum += square;
    }
    const double left = sum / (widest * static_cast<double>(weight.channels.size()));
    const LayerError error = errorOf(*node);
    return offer(finding, {node}, {.granularity = Granularity::PerChannel}, Message::tr("One scale a channel"),
                 stepWithGain(Message::tr("Give each channel its own scale, if the target allows it."),
                              gainText(error, error.weightPart * (1 - left))));
}

bool Remedies::offerUnroundedOutput(Finding& finding, const LayerFigures& layer, size_t collapsedChannels) const
{
    const NodeOutcome* node = firstOf(layer.nodes);
    if (!node || !layer.encoding)
        return false;
    const Message gain = Message::tr("The output is then no longer rounded to steps of %1, which should bring back %n "
                                     "channel(s).",
                                     nullptr, static_cast<int>(collapsedChannels))
                             .arg(numberPhrase(layer.encoding->scale));
    if (!gainsByWeightsOnly(m_backend)) {
        return offer(finding, {node}, {.keepFloat = true}, Message::tr("Keep in float"),
                     stepWithGain(Message::tr("Keep %1 in float.").arg(quotedName(node->name)), gain));
    }
    const Message step = Message::tr("Compute %1 in float, and keep its weights in int8.").arg(quotedName(node->name));
    return offer(finding, {node}, {.weightsOnly = true}, Message::tr("Weights only"), stepWithGain(step, gain));
}

bool Remedies::offerFloatKernel(Finding& finding, const LayerTime& layer) const
{
    const NodeOutcome* node = firstOf(layer.nodes);
    return node
        && offer(finding, {node}, {.weightsOnly = true}, Message::tr("Weights only"),
                 stepWithGain(weightsOnlyStep(1),
                              timeGainText(layer.quantizedMs - layer.floatMs, m_analysis.layerTimes)));
}

Message gainFromQuantizing(const std::vector<NodeId>& nodes, const Analysis& analysis)
{
    const std::unordered_set<NodeId> wanted(nodes.begin(), nodes.end());
    std::unordered_set<NodeId> integer;
    for (const NodeOutcome& node : analysis.nodes) {
        if (node.integerKernel)
            integer.insert(node.id);
    }
    double ownMs = 0;
    LayerTime integerLayers;
    for (const LayerTime& layer : analysis.layerTimes) {
        const auto isAmong = [&](const std::unordered_set<NodeId>& set) {
            return std::ranges::any_of(layer.nodes, [&](NodeId node) { return set.contains(node); });
        };
        if (isAmong(integer)) {
            integerLayers.floatMs += layer.floatMs;
            integerLayers.quantizedMs += layer.quantizedMs;
        } else if (isAmong(wanted)) {
            ownMs += layer.quantizedMs;
        }
    }
    if (integerLayers.floatMs <= 0)
        return {};
    return timeGainText(ownMs * (1 - integerLayers.quantizedMs / integerLayers.floatMs), analysis.layerTimes);
}

} // namespace ql
