#include "core/analysis/findings.h"

#include "core/base/lookup.h"
#include "core/parity/figure_arguments.h"
#include "core/scheme/techniques.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

constexpr size_t mostFindingsOfAKind = 3;

/// An inconclusive check says in its explanation what would settle it.
Message remedyOfCheck(const ParityCheck& check, const RunResult& result)
{
    if (check.verdict != Verdict::Failed || !result.preset)
        return {};
    if (check.kind == "speedup")
        return Message::tr("Time it on the CPU that it will run on, or keep the layers that became slower in float.");
    if (check.kind == "collapsed_channels" || check.kind == "finite" || check.kind == "shapes")
        return Message::tr("Keep the last layers before that output in float.");
    if (result.preset == Preset::Best || !result.search.empty())
        return Message::tr("Give the search more time or more calibration data, or keep more layers in float.");
    return Message::tr("A search returns the most harmful layers to float: use --preset best on the command line, or "
                       "“Meet my target” in the window.");
}

/// What clipping alone, and rounding alone, would cost a layer, as estimated from its float histogram.
struct EncodingLoss {
    double clippingDb = exactSqnrDb;
    double roundingDb = exactSqnrDb;
};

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

Finding diagnosisOf(const LayerFigures& layer)
{
    // A cause within this of the layer's own figure makes up about half of its error.
    const double explainsBelowDb = layer.own->sqnrDb + 3;
    const EncodingLoss loss = encodingLossOf(layer);
    const auto about = [&](const Message& sentence) {
        return sentence.arg(layer.name).arg(decibelPhrase(layer.own->sqnrDb));
    };
    if (layer.clippedShare > 0 && loss.clippingDb < std::min(explainsBelowDb, loss.roundingDb)) {
        return {{kinds::clipping,
                 about(Message::tr("%1 adds much error by itself (%2), because %3 of its values lie outside "
                                   "its range and are clipped."))
                     .arg(percentPhrase(layer.clippedShare, 2))},
                Message::tr("Calibrate on more data, like the real inputs, or widen its range.")};
    }
    if (loss.roundingDb < explainsBelowDb) {
        return {{"wide_range", about(Message::tr("%1 adds much error by itself (%2), because its range is far wider "
                                                 "than most of its values, which share a few integers."))}};
    }
    return {{"noisy_layer", about(Message::tr("%1 adds much error by itself (%2); most layers reach about 35 dB."))}};
}

class FindingWriter {
public:
    FindingWriter(const RunResult& result, const Analysis& analysis)
        : m_result(result)
        , m_analysis(analysis)
    {
        for (const NodeOutcome& node : analysis.nodes)
            m_nodes[node.id] = &node;
    }

    std::vector<Finding> write() &&
    {
        addChecks();
        addNotices();
        addSensitiveLayers();
        addNoisyLayers();
        addCoarseWeights();
        addSlowLayers();
        addKernelSurprises();
        addSizeAndMatching();
        std::ranges::stable_sort(m_findings, std::greater(), [](const Finding& one) { return one.notice.severity; });
        return std::move(m_findings);
    }

private:
    bool isOurs() const { return m_result.mode.has_value(); }
    bool failed() const { return m_result.judgement.verdict == Verdict::Failed; }
    /// Where parity holds, a weak spot is only worth knowing of.
    Severity weakSpot() const { return failed() ? Severity::Warning : Severity::Information; }

    const NodeOutcome* firstOf(const std::vector<NodeId>& nodes) const
    {
        return nodes.empty() ? nullptr : valueIn(m_nodes, nodes.front());
    }

    static bool isQuantized(const NodeOutcome* node)
    {
        return node && node->precision != Precision::Float && node->precision != Precision::NotApplicable;
    }

    void offer(const NodeOutcome* node, const NodeSettings& settings, const Message& caption)
    {
        if (isOurs() && isQuantized(node)) {
            m_findings.back().fix = Rule{Rule::Selector::Node, toQString(node->output), settings};
            m_findings.back().fixCaption = caption;
        }
    }

    void offerFloat(const NodeOutcome* node) { offer(node, {.keepFloat = true}, Message::tr("Keep in float")); }

    /// The layer that ends in the first output that has a fault.
    const LayerFigures* layerBeforeFaultyOutput() const
    {
        const auto faulty = std::ranges::find_if(m_result.parity->outputs, [](const OutputParity& output) {
            return output.nonFinite > 0 || !output.collapsedChannels.empty();
        });
        if (faulty == m_result.parity->outputs.end())
            return nullptr;
        const auto layer = std::ranges::find(m_analysis.layers, faulty->name, &LayerFigures::tensor);
        return layer == m_analysis.layers.end() ? nullptr : &*layer;
    }

    void addChecks()
    {
        for (const ParityCheck& check : m_result.judgement.checks) {
            if (check.verdict == Verdict::Passed)
                continue;
            const Severity severity = check.verdict == Verdict::Failed ? Severity::Failure : Severity::Warning;
            m_findings.push_back({{check.kind, check.explanation, severity}, remedyOfCheck(check, m_result)});
            const bool ofOneOutput = check.kind == "collapsed_channels" || check.kind == "finite";
            if (const LayerFigures* layer = ofOneOutput ? layerBeforeFaultyOutput() : nullptr) {
                m_findings.back().notice.nodes = layer->nodes;
                offerFloat(firstOf(layer->nodes));
            }
        }
    }

    /// One that became a check has been listed as that.
    void addNotices()
    {
        for (const Notice& notice : m_result.notices) {
            const bool listed = std::ranges::any_of(m_result.judgement.checks, [&](const ParityCheck& check) {
                return check.kind == notice.kind && check.verdict != Verdict::Passed;
            });
            if (!listed)
                m_findings.push_back({notice});
        }
    }

    void addSensitiveLayers()
    {
        constexpr double largeShare = 0.15;
        size_t count = 0;
        for (const LayerSensitivity& layer : m_analysis.sensitivity) {
            const NodeOutcome* node = firstOf(layer.nodes);
            if (!failed() || layer.errorShare < largeShare || !isQuantized(node) || count++ == mostFindingsOfAKind)
                continue;
            m_findings.push_back({{"sensitive_layer",
                                   Message::tr("%1 causes %2 of the error in the outputs, on the calibration data.")
                                       .arg(node->name)
                                       .arg(percentPhrase(layer.errorShare)),
                                   Severity::Warning, layer.nodes}});
            offerFloat(node);
            m_named.insert(node->id);
        }
    }

    void addNoisyLayers()
    {
        // Rounding well-spread values to eight bits gives about 35 dB.
        const double noisyBelowDb = failed() ? 28 : 18;
        size_t count = 0;
        for (const size_t at : layersWorstFirst(m_analysis.layers)) {
            const LayerFigures& layer = m_analysis.layers[at];
            if (!layer.own || layer.own->sqnrDb >= noisyBelowDb || count == mostFindingsOfAKind)
                break;
            const NodeOutcome* node = firstOf(layer.nodes);
            if (node && m_named.contains(node->id))
                continue;
            ++count;
            m_findings.push_back(diagnosisOf(layer));
            m_findings.back().notice.severity = weakSpot();
            m_findings.back().notice.nodes = layer.nodes;
            // The range comes from the calibration data again, since nothing may be tuned on evaluation samples.
            if (m_findings.back().notice.kind == kinds::clipping && narrowedRanges())
                offer(node, {.method = CalibrationMethod::MinMax}, Message::tr("Use the full calibrated range"));
            else
                offerFloat(node);
        }
    }

    bool narrowedRanges() const
    {
        return std::ranges::any_of(m_result.techniques, [](const TechniqueOutcome& outcome) {
            return outcome.applied && outcome.technique == infoOf(Technique::RangeSearch).key;
        });
    }

    void addCoarseWeights()
    {
        constexpr double coarseBelowDb = 20;
        const WeightFigures* worst = nullptr;
        for (const WeightFigures& weight : m_analysis.weights) {
            const bool sharesAScale = !weight.axis && weight.channels.size() > 1 && !isFloating(weight.type);
            if (sharesAScale && weight.error.sqnrDb < (worst ? worst->error.sqnrDb : coarseBelowDb))
                worst = &weight;
        }
        if (!worst)
            return;
        m_findings.push_back({{"coarse_weights",
                               Message::tr("The weights of %1 share one scale, and keep an SQNR of only %2.")
                                   .arg(worst->layerName)
                                   .arg(decibelPhrase(worst->error.sqnrDb)),
                               weakSpot(),
                               {worst->node}},
                              Message::tr("Give each channel its own scale, if the target allows it.")});
        offer(firstOf({worst->node}), {.granularity = Granularity::PerChannel}, Message::tr("One scale a channel"));
    }

    void addSlowLayers()
    {
        if (!m_result.latency || m_result.latency->change() != SpeedChange::Slower)
            return;
        // The profiler's times of one kernel differ by about this much from run to run.
        constexpr double profilerNoise = 1.15;
        std::vector<const LayerTime*> slower;
        double totalMs = 0;
        for (const LayerTime& layer : m_analysis.layerTimes) {
            totalMs += layer.quantizedMs;
            if (layer.floatMs > 0 && layer.quantizedMs > profilerNoise * layer.floatMs
                && isQuantized(firstOf(layer.nodes)))
                slower.push_back(&layer);
        }
        const auto loss = [](const LayerTime* layer) { return layer->quantizedMs - layer->floatMs; };
        std::ranges::stable_sort(slower, std::greater(), loss);
        slower.resize(std::min(slower.size(), mostFindingsOfAKind));
        constexpr double noticeableShare = 0.02;
        for (const LayerTime* layer : slower) {
            if (loss(layer) < noticeableShare * totalMs)
                break;
            m_findings.push_back({{"slow_layer",
                                   Message::tr("%1 takes %2 with its conversions, against %3 in fp32.")
                                       .arg(layer->name)
                                       .arg(durationPhrase(layer->quantizedMs))
                                       .arg(durationPhrase(layer->floatMs)),
                                   Severity::Information, layer->nodes}});
            offerFloat(firstOf(layer->nodes));
        }
    }

    /// Only nodes with real work count: whether a Reshape moves bytes or floats matters little.
    void addKernelSurprises()
    {
        const bool otherRuntime = std::ranges::count(m_result.notices, kinds::otherRuntime, &Notice::kind) > 0;
        if (!m_result.integerMacShare || otherRuntime)
            return;
        std::vector<NodeId> stayedFloat;
        std::vector<NodeId> becameInteger;
        for (const NodeOutcome& node : m_analysis.nodes) {
            const bool meantInteger = node.precision == Precision::Int8 || node.precision == Precision::Dynamic;
            if (node.macs > 0 && meantInteger && !node.integerKernel)
                stayedFloat.push_back(node.id);
            if (node.macs > 0 && node.precision == Precision::Float && node.integerKernel)
                becameInteger.push_back(node.id);
        }
        if (!stayedFloat.empty()) {
            m_findings.push_back(
                {{"not_integer_kernel",
                  Message::tr("ONNX Runtime has no integer kernel for %n quantized layer(s), beginning "
                              "with %1. There the model is smaller, but computes in float.",
                              nullptr, static_cast<int>(stayedFloat.size()))
                      .arg(firstOf(stayedFloat)->name),
                  Severity::Warning, stayedFloat}});
        }
        if (!becameInteger.empty()) {
            m_findings.push_back({{"quantized_by_runtime",
                                   Message::tr("On loading, ONNX Runtime quantized %n layer(s) that the file has in "
                                               "float, beginning with %1.",
                                               nullptr, static_cast<int>(becameInteger.size()))
                                       .arg(firstOf(becameInteger)->name),
                                   Severity::Warning, becameInteger}});
        }
    }

    void addSizeAndMatching()
    {
        constexpr double littleSaved = 0.25;
        const auto largest = std::ranges::max_element(m_analysis.sizes, {}, &SizePart::quantizedBytes);
        if (m_result.otherIsQuantized() && m_result.sizeReduction() < littleSaved
            && largest != m_analysis.sizes.end()) {
            const auto bytes = static_cast<double>(m_result.quantizedModel.sizeBytes);
            m_findings.push_back({{"little_saved",
                                   Message::tr("The file is %1 of its original size. Its largest part, at %2, is “%3”.")
                                       .arg(percentPhrase(1 - m_result.sizeReduction(), 0))
                                       .arg(percentPhrase(static_cast<double>(largest->quantizedBytes) / bytes, 0))
                                       .arg(largest->title),
                                   Severity::Information}});
        }
        if (const std::vector<std::string>& unmatched = m_analysis.unmatchedTensors; !unmatched.empty()) {
            m_findings.push_back({{"unmatched_tensors",
                                   Message::tr("No counterpart in the float model was found for %n tensor(s), "
                                               "beginning with %1. They have no figures of their own.",
                                               nullptr, static_cast<int>(unmatched.size()))
                                       .arg(unmatched.front()),
                                   Severity::Information}});
        }
    }

    const RunResult& m_result;
    const Analysis& m_analysis;
    std::unordered_map<NodeId, const NodeOutcome*> m_nodes;
    std::unordered_set<NodeId> m_named;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> deriveFindings(const RunResult& result, const Analysis& analysis)
{
    return FindingWriter(result, analysis).write();
}

} // namespace ql
