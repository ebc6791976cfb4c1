#include "core/analysis/target_check.h"

#include "core/analysis/node_outcomes.h"
#include "core/analysis/parity_check.h"
#include "core/analysis/target_scope.h"
#include "core/base/lookup.h"
#include "core/base/quoted_name.h"
#include "core/model/node_names.h"
#include "core/ops/operator_table.h"
#include "core/parity/metric.h"
#include "core/runtime/kernel_matching.h"

#include <QRegularExpression>

namespace ql {
namespace {

/// A load has seen no sample, so without the folders its complaint may go into a bundle. Nodes are named like paths
/// too, so a folder is one that exists, or that an option names.
Message loadComplaintWithoutFolders(QString complaint, const TargetChoice& target)
{
    const auto isFolder = [&](const QString& path) {
        const auto namesIt = [&](const auto& option) { return toQString(option.second).contains(path); };
        return QFileInfo(path).isDir()
            || (!path.endsWith(" /"_L1) && std::ranges::any_of(target.providerOptions, namesIt));
    };
    static const QRegularExpression root(uR"((?<![\w./])(?:[A-Za-z]:)?/)"_s);
    for (auto match = root.match(complaint); match.hasMatch();) {
        const qsizetype start = match.capturedStart();
        qsizetype end = match.capturedEnd();
        while (const qsizetype next = complaint.indexOf(u'/', end) + 1) {
            if (!isFolder(complaint.sliced(start, next - start)))
                break;
            end = next;
        }
        const bool isPath = end > match.capturedEnd();
        if (isPath)
            complaint.remove(start, end - start);
        match = root.match(complaint, isPath ? start : end);
    }
    return Message::literal(complaint);
}

FallbackNode usersNodeFor(const RuntimeNode& made, const Node* inFile,
                          const std::unordered_map<NodeId, const Node*>& originals)
{
    const bool isUsers = inFile && !inFile->origins.empty() && !hasTrait(inFile, op::AnyConversion);
    if (const Node* own = isUsers ? valueIn(originals, inFile->origins.front()) : nullptr)
        return {own->id, nameInFile(*own), own->label(), own->op};
    return {noNode, made.name, made.name, made.op};
}

Message refusalToLoad(const QString& complaint, const ModelPair& models)
{
    // A provider is asked twice about a node whose layout it has had changed, and a no at the second time is fatal.
    static const QRegularExpression declined(uR"(Node '(.*)' OpType:(\S+) .*but was not selected by that EP)"_s);
    const QRegularExpressionMatch match = declined.match(complaint);
    if (!match.hasMatch())
        return Message::tr("The target refuses the file: %1")
            .arg(loadComplaintWithoutFolders(complaint, models.runtime.target));
    const RuntimeNode made{match.captured(1).toStdString(), match.captured(2).toStdString()};
    const auto matched = matchFallbacks(models.quantized, {made});
    const FallbackNode node =
        usersNodeFor(made, matched.empty() ? nullptr : matched.front().second, nodesById(models.original));
    return Message::tr(
               "The target refuses the file: it cannot run the %1 node %2 with these types, sizes or attributes.")
        .arg(node.op)
        .arg(quotedName(node.shortName));
}

void noteRefusal(const Message& reason, Verification& into)
{
    auto& [result, analysis] = into;
    result.target->refusal = reason;
    result.whyNoSpeed = result.whyNoKernels =
        Message::tr("The target refused the file, so its speed and its integer kernels are unchecked.");
    analysis.knowsKernels = false;
    // An earlier check, on other samples, may have got as far as these.
    result.integerMacShare.reset();
    forgetTimings(result, analysis);
}

Notice fallbackNotice(const TargetRecord& target)
{
    std::vector<std::string> operators;
    std::vector<NodeId> nodes;
    for (const FallbackNode& node : target.cpuNodes) {
        operators.push_back(node.op);
        if (node.id != noNode)
            nodes.push_back(node.id);
    }
    return {cpuFallbackKind,
            Message::tr("%1 left %n node(s) to the CPU, beginning with %2: %3. Each move between the device and the "
                        "CPU takes time.",
                        nullptr, static_cast<int>(operators.size()))
                .arg(target.facts.provider)
                .arg(quotedName(target.cpuNodes.front().shortName))
                .arg(Message::literal(operatorCountsText(operators))),
            Severity::Warning, nodes};
}

std::set<NodeId> noteFallbacks(const ModelPair& models, const std::vector<RuntimeNode>& leftOnCpu, RunResult& result)
{
    const auto originals = nodesById(models.original);
    std::vector<FallbackNode>& listed = result.target->cpuNodes;
    std::set<NodeId> left;
    std::set<NodeId> named;
    for (const auto& [made, node] : matchFallbacks(models.quantized, leftOnCpu)) {
        if (node)
            left.insert(node->id);
        if (FallbackNode own = usersNodeFor(made, node, originals); own.id == noNode || named.insert(own.id).second)
            listed.push_back(std::move(own));
    }
    if (!listed.empty())
        result.notices.insert(result.notices.begin(), fallbackNotice(*result.target));
    return left;
}

/// Nodes are told by their names, and a model given from memory has its nodes named by id.
std::vector<RuntimeNode> tellingFallbacks(const ModelPair& models, const Session& session,
                                          const SessionOptions& options)
{
    if (KernelRecorder::suitsFileOf(models.quantized)
        || matchFallbacks(models.quantized, session.nodesLeftOnCpu()).empty())
        return session.nodesLeftOnCpu();
    return Session(models.quantized, models.runtime, options).nodesLeftOnCpu();
}

std::vector<TargetFigure> figuresOfBoth(const Parity& onTarget, const std::optional<Parity>& onReference)
{
    std::vector<TargetFigure> figures;
    for (const std::string_view metric : {mainMetricOf(onTarget).key, std::string_view(metric_keys::sqnr)}) {
        if (const std::optional<double> value = valueOf(onTarget.figures, metric);
            value && (figures.empty() || figures[0].metric != metric))
            figures.push_back(
                {std::string(metric), value, onReference ? valueOf(onReference->figures, metric) : std::nullopt});
    }
    return figures;
}

} // namespace

std::set<NodeId> checkOnTarget(const ModelPair& models, const Session* floatModel, const NamedTensors& example,
                               const VerifyRequest& request, Verification& into, const Progress& progress)
{
    TargetRecord& target = *into.result.target;
    target.isReference = runsOnlyOnNamedRuntime(models.original, models.runtime);
    if (target.isReference) {
        addNewNotices(
            into.result.notices,
            {{"reference_on_named_runtime",
              Message::tr(
                  "QuantLens's own ONNX Runtime cannot run this model's opset, so version %1 also ran the float "
                  "model, and all else. Another version may give other bytes.")
                  .arg(Message::literal(target.facts.runtimeVersion)),
              Severity::Information}});
    }
    const bool compares = floatModel && request.evaluation;
    const auto compare = [&](const Session& quantized, Verification& filled, const Progress& part) {
        checkParity(models, *floatModel, quantized, request, filled.result, filled.analysis, part);
    };
    SessionOptions options = models.session;
    options.onTarget = true;
    options.exactIntegerProducts = options.exactIntegerProducts && target.facts.provider.empty();

    std::set<NodeId> leftOnCpu;
    bool isLoaded = false;
    try {
        progress.stage(Message::tr("Loading the model on the target"), 0, 0.1).report(0);
        const Session session(models.quantizedPath, models.runtime, options);
        isLoaded = true;
        leftOnCpu = noteFallbacks(models, tellingFallbacks(models, session, options), into.result);
        if (compares)
            compare(session, into, progress.stage(Message::tr("Checking parity on the target"), 0.1, 0.8));
        else if (!example.empty())
            session.run(example);
        into.result.exactArithmetic = options.exactIntegerProducts;
    } catch (const SessionError& error) {
        if (error.file() != models.quantizedPath && error.file() != models.quantized.path)
            throw;
        noteRefusal(isLoaded ? Message::tr("The target loads the file, but cannot run it: %1").arg(error.complaint())
                             : refusalToLoad(error.complaint(), models),
                    into);
    }
    if (!compares)
        return leftOnCpu;

    Verification beside;
    try {
        const Progress comparing = progress.stage(Message::tr("Checking parity on the reference CPU"), 0.8, 1);
        if (!target.runs() || !target.isReference || !target.facts.provider.empty())
            compare(Session(models.quantizedPath, models.runtime, models.session), target.runs() ? beside : into,
                    comparing);
    } catch (const SessionError& error) {
        if (!target.runs())
            throw;
        qInfo("Only the target runs the file: %s", error.what());
    }
    Parity& parity = *into.result.parity;
    if (target.runs())
        target.figures = figuresOfBoth(parity, beside.result.parity);
    else if (!parity.sentence.isEmpty())
        parity.sentence = Message::tr("On the reference CPU: %1").arg(parity.sentence);
    return leftOnCpu;
}

KernelReport kernelsOfProvider(const Model& quantized, const std::set<NodeId>& leftOnCpu)
{
    KernelReport report;
    forEachGraph(GraphIndex(quantized.graph), [&](const GraphIndex& index) {
        for (const Node& node : index.graph().nodes) {
            if (!leftOnCpu.contains(node.id) && !hasTrait(node, op::AnyConversion)
                && multipliesIntegers(precisionInFile(node, index)))
                report.integerNodes.insert(node.id);
        }
    });
    return report;
}

} // namespace ql
