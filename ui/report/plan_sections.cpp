#include "core/analysis/sentence_pattern.h"
#include "core/base/format.h"
#include "core/scheme/techniques.h"
#include "ui/common/weight_wording.h"
#include "ui/report/report_sections.h"
#include "ui/report/report_table.h"
#include "ui/report/report_wording.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

constexpr size_t mostPlanRows = 8;

using NodeGroup = std::vector<const NodeOutcome*>;

double workOf(const NodeGroup& nodes)
{
    return std::accumulate(nodes.begin(), nodes.end(), 0.0,
                           [](double sum, const NodeOutcome* node) { return sum + static_cast<double>(node->macs); });
}

/// "Mul (12), Add (3)", the commonest first.
QString operatorCountsText(const NodeGroup& nodes)
{
    auto byOperator = groupedBy(nodes, [](const NodeOutcome* node) { return node->op; });
    std::ranges::stable_sort(byOperator, std::greater(), [](const auto& alike) { return alike.size(); });
    QStringList counts;
    for (const auto& alike : byOperator) {
        const QString op = toQString((*alike.front())->op);
        counts.append(byOperator.size() == 1 ? op : u"%1 (%2)"_s.arg(op, formatCount(std::ssize(alike))));
    }
    return firstOfList(counts, 4);
}

QString storedWeightsText(const NodeGroup& nodes, const StoredBits& bits)
{
    const auto stored = std::ranges::count(nodes, Precision::WeightsOnly, &NodeOutcome::precision);
    if (stored == 0)
        return workOf(nodes) > 0 ? u"float"_s : noFigure();
    const std::optional<int> first = bits.of(nodes.front()->id);
    const bool alike = std::ranges::all_of(nodes, [&](const NodeOutcome* node) { return bits.of(node->id) == first; });
    return stored == std::ssize(nodes) && first && alike ? u"int%1"_s.arg(*first) : Message::tr("mixed").text();
}

ReportCell floatReasonCell(const NodeGroup& nodes)
{
    const Message& first = nodes.front()->reason.message;
    const bool allSame =
        std::ranges::all_of(nodes, [&](const NodeOutcome* node) { return node->reason.message == first; });
    QStringList names;
    for (const NodeOutcome* node : nodes)
        names.append(toQString(node->name));
    const QString list = firstOfList(names, 2);
    return {withShortNames(first.text()),
            allSame ? list : Message::tr("%1. The sentence is that of the first.").arg(list).text()};
}

} // namespace

void addPatternSection(ReportPages& pages, const Bundle& bundle)
{
    std::vector<FusedPattern> patterns = bundle.analysis.patterns;
    if (patterns.empty() || !bundle.result.otherIsQuantized())
        return;
    if (patterns.size() > mostPlanRows) {
        FusedPattern others{Message::tr("%1 others").arg(patterns.size() - mostPlanRows + 1).text().toStdString()};
        for (; patterns.size() >= mostPlanRows; patterns.pop_back()) {
            others.count += patterns.back().count;
            others.integerKernels += patterns.back().integerKernels;
        }
        patterns.push_back(others);
    }
    const std::optional<double>& share = bundle.result.integerMacShare;
    pages.addHeading(Message::tr("Patterns quantized and fused"));
    Message lead = Message::tr("These are as planned. What the runtime makes of them was not checked.");
    if (share) {
        lead = (bundle.result.ranOnProvider()
                    ? Message::tr("%1 of the multiply-accumulates are in quantized nodes that the provider took.")
                    : Message::tr("%1 of the multiply-accumulates run in integer kernels, as read back from "
                                  "the runtime's optimized graph."))
                   .arg(formatPercent(*share));
    }
    pages.addParagraph(lead.text());
    ReportTable table(pages, {{Message::tr("Pattern"), 5},
                              {Message::tr("Count"), 1.2, Qt::AlignRight},
                              {Message::tr("Integer kernels"), 1.8, Qt::AlignRight}});
    for (const FusedPattern& pattern : patterns) {
        table.addRow({{withShortNames(toQString(pattern.name))},
                      {formatCount(pattern.count)},
                      {share ? formatCount(pattern.integerKernels) : noFigure()}});
    }
}

void addFloatSection(ReportPages& pages, const Bundle& bundle)
{
    const std::vector<NodeOutcome>& nodes = bundle.analysis.nodes;
    if (nodes.empty() || !bundle.result.otherIsQuantized())
        return;
    double allWork = 0;
    std::vector<NodeOutcome> floats;
    for (const NodeOutcome& node : nodes) {
        allWork += static_cast<double>(node.macs);
        // In the weights mode that is true of every layer, and needs no reason.
        if (node.precision == Precision::Float
            || (node.precision == Precision::WeightsOnly
                && bundle.result.mode.value_or(Mode::Weights) != Mode::Weights))
            floats.push_back(node);
    }
    pages.addHeading(Message::tr("What stayed in float, and why"), floats.empty() ? 24 : 90);
    if (floats.empty())
        pages.addParagraph(Message::tr("Every node that computes on float data was quantized.").text());

    std::ranges::stable_sort(floats, std::greater(), &NodeOutcome::macs);
    std::vector<NodeGroup> groups = groupedBy(floats, [](const NodeOutcome& node) {
        return std::tuple(node.precision, node.reason.kind, sentencePatternOf(node.reason.message));
    });
    std::ranges::stable_sort(groups, std::greater(),
                             [](const NodeGroup& group) { return std::pair(workOf(group), group.size()); });
    ReportTable table(pages, {{Message::tr("Reason"), 5.4, Qt::AlignLeft, 4},
                              {Message::tr("Operators"), 2.2},
                              {Message::tr("Weights"), 1},
                              {Message::tr("Nodes"), 0.8, Qt::AlignRight},
                              {Message::tr("Share of MACs"), 1.3, Qt::AlignRight}});
    const StoredBits bits(bundle);
    const auto addGroup = [&](const ReportCell& reason, const NodeGroup& group) {
        table.addRow({reason,
                      {operatorCountsText(group)},
                      {storedWeightsText(group, bits)},
                      {formatCount(std::ssize(group))},
                      {allWork > 0 ? formatPercent(workOf(group) / allWork) : noFigure()}});
    };
    NodeGroup others;
    for (size_t at = 0; at < groups.size(); ++at) {
        if (at + 1 < mostPlanRows || groups.size() == mostPlanRows)
            addGroup(floatReasonCell(groups[at]), groups[at]);
        else
            others.insert(others.end(), groups[at].begin(), groups[at].end());
    }
    if (!others.empty())
        addGroup({Message::tr("Other reasons").text()}, others);
}

void addTechniqueSection(ReportPages& pages, const RunResult& result)
{
    if (result.techniques.empty())
        return;
    std::vector<ReportRow> rows;
    for (const TechniqueInfo& info : allTechniques()) {
        for (const TechniqueOutcome& outcome : result.techniques) {
            if (outcome.technique == info.key) {
                rows.push_back({{info.title.text()},
                                {(outcome.applied ? Message::tr("Yes") : Message::tr("No")).text()},
                                {withShortNames(outcome.detail.text())}});
            }
        }
    }
    pages.addHeading(Message::tr("Techniques"));
    ReportTable table(pages, {{Message::tr("Technique"), 1.4, Qt::AlignLeft, 8},
                              {Message::tr("Applied"), 0.4},
                              {Message::tr("Outcome"), 2.9, Qt::AlignLeft, 6}});
    for (const auto& alike :
         groupedBy(rows, [](const ReportRow& row) { return std::pair(row[1].text, row[2].text); })) {
        QStringList titles;
        for (const ReportRow* row : alike)
            titles.append(row->front().text);
        // A long list goes into the wide column.
        const bool areMany = titles.size() > 2;
        table.addRow({{areMany ? Message::tr("%1 techniques").arg(titles.size()).text() : titles.join(u", ")},
                      alike.front()->at(1),
                      {alike.front()->at(2).text, areMany ? titles.join(u", ") : QString()}});
    }
}

} // namespace ql
