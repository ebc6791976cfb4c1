#include "core/model/name_hints.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

using Leaf = NameHint::Leaf;

/// These bound the work for one node, whatever a file holds.
constexpr size_t mostNameBytesRead = 2000;
constexpr size_t longestWeightName = 300;
constexpr qsizetype mostModuleWords = 24;
constexpr int mostStepsToWeight = 3;

QString startOfName(std::string_view name)
{
    return toQString(name.substr(0, mostNameBytesRead));
}

bool isIndexWord(const QString& word)
{
    return !word.isEmpty() && word.front().isDigit();
}

/// "/layer1/layer1.0/conv1" gives "layer1", "0", "conv1". What only wraps a model is left out.
QStringList moduleWords(const QString& path)
{
    static const QRegularExpression wrapper(
        uR"(^(model|module|import|(Stateful)?PartitionedCall|(model|functional|sequential)(_\d+)?|(jax2tf|pjit)_.*)$)"_s);
    static const QRegularExpression inlinedBranch(uR"(^.*(then|else)_branch.*$)"_s);
    const QStringList levels = path.split(u'/', Qt::SkipEmptyParts);
    QStringList words;
    for (qsizetype at = 0; at < levels.size(); ++at) {
        if (!levels.value(at + 1).startsWith(levels[at] + u'.'))
            words += levels[at].split(u'.', Qt::SkipEmptyParts);
    }
    QStringList kept;
    for (qsizetype at = 0; at < words.size() && kept.size() < mostModuleWords; ++at) {
        if (isIndexWord(words.value(at + 1)) || !wrapper.match(words[at]).hasMatch())
            kept.append(words[at].contains("_branch"_L1) ? words[at].replace(inlinedBranch, uR"(\1)"_s) : words[at]);
    }
    return kept;
}

/// Without what converters and quantizers put around a name.
QString undecorated(QString name)
{
    static const QRegularExpression decoration(
        uR"(^(TFLITE2ONNX_[A-Za-z]+_|fused |p2o\.|onnx::)|(:\d+|_(pre)?quant(ized)?|(_matmul)?_Q[248]|\.tmp_\d+|_output_\d+.*)$)"_s);
    return name.remove(decoration);
}

/// Absent where the name tells more than an operator and a number, unlike "Conv_12", "Add__165" or "1177".
std::optional<NameHint> asNumberedName(const QString& name, const QString& op)
{
    static const QRegularExpression numbered(uR"(^(node_.*?|[A-Za-z]*)[._]*+(\d*+)$)"_s);
    static const QRegularExpression otherWord(
        uR"(^(|node_.*|[Nn]ode|Identity|(Stateful)?PartitionedCall|Convolution|Pooling|ReLU|Plus|Minus|(Element)?Times)$)"_s);
    const QRegularExpressionMatch match = numbered.match(name);
    const QString word = match.captured(1);
    // A quantizer leaves a QLinearConv the name of its Conv.
    const bool isOperator = word.size() > 1 && word.front().isUpper() && op.endsWith(word);
    const bool isCounted = name.contains("__"_L1) && match.capturedLength(2) > 0;
    if (!match.hasMatch() || (!isOperator && !isCounted && !otherWord.match(word).hasMatch()))
        return std::nullopt;
    if (match.capturedLength(2) == 0)
        return NameHint{.leaf = op, .kind = Leaf::Unnumbered};
    return NameHint{.leaf = (isOperator ? word : op) + u'_' + match.captured(2)};
}

/// TensorFlow Lite joins with semicolons the names of all that it fused, and of other layers that share a constant.
/// A convolution's own name comes last among its kind, and a depthwise one's first.
NameHint hintOfFusedName(const QStringList& parts, const Node& node, const QString& op)
{
    const auto ofKind = [&](const QString& kind) {
        QStringList found = parts;
        found.removeIf(
            [&](const QString& part) { return !part.section(u'/', -1).startsWith(kind, Qt::CaseInsensitive); });
        return found;
    };
    QStringList own = node.integer("group", 1) > 1 ? ofKind(u"depthwise"_s) : QStringList();
    if (own.isEmpty()) {
        own = ofKind(node.is("Gemm") ? u"MatMul"_s : node.is("Clip") ? u"Relu"_s : op);
        if (node.isAnyOf({"Conv", "Gemm", "MatMul"}))
            std::ranges::reverse(own);
    }
    const QString& part = own.isEmpty() ? parts.front() : own.front();
    return {moduleWords(part.section(u'/', 0, -2)), op, own.isEmpty() ? Leaf::Glue : Leaf::Operator};
}

NameHint hintOfName(const QString& given, const Node& node, const QString& op)
{
    static const QRegularExpression inserted(uR"(^TFLITE2ONNX_Transposed_|__\d+(:\d+)?$)"_s);
    const QString name = undecorated(given);
    if (name.contains(u';') && name.contains(u'/'))
        return hintOfFusedName(name.split(u';'), node, op);
    const QStringList module = moduleWords(name.section(u'/', 0, -2));
    const QString leaf = name.section(u'/', -1);
    if (module.isEmpty())
        return asNumberedName(leaf, op).value_or(NameHint{.leaf = leaf, .kind = Leaf::Meaningful});
    if (inserted.match(given).hasMatch())
        return {module, op, Leaf::Glue};
    if (leaf.isEmpty())
        return {module, op};
    const bool isOperator =
        leaf.front().isUpper() || leaf.startsWith(op, Qt::CaseInsensitive) || leaf.startsWith("depthwise"_L1);
    return {module, leaf, isOperator ? Leaf::Operator : Leaf::Meaningful};
}

bool tellsOfLayer(const NameHint& hint)
{
    return !hint.module.isEmpty() || hint.kind == Leaf::Meaningful;
}

/// "layer1.0.conv1.weight", "fire2/expand1x1_w_0", "conv2d_3.b_0" and "dense/MatMul" each name a module.
QStringList moduleOfParameter(const std::string& name)
{
    static const QRegularExpression parameter(
        uR"(^(.+?)[._/]((weights?|bias|kernel|gamma|beta)(_[^./]*|:\d+)?|[wWbB](_\d+)?(_q|_quantized)?)$)"_s);
    static const QRegularExpression ofTensorFlow(
        uR"(^([^;]+?)/(Conv2D|MatMul|BiasAdd)(/ReadVariableOp[^;]*|_dequant)?$)"_s);
    static const QRegularExpression fusedByRuntime(uR"(^(Conv[A-Za-z]+Fusion_([A-Za-z]+_)??[WB]_)+)"_s);
    if (name.size() > longestWeightName)
        return {};
    const QString text = toQString(name).remove(fusedByRuntime);
    const QRegularExpressionMatch match = parameter.match(text);
    const QString stem = (match.hasMatch() ? match : ofTensorFlow.match(text)).captured(1);
    return isIndexWord(stem) && !stem.contains(u'.') ? QStringList() : moduleWords(stem);
}

/// An exporter keeps one of several equal constants, so a shared one may bear another layer's name.
QStringList moduleOfOwnWeights(const Node& node, const GraphIndex& index)
{
    for (const std::string& input : node.inputs) {
        const std::string* value = &input;
        for (int step = 0; step <= mostStepsToWeight && index.isConstant(*value); ++step) {
            if (index.readers(*value).size() > 1)
                break;
            if (QStringList module = moduleOfParameter(*value); !module.isEmpty())
                return module;
            const Node* producer = index.producer(*value);
            if (!producer || !producer->isAnyOf({"DequantizeLinear", "Cast", "Transpose", "Reshape", "Mul"}))
                break;
            value = &producer->input(0);
        }
    }
    return {};
}

/// A linear layer's matrix loses its name when the exporter transposes it, but its bias does not.
QStringList moduleOfWeights(const Node& node, const GraphIndex& index)
{
    if (index.isConstant(node.output(0)))
        return {};
    const QStringList own = moduleOfOwnWeights(node, index);
    const Node* next = own.isEmpty() && appliesWeights(node, index) ? index.soleReader(node.output(0)) : nullptr;
    return next && next->is("Add") ? moduleOfOwnWeights(*next, index) : own;
}

/// Our own files keep only the end of a weight's long name. The recorded module, or a neighbour of it, has the rest.
QStringList completedModule(const QStringList& ending, const QStringList& recorded)
{
    QStringList neighbour = recorded;
    neighbour.back() = ending.back();
    for (const QStringList& whole : {recorded, neighbour}) {
        if (whole.join(u'.').endsWith(ending.join(u'.')))
            return whole;
    }
    return ending;
}

/// Tracers call a value after a variable or after its reader: "input.216", "onnx::Conv_536".
bool outputMayTellOfLayer(const Node& node, const GraphIndex& index)
{
    static const QRegularExpression traced(
        uR"(^(\d[^/]*|onnx::.*|p2o\..*|[^./]*\.\d+|(tmp|val|getitem|input)_?\d*)$)"_s);
    static const QRegularExpression vague(uR"(^(.{0,2}|out(put)?s?_?\d*)$)"_s);
    const std::string& output = node.mainOutput();
    const QString name = startOfName(output);
    if (node.name.empty())
        return !traced.match(name).hasMatch();
    if (output.starts_with(node.name) || (node.name.starts_with("node_") && !index.isOutput(output)))
        return false;
    return !traced.match(name).hasMatch() && !vague.match(name).hasMatch();
}

} // namespace

QString innermostModuleOf(const Node& node)
{
    // As "layer1: Sequential/layer1.0: Block/…", with the node itself last.
    const auto modules = std::ranges::find(node.metadata, "namespace", &std::pair<std::string, std::string>::first);
    return modules == node.metadata.end() ? QString()
                                          : toQString(modules->second).section(u'/', -2, -2).section(u':', 0, 0);
}

bool appliesWeights(const Node& node, const GraphIndex& index)
{
    const auto isKind = [&](std::string_view kind) { return node.op.find(kind) != std::string::npos; };
    return std::ranges::any_of(std::array{"Conv", "MatMul", "Gemm", "LSTM", "GRU", "RNN"}, isKind)
        && (index.isConstant(node.input(0)) || index.isConstant(node.input(1)));
}

NameHint nameHintOf(const Node& node, const GraphIndex& index)
{
    const QString op = startOfName(node.op);
    if (const QStringList recorded = moduleWords(innermostModuleOf(node)); !recorded.isEmpty()) {
        // A convolution into which a BatchNorm was folded is recorded as that BatchNorm.
        const QStringList own = appliesWeights(node, index) ? moduleOfOwnWeights(node, index) : QStringList();
        return {own.isEmpty() ? recorded : completedModule(own, recorded), op};
    }
    NameHint named = hintOfName(startOfName(node.name), node, op);
    if (tellsOfLayer(named))
        return named;
    if (const QStringList module = moduleOfWeights(node, index); !module.isEmpty())
        return {module, op};
    if (outputMayTellOfLayer(node, index)) {
        if (NameHint written = hintOfName(startOfName(node.mainOutput()), node, op); tellsOfLayer(written))
            return written;
    }
    return named;
}

} // namespace ql
