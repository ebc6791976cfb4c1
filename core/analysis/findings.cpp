#include "core/analysis/findings.h"

#include "core/analysis/block_outcomes.h"
#include "core/analysis/integer_share.h"
#include "core/analysis/remedies.h"
#include "core/analysis/target_scope.h"
#include "core/backend/backend.h"
#include "core/base/quoted_name.h"
#include "core/parity/figure_arguments.h"
#include "core/parity/metric.h"
#include "core/parity/task/generation_task.h"
#include "core/scheme/techniques.h"

#include <algorithm>
#include <unordered_set>

namespace ql {
namespace {

constexpr size_t mostFindingsOfAKind = 3;

/// The next step after a missed limit on the outputs, which is never one that the run has taken already.
Message stepTowardsLimits(const RunResult& result, const Backend* backend)
{
    if (result.otherFormat == NumberFormat::Int4 && !gainsByWeightsOnly(backend))
        return Message::tr(
            "This model loses too much at 4 bits. Use --mode static with calibration data, or ease the limit.");
    if (result.otherFormat == NumberFormat::Int4) {
        return result.calibration.samples == 0
                 ? Message::tr("Give calibration data, so that the 4-bit weights can be fitted to it, or use "
                               "--weight-bits 8.")
                 : Message::tr("This model loses too much at 4 bits. Use --weight-bits 8, or ease the limit if the "
                               "outputs will do.");
    }
    if (result.parity && isOfGeneration(*result.parity) && result.mode != Mode::Weights && gainsByWeightsOnly(backend))
        return Message::tr("Weights in blocks usually stay closer to fp32: use --mode weights with --weight-bits 8.");
    if (result.calibration.samples == 0)
        return Message::tr("Give calibration data, so that a search can find the layers that need more precision.");
    if (result.searchAim == SearchAim::EarlierLimits)
        return Message::tr("The model was made for other limits. Quantize again, so that the search aims at these.");
    if (result.searchAim == SearchAim::Nothing && result.search.empty()) {
        return result.preset == Preset::Fast
                 ? Message::tr("A search gives the most harmful layers more precision: use --preset balanced on the "
                               "command line, or “Meet my target” in the window.")
                 : Message::tr("A search gives the most harmful layers more precision, but it was off: remove “search” "
                               "from the recipe's techniques, or use “Meet my target” in the window.");
    }
    if (result.notice(kinds::targetNotMet)) {
        return result.integerShareLimit
                 ? Message::tr("Ask for a smaller integer share, so that more layers can have more precision.")
                 : Message::tr(
                       "Calibrate on more samples or ease the limit. If the search was stopped, give it more time.");
    }
    Message moreData =
        Message::tr("The calibration data did not show this miss. Calibrate on more samples, like the real inputs.");
    if (result.preset == Preset::Best)
        return moreData;
    return Message::tr("%1 %2").arg(moreData).arg(
        Message::tr("The preset “best” also uses more of those that it has."));
}

/// An inconclusive check says in its explanation what would settle it.
Message remedyOfCheck(const ParityCheck& check, const RunResult& result, const Backend* backend)
{
    if (check.verdict == Verdict::Inconclusive && check.kind == metric_keys::klDivergence
        && result.judgement.samplesToSettle)
        return Message::tr("Only a few dozen prompts are ever judged, so beyond that raise --new-tokens.");
    if (check.verdict != Verdict::Failed || !result.preset)
        return {};
    if (check.kind == targetRefusesKind)
        return Message::tr(
            "Check that the backend describes this target. All figures here are from the reference CPU.");
    if (check.kind == "speedup")
        return result.ranOnProvider() ? Message() : Message::tr("Time it on the CPU that it will run on.");
    if (check.kind == integerShareCheckKind && result.mode == Mode::Dynamic
        && (!backend || backend->supports(Mode::Static)))
        return Message::tr("The static mode, which needs calibration data, has integer kernels for more operators.");
    if (check.kind == integerShareCheckKind)
        return Message::tr("Remove what holds these layers back, or ask for a smaller share.");
    if (check.kind == "collapsed_channels" || check.kind == "finite" || check.kind == "shapes") {
        if (takesFloatLayers(backend))
            return Message::tr("Keep the last layers before that output in float.");
        return backend->takes16BitActivations()
                 ? Message::tr("Give the last layers before that output 16-bit activations, or choose a backend with "
                               "float layers, such as qnn-fp16 for newer chips.")
                 : Message::tr("Cut the model before that output, and compute the rest outside it.");
    }
    return stepTowardsLimits(result, backend);
}

/// What a layer gives where nothing is amiss: about 35 dB with well-spread values of eight bits.
int usualSqnrDb(int bits)
{
    return bits > 4 ? 35 : bits == 4 ? 20 : 6;
}

Finding diagnosisOf(const LayerFigures& layer, int bits)
{
    // A cause within this of the layer's own figure makes up about half of its error.
    const double explainsBelowDb = layer.own->sqnrDb + 3;
    const EncodingLoss loss = encodingLossOf(layer);
    const auto about = [&](const Message& sentence) {
        return sentence.arg(quotedName(layer.name)).arg(decibelPhrase(layer.own->sqnrDb));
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
    if (bits < 8) {
        return {
            {"noisy_layer",
             about(Message::tr("%1 adds much error by itself (%2); most layers with %3-bit weights reach about %4 dB."))
                 .arg(bits)
                 .arg(usualSqnrDb(bits))}};
    }
    return {{"noisy_layer", about(Message::tr("%1 adds much error by itself (%2); most layers reach about 35 dB."))}};
}

class FindingWriter {
public:
    FindingWriter(const RunResult& result, const Analysis& analysis, const Backend* backend)
        : m_result(result)
        , m_analysis(analysis)
        , m_backend(backend)
        , m_remedies(result, analysis, backend)
        , m_blocks(analysis)
    {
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
    bool outputsFailed() const
    {
        return std::ranges::any_of(m_result.judgement.checks, [](const ParityCheck& check) {
            return check.verdict == Verdict::Failed && check.kind != "speedup" && check.kind != integerShareCheckKind
                && check.kind != targetRefusesKind;
        });
    }

    /// Where parity holds, a weak spot is only worth knowing of.
    Severity weakSpot() const { return outputsFailed() ? Severity::Warning : Severity::Information; }

    const NodeOutcome* firstOf(const std::vector<NodeId>& nodes) const { return m_remedies.firstOf(nodes); }

    /// Points at the layer that ends in the first output that has this fault.
    void traceFaultyOutput(Finding& finding) const
    {
        const bool collapsed = finding.notice.kind == "collapsed_channels";
        const auto faulty = std::ranges::find_if(m_result.parity->outputs, [&](const OutputParity& output) {
            return collapsed ? !output.collapsedChannels.empty() : output.nonFinite > 0;
        });
        if (faulty == m_result.parity->outputs.end())
            return;
        const auto layer = std::ranges::find(m_analysis.layers, faulty->name, &LayerFigures::tensor);
        if (layer == m_analysis.layers.end())
            return;
        finding.notice.nodes = layer->nodes;
        if (collapsed)
            m_remedies.offerUnroundedOutput(finding, *layer, faulty->collapsedChannels.size());
    }

    void addChecks()
    {
        for (const ParityCheck& check : m_result.judgement.checks) {
            if (check.verdict == Verdict::Passed)
                continue;
            const Severity severity = check.verdict == Verdict::Failed ? Severity::Failure : Severity::Warning;
            m_findings.push_back(
                {{check.kind, check.explanation, severity}, remedyOfCheck(check, m_result, m_backend)});
            if (check.kind == "collapsed_channels" || check.kind == "finite")
                traceFaultyOutput(m_findings.back());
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
        if (!outputsFailed())
            return;
        std::vector<const LayerSensitivity*> layers;
        for (const LayerSensitivity& layer : m_analysis.sensitivity) {
            const NodeOutcome* node = firstOf(layer.nodes);
            if (layer.remainingShare >= largeShare && node && node->precision != Precision::Float)
                layers.push_back(&layer);
        }
        std::ranges::stable_sort(layers, std::greater(), &LayerSensitivity::remainingShare);
        layers.resize(std::min(layers.size(), mostFindingsOfAKind));
        for (const LayerSensitivity* layer : layers) {
            m_findings.push_back({{"sensitive_layer",
                                   Message::tr("%1 causes %2 of the error in the outputs, on the calibration data.")
                                       .arg(quotedName(firstOf(layer->nodes)->name))
                                       .arg(percentPhrase(layer->remainingShare)),
                                   Severity::Warning, layer->nodes}});
            m_remedies.offerPrecision(m_findings.back());
            m_named.insert(layer->nodes.front());
        }
    }

    void addNoisyLayers()
    {
        const int toleratedDb = outputsFailed() ? 7 : 17;
        size_t count = 0;
        for (const size_t at : layersWorstFirst(m_analysis.layers)) {
            const LayerFigures& layer = m_analysis.layers[at];
            if (!layer.own || count == mostFindingsOfAKind)
                break;
            const NodeOutcome* node = firstOf(layer.nodes);
            const std::optional<BlockFormat> blocks = node ? m_blocks.narrowestAt(*node) : std::nullopt;
            const int bits = blocks ? blocks->bits() : 8;
            if (layer.own->sqnrDb >= usualSqnrDb(bits) - toleratedDb || (node && m_named.contains(node->id)))
                continue;
            ++count;
            Finding& finding = m_findings.emplace_back(diagnosisOf(layer, bits));
            finding.notice.severity = weakSpot();
            finding.notice.nodes = layer.nodes;
            if (finding.notice.kind != kinds::clipping || !narrowedRanges() || !m_remedies.offerFullRange(finding))
                m_remedies.offerPrecision(finding);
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
            const bool sharesAScale =
                !weight.axis && weight.blockSize == 0 && weight.channels.size() > 1 && !isFloating(weight.type);
            if (sharesAScale && weight.error.sqnrDb < (worst ? worst->error.sqnrDb : coarseBelowDb))
                worst = &weight;
        }
        if (!worst)
            return;
        m_findings.push_back({{"coarse_weights",
                               Message::tr("The weights of %1 share one scale, and keep an SQNR of only %2.")
                                   .arg(quotedName(worst->layerName))
                                   .arg(decibelPhrase(worst->error.sqnrDb)),
                               weakSpot(),
                               {worst->node}},
                              Message::tr("Give each channel its own scale, if the target allows it.")});
        m_remedies.offerChannelScales(m_findings.back(), *worst);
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
            const NodeOutcome* node = firstOf(layer.nodes);
            if (layer.floatMs > 0 && layer.quantizedMs > profilerNoise * layer.floatMs && node
                && multipliesIntegers(node->precision))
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
                                       .arg(quotedName(layer->name))
                                       .arg(durationPhrase(layer->quantizedMs))
                                       .arg(durationPhrase(layer->floatMs)),
                                   Severity::Information, layer->nodes}});
            m_remedies.offerFloatKernel(m_findings.back(), *layer);
        }
    }

    /// Only nodes with real work count: whether a Reshape moves bytes or floats matters little.
    void addKernelSurprises()
    {
        if (!m_result.integerMacShare || m_result.ranOnProvider() || m_result.notice(kinds::otherRuntime))
            return;
        std::vector<NodeId> stayedFloat;
        std::vector<NodeId> becameInteger;
        for (const NodeOutcome& node : m_analysis.nodes) {
            const bool meantInteger = node.precision == Precision::Int8 || node.precision == Precision::Dynamic;
            const bool meantFloat = node.precision == Precision::Float
                                 || (node.precision == Precision::WeightsOnly && m_result.mode == Mode::Static
                                     && !m_blocks.narrowestAt(node));
            if (node.macs > 0 && meantInteger && !node.integerKernel)
                stayedFloat.push_back(node.id);
            if (node.macs > 0 && meantFloat && node.integerKernel)
                becameInteger.push_back(node.id);
        }
        if (!stayedFloat.empty()) {
            m_findings.push_back(
                {{"not_integer_kernel",
                  Message::tr("ONNX Runtime has no integer kernel for %n quantized layer(s), beginning "
                              "with %1. There the model is smaller, but computes in float.",
                              nullptr, static_cast<int>(stayedFloat.size()))
                      .arg(quotedName(firstOf(stayedFloat)->name)),
                  Severity::Warning, stayedFloat}});
        }
        if (!becameInteger.empty()) {
            m_findings.push_back({{"quantized_by_runtime",
                                   Message::tr("On loading, ONNX Runtime quantized %n layer(s) that the file has in "
                                               "float, beginning with %1.",
                                               nullptr, static_cast<int>(becameInteger.size()))
                                       .arg(quotedName(firstOf(becameInteger)->name)),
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
                                       .arg(quotedName(unmatched.front())),
                                   Severity::Information}});
        }
    }

    const RunResult& m_result;
    const Analysis& m_analysis;
    const Backend* m_backend;
    Remedies m_remedies;
    BlocksInRun m_blocks;
    std::unordered_set<NodeId> m_named;
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> deriveFindings(const RunResult& result, const Analysis& analysis, const Backend* backend)
{
    return FindingWriter(result, analysis, backend).write();
}

} // namespace ql
