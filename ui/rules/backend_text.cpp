#include "ui/rules/backend_text.h"

#include "core/backend/backend.h"
#include "core/backend/match_faults.h"
#include "core/base/format.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace ql {
namespace {

QString operatorsText(const PatternNode& node)
{
    QStringList ops;
    for (const std::string& op : node.ops)
        ops.append((node.domain.empty() ? QString() : toQString(node.domain) + u'.') + shortOperatorName(op));
    return ops.isEmpty() ? u"*"_s : ops.join(ops.size() > 2 ? u" / " : u"\u00A0/\u00A0");
}

QString integersText(const std::vector<int>& integers)
{
    QStringList texts;
    for (const int each : integers)
        texts.append(QString::number(each));
    return texts.join(u", ");
}

bool rootHasWeights(const Pattern& pattern)
{
    const PatternNode& root = pattern.nodes[pattern.root];
    return !root.domain.empty()
        || std::ranges::any_of(root.ops, [](const std::string& op) { return hasTrait({.op = op}, op::Weighted); });
}

} // namespace

QString BackendText::facts(const Backend& backend)
{
    QStringList sentences{backend.description};
    if (backend.untested)
        sentences << tr(
            "It is untested: its rules follow the target’s sources and manuals, and were never tried on it.");
    if (!backend.provider.empty())
        sentences << tr("To judge on the target, choose the library of %1 in Quantize › Runtime and Provider. "
                        "Otherwise parity is measured on this CPU.")
                         .arg(toQString(backend.provider));
    else if (!backend.runsOnOnnxRuntimeCpu)
        sentences << tr("Parity is measured on this computer with ONNX Runtime, not on the target.");
    if (backend.saturates)
        sentences << tr("Weights are kept small enough for CPUs without VNNI, whose 16-bit sums can overflow.");
    if (backend.takes16BitActivations())
        sentences << tr("Activations may have 16 bits.");
    if (!backend.gainsFrom8BitWeights)
        sentences << tr("It gains nothing from int8 weights alone.");
    if (backend.floatLayers == FloatLayers::AsInModel)
        sentences << tr("The float layers of a float16 model stay in float16.");
    if (backend.needsStaticShapes)
        sentences << tr("Every shape must be fixed.");
    if (!backend.runsControlFlow)
        sentences << tr("It does not run If, Loop or Scan.");
    if (!backend.files.isEmpty())
        sentences << tr("It is read again whenever its file is saved.");
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

QString BackendText::kind(const Pattern& pattern)
{
    if (pattern.fusion != Fusion::Integer)
        return pattern.fusion == Fusion::Float ? tr("Float fusion") : tr("Only recognised");
    const auto storesOnly = [](const KernelFormat& each) { return each.mode == Mode::Weights; };
    return std::ranges::all_of(pattern.formats, storesOnly) ? tr("Weights only") : tr("Integer kernel");
}

QString BackendText::shape(const Pattern& pattern)
{
    QStringList steps;
    for (const PatternNode& node : pattern.nodes) {
        const QString step = operatorsText(node) + (node.repeat > 1 ? u"\u00A0×1–%1"_s.arg(node.repeat) : QString());
        steps.append(node.optional ? u'(' + step + u')' : step);
    }
    return steps.join(u" → ");
}

QString BackendText::tensor(const TensorConstraint& constraint)
{
    QStringList parts{toQString(typeName(constraint.type)) + u' ' + integerRangeText(constraint.range)};
    if (constraint.symmetric)
        parts << tr("symmetric");
    if (constraint.perChannel)
        parts << tr("per channel");
    if (constraint.smallestScale)
        parts << tr("scale ≥ %1").arg(formatNumber(*constraint.smallestScale, 4));
    if (constraint.largestScale)
        parts << tr("scale ≤ %1").arg(formatNumber(*constraint.largestScale, 4));
    if (constraint.exactScale)
        parts << tr("scale %1, zero point %2")
                     .arg(formatNumber(*constraint.exactScale, 4))
                     .arg(constraint.exactZeroPoint.value_or(0));
    return parts.join(u", ");
}

QString BackendText::format(const KernelFormat& format, const Pattern& pattern)
{
    if (format.mode == Mode::Weights)
        return tr("Weights only: %1").arg(tensor(format.weight));
    if (format.mode == Mode::Dynamic)
        return tr("Dynamic, with weights %1").arg(tensor(format.weight));

    QStringList lines{tr("Static, with input %1").arg(tensor(format.input))};
    if (pattern.output != OutputObserver::None && tensor(format.output) != tensor(format.input))
        lines << tr("Output %1").arg(tensor(format.output));
    if (rootHasWeights(pattern)) {
        lines << tr("Weights %1").arg(tensor(format.weight));
        lines << (format.bias == BiasForm::Int32 ? tr("Bias in int32") : tr("Bias in float"));
    }
    return lines.join(u"\n    ");
}

QString BackendText::output(const Pattern& pattern)
{
    switch (pattern.output) {
    case OutputObserver::Own:
        return tr("The output has its own range.");
    case OutputObserver::Shared:
        return tr("The output shares the range of the inputs.");
    case OutputObserver::Merged:
        return tr("The output has its own range, which an input takes too where nothing else reads it.");
    case OutputObserver::Optional:
        return tr("The output has its own range where an integer kernel reads it, and is float otherwise.");
    case OutputObserver::None:
        break;
    }
    return tr("The output is not quantized.");
}

QStringList BackendText::roles(const Pattern& pattern)
{
    QStringList sentences;
    QStringList folded;
    for (const PatternNode& node : pattern.nodes) {
        if (node.role == PatternRole::Fold)
            folded << operatorsText(node);
        for (const AttributeCondition& condition : node.conditions)
            sentences << tr("%1 must have “%2”.").arg(operatorsText(node), conditionText(condition));
    }
    folded.removeDuplicates();
    if (!folded.isEmpty())
        sentences << tr("Folded into the weights of %1: %2.")
                         .arg(operatorsText(pattern.nodes[pattern.root]), folded.join(u", "));
    if (std::ranges::any_of(pattern.nodes, &PatternNode::optional))
        sentences.prepend(tr("Nodes in brackets may be absent."));
    return sentences;
}

QString BackendText::details(const Pattern& pattern)
{
    QStringList sentences = roles(pattern);
    if (!pattern.becomes.empty() && pattern.fusion != Fusion::Recognised)
        sentences << tr("It becomes one %1.").arg(toQString(pattern.becomes));
    if (std::ranges::count(pattern.formats, Mode::Static, &KernelFormat::mode) > 0)
        sentences << output(pattern);
    if (pattern.onlyBetweenKernels)
        sentences << tr("It is quantized only between other integer kernels.");
    if (!pattern.ranks.empty())
        sentences << tr("Its integer kernel takes values of these ranks: %1.").arg(integersText(pattern.ranks));
    if (!pattern.fixedAxes.empty())
        sentences << tr("Its integer kernel needs fixed sizes on these axes: %1.").arg(integersText(pattern.fixedAxes));
    if (pattern.fusion != Fusion::Integer)
        sentences << (pattern.keepsFloat ? tr("Its nodes stay in float.") : tr("Its nodes are decided one by one."));

    QStringList formats;
    for (const KernelFormat& each : pattern.formats)
        formats << u"• "_s + format(each, pattern);
    QStringList paragraphs{formats.join(u'\n'), sentences.join(u' ')};
    paragraphs.removeAll(QString());
    return paragraphs.join(u"\n\n");
}

} // namespace ql
