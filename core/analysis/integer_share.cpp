#include "core/analysis/integer_share.h"

#include "core/analysis/sentence_pattern.h"
#include "core/base/quoted_name.h"
#include "core/parity/figure_arguments.h"
#include "core/parity/metrics/metrics.h"

#include <algorithm>
#include <ranges>

namespace ql {
namespace {

/// Nodes that are outside the integer kernels for one kind of reason.
struct FloatWork {
    double macs = 0;
    int layers = 0;
    const NodeOutcome* largest = nullptr;
};

Message floatWorkSentence(const FloatWork& work, double allMacs)
{
    const NodeOutcome& node = *work.largest;
    const Message why = multipliesIntegers(node.precision)
                          ? Message::tr("ONNX Runtime has no integer kernel for this %1.").arg(node.op)
                          : node.reason.message;
    const Message share = percentPhrase(work.macs / allMacs);
    if (work.layers == 1)
        return Message::tr("%1 are in %2: %3").arg(share).arg(quotedName(node.name)).arg(why);
    return Message::tr("%1 are in %2 layers such as %3: %4")
        .arg(share)
        .arg(work.layers)
        .arg(quotedName(node.name))
        .arg(why);
}

/// The largest cause, and the next where the first does not account for what is lacking.
Message obstacleAmong(std::vector<FloatWork> causes, double allMacs, double lackingShare)
{
    if (causes.empty())
        return {};
    std::ranges::stable_sort(causes, std::greater(), &FloatWork::macs);
    Message first = floatWorkSentence(causes[0], allMacs);
    if (causes.size() == 1 || causes[0].macs >= lackingShare * allMacs)
        return first;
    return Message::tr("%1 %2").arg(first).arg(floatWorkSentence(causes[1], allMacs));
}

} // namespace

IntegerShareLimit integerShareAgainst(double limit, std::optional<double> readBack,
                                      const std::vector<NodeOutcome>& nodes, const std::set<NodeId>& blockProducts)
{
    double allMacs = 0;
    double integerMacs = 0;
    std::map<QString, FloatWork> byCause;
    for (const NodeOutcome& node : nodes) {
        const auto macs = static_cast<double>(node.macs);
        allMacs += macs;
        if (readBack ? node.integerKernel : multipliesIntegers(node.precision) || blockProducts.contains(node.id)) {
            integerMacs += macs;
        } else if (node.macs > 0) {
            FloatWork& work =
                byCause[multipliesIntegers(node.precision) ? QString() : sentencePatternOf(node.reason.message)];
            work.macs += macs;
            ++work.layers;
            if (!work.largest || node.macs > work.largest->macs)
                work.largest = &node;
        }
    }
    IntegerShareLimit held{limit, readBack, readBack.has_value()};
    if (!readBack && allMacs > 0)
        held.share = integerMacs / allMacs;
    if (held.share && *held.share < limit) {
        const auto causes = std::views::values(byCause);
        held.obstacle = obstacleAmong({causes.begin(), causes.end()}, allMacs, limit - *held.share);
    }
    return held;
}

ParityCheck integerShareCheck(const IntegerShareLimit& held)
{
    const Message title = held.readBack ? Message::tr("Integer share") : Message::tr("Integer share, as planned");
    if (!held.share) {
        return uncheckedLimit(integerShareCheckKind, title, atLeast(percentPhrase(held.limit)),
                              Message::tr("The integer share has a limit, but the model's multiply-accumulates could "
                                          "not be counted. Give input shapes, or remove the limit."));
    }
    const int decimals = decimalsToTellApart(100 * *held.share, 100 * held.limit);
    const Message share = percentPhrase(*held.share, decimals);
    const Message limit = percentPhrase(held.limit, decimals);
    ParityCheck check{integerShareCheckKind, passedIf(*held.share >= held.limit), title, atLeast(limit), share};
    if (check.verdict == Verdict::Failed) {
        const Message sentence =
            held.readBack
                ? Message::tr("Only %1 of the multiply-accumulates run in integer kernels, below the required %2. %3")
                : Message::tr("Only %1 of the multiply-accumulates are planned for integer kernels, below the "
                              "required %2. %3");
        check.explanation = sentence.arg(share).arg(limit).arg(held.obstacle);
    }
    return check;
}

} // namespace ql
