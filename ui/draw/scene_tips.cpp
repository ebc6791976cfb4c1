#include "ui/draw/scene_tips.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/browse/pattern_tally.h"
#include "core/scheme/plan.h"

namespace ql {
namespace {

constexpr size_t mostNearMissesTold = 3;

QStringList valueLines(const GraphScene& scene, const std::string& tensor)
{
    return {displayText(tensor), displayText(scene.body().index->typeOf(tensor).text())};
}

/// Says of an integer kernel that the plan has it only once there are samples.
QString samplesLine(const GraphScene& scene, const PatternGroup& group)
{
    const GroupBasis basis = scene.groups->basis;
    const bool needsSamples = group.kind == GroupKind::IntegerKernel && basis == GroupBasis::StaticPreview;
    return needsSamples ? groupBasisMeaning(basis).text() : QString();
}

/// "Conv+Relu → QLinearConv"
QString groupHeading(const PatternGroup& group)
{
    const QString becomes = displayText(group.becomes);
    const bool changes = group.kind != GroupKind::Recognised && !becomes.isEmpty() && becomes != group.title;
    return changes ? group.title + u" → "_s + becomes : group.title;
}

QStringList groupLines(const GraphScene& scene, int number)
{
    const PatternGroup& group = scene.groups->groups[number];
    Cost cost;
    for (const NodeId node : group.nodes)
        cost += scene.body().costOfNode[scene.structure->placeOf(node)->position];
    return {groupHeading(group), groupKindMeaning(group.kind).text(), samplesLine(scene, group), describeCost(cost)};
}

QStringList scopeLines(const GraphScene& scene, int number)
{
    return {scene.structure->pathOf(number), describeCost(scene.structure->scopes()[number].cost)};
}

QStringList operatorLines(const GraphScene& scene, const DiagramItem& item, const ColourSources& sources)
{
    const Node& node = *scene.body().index->node(item.root);
    QStringList lines{displayText(node.op), displayText(node.label()), describeCost(item.cost)};
    if (item.isCustom)
        lines << Message::tr("A custom operator of the domain %1.").arg(displayText(node.domain)).text();
    if (sources.plan != nullptr && sources.plan->nodes.contains(node.id))
        lines << sources.plan->nodes.at(node.id).reason.message.text();
    // A group of one node has no frame to tell of it.
    if (item.group != noGroup && scene.groups->groups[item.group].nodes.size() == 1) {
        const PatternGroup& group = scene.groups->groups[item.group];
        lines << Message::tr("%1: %2").arg(groupKindName(group.kind)).arg(groupHeading(group)).text()
              << samplesLine(scene, group);
    }
    return lines;
}

QStringList itemLines(const GraphScene& scene, const DiagramItem& item, const ColourSources& sources)
{
    switch (item.kind) {
    case DiagramItem::Kind::Operator:
        return operatorLines(scene, item, sources);
    case DiagramItem::Kind::Input:
        return valueLines(scene, item.tensor) << Message::tr("An input of this graph.").text();
    case DiagramItem::Kind::Output:
        return valueLines(scene, item.tensor) << Message::tr("An output of this graph.").text();
    case DiagramItem::Kind::Captured:
        return valueLines(scene, item.tensor) << Message::tr("It comes from outside this graph.").text();
    case DiagramItem::Kind::CollapsedScope:
        return scopeLines(scene, item.scope);
    case DiagramItem::Kind::CollapsedGroup:
        break;
    }
    return groupLines(scene, item.group);
}

QStringList edgeLines(const GraphScene& scene, const DiagramEdge& edge)
{
    QStringList lines = valueLines(scene, edge.tensor);
    if (!edge.badge.isEmpty())
        lines << Message::tr("It is %1 on the way, through folded Q/DQ nodes.").arg(edge.badge).text();
    if (edge.isCaptured)
        lines << Message::tr("It is read inside a body of the node.").text();
    return lines;
}

} // namespace

QString describeCost(const Cost& cost)
{
    const bool computes = cost.macs > 0 || !cost.macsKnown;
    if (cost.parameters == 0)
        return computes ? Message::tr("%1 MACs").arg(macsCaption(cost)).text() : QString();
    const Message alone = cost.parameters == 1 ? Message::tr("%1 parameter (%2)") : Message::tr("%1 parameters (%2)");
    return (computes ? Message::tr("%1 parameters (%2), %3 MACs") : alone)
        .arg(shortCount(cost.parameters))
        .arg(formatBytes(cost.parameterBytes))
        .arg(macsCaption(cost))
        .text();
}

QString describeHit(const GraphScene& scene, const SceneHit& hit, const ColourSources& sources)
{
    QStringList lines;
    if (hit.item != noItem) {
        const DiagramItem& item = scene.diagram.items[hit.item];
        lines = itemLines(scene, item, sources);
        for (const int miss : std::span(item.nearMisses).first(std::min(item.nearMisses.size(), mostNearMissesTold)))
            lines << scene.groups->nearMisses[miss].cause.text();
        if (scene.canOpen(hit.item))
            lines << Message::tr("Double-click or press Enter to open it.").text();
    } else if (hit.edge >= 0) {
        lines = edgeLines(scene, scene.diagram.edges[hit.edge]);
    } else if (hit.onFrameTitle) {
        const DiagramFrame& frame = scene.diagram.frames[hit.frame];
        lines = frame.group != noGroup ? groupLines(scene, frame.group) : scopeLines(scene, frame.scope);
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join(u'\n');
}

} // namespace ql
