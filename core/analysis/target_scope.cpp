#include "core/analysis/target_scope.h"

#include "core/analysis/generation_meter.h"
#include "core/backend/backend.h"
#include "core/backend/backend_files.h"
#include "core/model/graph_index.h"
#include "core/ops/operator_table.h"
#include "core/parity/metric.h"

#include <algorithm>
#include <cmath>

namespace ql {
namespace {

bool describesTarget(const Backend& backend, const TargetFacts& facts)
{
    return facts.provider.empty() ? backend.runsOnOnnxRuntimeCpu : facts.provider == backend.provider;
}

Message howToCheckOnTarget(const Backend& backend)
{
    if (backend.provider.empty())
        return Message::tr("Run the file there to find out.");
    return Message::tr("To check there, name the library of %1 with --provider, or in the window's Quantize menu.")
        .arg(backend.provider);
}

void noteNotRunOnTarget(const Backend& backend, RunResult& result, Analysis& analysis)
{
    result.whyNoSpeed = result.whyNoKernels =
        Message::tr("The model was not run on its target, %1, so its speed and its integer kernels are unchecked. %2")
            .arg(Message::literal(backend.runtime))
            .arg(howToCheckOnTarget(backend));
    analysis.knowsKernels = false;
}

/// A Relu or Clip between a layer and its QuantizeLinear is part of that layer.
bool isRoundedNext(const std::string& value, const GraphIndex& index)
{
    return !index.isOutput(value) && std::ranges::all_of(index.readers(value), [&](const Node* reader) {
        return hasTrait(reader, op::Quantizes)
            || (hasTrait(reader, op::Clamps) && isRoundedNext(reader->output(0), index));
    });
}

bool computesInFloat(const Node& node, const GraphIndex& index)
{
    if (hasTrait(node, op::Converts | op::Casts | op::ReadsShape | op::HoldsConstant)
        || index.isConstant(node.output(0)))
        return false;
    const auto isFloat = [&](const std::string& value) { return isFloating(index.typeOf(value).element); };
    const auto comesInFloat = [&](const std::string& input) {
        return isFloat(input) && !index.isConstant(input) && !hasTrait(index.producer(input), op::Dequantizes);
    };
    const auto leavesInFloat = [&](const std::string& output) {
        return isFloat(output) && !isRoundedNext(output, index);
    };
    return std::ranges::any_of(node.outputs, leavesInFloat)
        || (!hasTrait(node, op::Clamps) && std::ranges::any_of(node.inputs, comesInFloat));
}

} // namespace

TargetChoice withEmulatedChip(TargetChoice target, const Backend& backend)
{
    const TargetFacts facts = describeTarget(target);
    if (!facts.isEmulator)
        return target;
    if (facts.provider == backend.provider)
        target.emulatedChip = backend.emulatedChip;
    for (const QString& name : shippedBackendNames()) {
        if (const auto shipped = loadBackend(name); target.emulatedChip.empty() && shipped->provider == facts.provider)
            target.emulatedChip = shipped->emulatedChip;
    }
    return target;
}

void noteTarget(const Backend* backend, const TargetChoice& target, Verification& verification)
{
    auto& [result, analysis] = verification;
    if (target.isNamed()) {
        TargetRecord& record = result.target.emplace(TargetRecord{describeTarget(target)});
        if (backend)
            record.matchesBackend = describesTarget(*backend, record.facts);
    }
    // A file for the CPU may be tried on any provider, whose own figures are then what was asked for.
    if (backend && !backend->runsOnOnnxRuntimeCpu && !(result.target && result.target->matchesBackend == true)) {
        noteNotRunOnTarget(*backend, result, analysis);
    } else if (result.target && result.target->facts.isEmulator) {
        result.whyNoSpeed = Message::tr("An emulator's time says nothing about the device's, so speed is unchecked. "
                                        "Time the file on the device.");
    }
}

void forgetTimings(RunResult& result, Analysis& analysis)
{
    result.latency.reset();
    result.threadedLatency.reset();
    result.generation.reset();
    analysis.operatorTimes.clear();
    analysis.layerTimes.clear();
    const auto isOfSpeed = [](const Notice& notice) {
        return notice.kind == kinds::slower || notice.kind == slowerPrefillKind || notice.kind == "slow_layer";
    };
    std::erase_if(result.notices, isOfSpeed);
    std::erase_if(analysis.findings, [&](const Finding& finding) { return isOfSpeed(finding.notice); });
}

void uncheckFiguresOfOtherDevice(const QString& backend, RunResult& result, Analysis& analysis)
{
    if (result.target || !result.whyNoSpeed.isEmpty() || result.backend.isEmpty() || backend == Settings().backend)
        return;
    Backend meant;
    meant.runtime = result.backend;
    meant.runsOnOnnxRuntimeCpu = !result.notice(kinds::otherRuntime);
    if (shippedBackendNames().contains(backend))
        meant = *loadBackend(backend);
    if (meant.runsOnOnnxRuntimeCpu)
        return;
    noteNotRunOnTarget(meant, result, analysis);
    forgetTimings(result, analysis);
    dropGroundlessEstimates(result.search, meant);
    result.integerMacShare.reset();
    for (NodeOutcome& node : analysis.nodes)
        node.integerKernel = false;
    for (LayerFigures& layer : analysis.layers)
        layer.integerKernel = false;
}

Notices warningsAboutStandIn(const Backend& backend, const RunResult& result)
{
    const Message meantFor = Message::literal(backend.runtime);
    if (result.ranOnProvider() && result.target->matchesBackend == false) {
        return {{kinds::otherRuntime, Message::tr("The model was made for the backend %1, but was checked on %2. "
                                                  "Choose the backend that describes that provider.")
                                          .arg(backend.name)
                                          .arg(result.target->facts.provider)}};
    }
    if (backend.runsOnOnnxRuntimeCpu || (result.target && result.target->matchesBackend == true))
        return {};
    return {{kinds::otherRuntime,
             Message::tr("The model is meant for %1, but was checked in ONNX Runtime on this CPU, with exact integer "
                         "arithmetic. It may not load there, its outputs may differ, and its speed and its integer "
                         "kernels are unchecked. %2")
                 .arg(meantFor)
                 .arg(howToCheckOnTarget(backend))}};
}

Notices warningsAboutFloatNodes(const Backend& backend, const Model& written)
{
    if (backend.floatLayers != FloatLayers::None)
        return {};
    std::vector<std::string> operators;
    std::vector<NodeId> nodes;
    forEachGraph(GraphIndex(written.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (!computesInFloat(node, index))
                continue;
            operators.push_back(node.op);
            nodes.insert(nodes.end(), node.origins.begin(), node.origins.end());
        }
    });
    if (operators.empty())
        return {};
    return {{"float_nodes",
             Message::tr(
                 "The backend %1 allows no float layers, but %n node(s) of the file compute in float: %2. The target "
                 "will leave them to the CPU, or refuse the file. Cut them off, or choose a backend with float layers, "
                 "such as qnn-fp16 for newer chips.",
                 nullptr, static_cast<int>(operators.size()))
                 .arg(backend.name)
                 .arg(Message::literal(operatorCountsText(operators))),
             Severity::Warning, nodes}};
}

bool hasSpeedEstimates(const Backend& backend)
{
    return backend.runsOnOnnxRuntimeCpu || backend.rates;
}

void dropGroundlessEstimates(std::vector<SearchPoint>& points, const Backend& backend)
{
    for (SearchPoint& point : points)
        point.estimatedSpeedup = hasSpeedEstimates(backend) ? point.estimatedSpeedup : std::nan("");
}

Message decisiveExplanation(const Judgement& judgement)
{
    const auto decisive = std::ranges::find(judgement.checks, judgement.verdict, &ParityCheck::verdict);
    return decisive == judgement.checks.end() || decisive->explanation.isEmpty() ? judgement.summary
                                                                                 : decisive->explanation;
}

void addTargetToVerdict(RunResult& result)
{
    Judgement& judgement = result.judgement;
    const std::optional<TargetRecord>& target = result.target;
    if (target && !target->runs()) {
        judgement.checks.insert(judgement.checks.begin(),
                                {targetRefusesKind, Verdict::Failed, Message::tr("On the target"),
                                 Message::tr("loads and runs"), Message::tr("refused"), target->refusal});
        judgement.verdict = Verdict::Failed;
        judgement.summary = target->refusal;
        judgement.samplesToSettle.reset();
        return;
    }
    if (!result.parity)
        return;
    Message place;
    if (result.notice(kinds::otherRuntime) && !result.ranOnProvider())
        place = Message::tr("It was judged on this CPU, and not on the target.");
    else if (target && !target->cpuNodes.empty())
        place = Message::tr("It was judged on %1, where %n node(s) fell back to the CPU.", nullptr,
                            static_cast<int>(target->cpuNodes.size()))
                    .arg(target->facts.title());
    else if (target)
        place = Message::tr("It was judged on %1.").arg(target->facts.title());
    if (!place.isEmpty())
        judgement.summary = Message::tr("%1 %2").arg(judgement.summary).arg(place);
}

QString targetFigureText(const TargetFigure& figure)
{
    const auto metric = std::ranges::find(allMetrics(), figure.metric, &Metric::key);
    if (metric == allMetrics().end() || !figure.onTarget || !figure.onReference)
        return {};
    return Message::tr("%1: %2 on the target, %3 on the reference CPU")
        .arg(metric->title)
        .arg(metric->text(*figure.onTarget))
        .arg(metric->text(*figure.onReference))
        .text();
}

QString operatorCountsText(const std::vector<std::string>& operators)
{
    std::map<std::string, int> counts;
    for (const std::string& op : operators)
        ++counts[op];
    QStringList parts;
    for (const auto& [op, count] : counts)
        parts << (count > 1 ? u"%1 ×%2"_s.arg(toQString(op), QString::number(count)) : toQString(op));
    return parts.join(", "_L1);
}

} // namespace ql
