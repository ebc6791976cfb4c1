#include "ui/draw/graph_colouring.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/browse/pattern_tally.h"
#include "core/bundle/bundle.h"
#include "core/scheme/plan_names.h"
#include "ui/draw/colours.h"
#include "ui/draw/shown_precisions.h"

#include <cmath>

namespace ql {
namespace {

constexpr int scaleSteps = 5;
/// A layer with less error than this is not quantized at all.
constexpr double exactDb = 100;

/// "+2 ≠1"
QString changeCounts(const std::map<NodeChange, std::int64_t>& counts)
{
    QStringList parts;
    for (const auto& [change, count] : counts)
        parts.append(changeSign(change) + formatCount(count));
    return parts.join(u' ');
}

class Colourist {
public:
    Colourist(const GraphScene& scene, const GraphStyle& style)
        : m_scene(scene)
        , m_items(scene.diagram.items)
        , m_style(style)
        , m_result{std::vector(m_items.size(), style.neutralFill), std::vector<QString>(m_items.size())}
    {
    }

    Colouring colour(ColourMode mode, const ColourSources& sources)
    {
        m_result.legend.title = colourModeName(mode);
        if (mode == ColourMode::Operator || !canColourBy(mode, sources))
            byOperator();
        else if (mode == ColourMode::Precision)
            byPrecision(sources);
        else if (mode == ColourMode::Compute || mode == ColourMode::Size)
            byCost(mode == ColourMode::Compute);
        else if (mode == ColourMode::Range)
            byRange(sources.marks->ranges);
        else if (mode == ColourMode::Profile)
            byProfile(sources.marks->milliseconds);
        else if (mode == ColourMode::Difference)
            byChange(*sources.marks);
        else if (mode == ColourMode::Time)
            byTime(sources.bundle->analysis);
        else
            byError(sources.bundle->analysis, mode == ColourMode::OwnError);
        explainMarks();
        return std::move(m_result);
    }

private:
    void addSwatch(const QColor& colour, const QString& text) { m_result.legend.entries.push_back({text, colour}); }

    void byOperator()
    {
        m_result.legend.title = colourModeName(ColourMode::Operator);
        m_result.notes.clear();
        std::set<OperatorFamily> present;
        for (size_t index = 0; const DiagramItem& item : m_items) {
            m_result.fills[index++] = item.root != noNode ? m_style.familyFill(item.family) : m_style.scopeFill;
            if (item.root != noNode)
                present.insert(item.family);
        }
        for (const OperatorFamily family : present)
            addSwatch(m_style.familyFill(family), familyName(family).text());
        if (std::ranges::count(m_items, DiagramItem::Kind::CollapsedScope, &DiagramItem::kind) > 0)
            addSwatch(m_style.scopeFill, Message::tr("Collapsed scope").text());
    }

    struct PrecisionLook {
        QColor fill;
        QString note;
    };

    PrecisionLook lookOf(ShownPrecision shown) const
    {
        if (shown.fewBits)
            return {m_style.familyFill(OperatorFamily::Quantization), u"w%1"_s.arg(*shown.fewBits)};
        switch (shown.precision) {
        case Precision::Int8:
            return {m_style.familyFill(OperatorFamily::Normalization), u"int8"_s};
        case Precision::Int16:
            return {m_style.familyFill(OperatorFamily::Control), u"int16"_s};
        case Precision::Dynamic:
            return {m_style.familyFill(OperatorFamily::Layer), Message::tr("dyn.", "dynamic").text()};
        case Precision::WeightsOnly:
            return {m_style.familyFill(OperatorFamily::Pooling), u"w8"_s};
        case Precision::Float:
            return {m_style.familyFill(OperatorFamily::Activation), u"float"_s};
        case Precision::NotApplicable:
            break;
        }
        return {m_style.neutralFill, {}};
    }

    void byPrecision(const ColourSources& sources)
    {
        const bool ofRun =
            sources.bundle != nullptr && !sources.bundleIsStale && !sources.bundle->analysis.nodes.empty();
        if (ofRun)
            m_result.legend.title = Message::tr("Precision in this run").text();
        const auto precisions =
            shownPrecisions(*m_scene.body().index, ofRun ? &sources.bundle->analysis : nullptr, sources.plan);

        const Body& body = m_scene.body();
        std::map<ShownPrecision, PrecisionLook> present;
        for (size_t index = 0; index < m_items.size(); ++index) {
            // A collapsed box takes the precision in which most of its work is done.
            std::map<ShownPrecision, double> work;
            for (const NodeId id : m_items[index].nodes) {
                if (const auto found = precisions.find(id); found != precisions.end()) {
                    const Cost& cost = body.costOfNode[body.positionOf(*body.index->node(id))];
                    const double amount = static_cast<double>(cost.macs) + static_cast<double>(cost.parameters) + 1;
                    work[found->second] += found->second == ShownPrecision() ? 0 : amount;
                }
            }
            if (work.empty())
                continue;
            const ShownPrecision main =
                std::ranges::max_element(work, {}, [](const auto& entry) { return entry.second; })->first;
            if (!present.contains(main))
                present.emplace(main, lookOf(main));
            work.erase(ShownPrecision());
            m_result.fills[index] = present.at(main).fill;
            m_result.notes[index] = work.size() > 1 ? Message::tr("mixed").text() : present.at(main).note;
        }
        for (const auto& [shown, look] : present) {
            const Message title =
                shown.fewBits ? Message::tr("%1-bit weights").arg(*shown.fewBits) : precisionTitle(shown.precision);
            addSwatch(look.fill, title.text());
        }
    }

    /// The square root keeps middling amounts apart from tiny ones.
    void byAmount(const std::vector<double>& amounts, const std::function<QString(double)>& format)
    {
        const double most = amounts.empty() ? 0 : std::ranges::max(amounts);
        for (size_t index = 0; index < amounts.size(); ++index) {
            if (amounts[index] > 0) {
                m_result.fills[index] = GraphStyle::amountFill(std::sqrt(amounts[index] / most));
                m_result.notes[index] = format(amounts[index]);
            }
        }
        for (int step = scaleSteps; step > 0 && most > 0; --step) {
            const double share = static_cast<double>(step) / scaleSteps;
            addSwatch(GraphStyle::amountFill(share), format(most * share * share));
        }
        addSwatch(m_style.neutralFill, Message::tr("None or unknown").text());
    }

    void byCost(bool compute)
    {
        std::vector<double> amounts;
        for (const DiagramItem& item : m_items)
            amounts.push_back(static_cast<double>(compute ? item.cost.macs : item.cost.parameterBytes));
        byAmount(amounts, [compute](double amount) {
            const auto whole = static_cast<std::int64_t>(std::min(amount, 0x1p62));
            return compute ? shortCount(whole) : formatBytes(whole);
        });
        for (size_t index = 0; compute && index < m_items.size(); ++index) {
            if (!m_items[index].cost.macsKnown)
                m_result.notes[index] = macsCaption(m_items[index].cost);
        }
    }

    int itemOf(NodeId node) const
    {
        const auto found = m_scene.diagram.itemOfNode.find(node);
        return found == m_scene.diagram.itemOfNode.end() ? noItem : found->second;
    }

    void byTime(const Analysis& analysis)
    {
        std::vector<double> amounts(m_items.size());
        for (const LayerTime& layer : analysis.layerTimes) {
            if (const int item = layer.nodes.empty() ? noItem : itemOf(layer.nodes.front()); item != noItem)
                amounts[item] += layer.quantizedMs;
        }
        byAmount(amounts, formatMilliseconds);
    }

    void byProfile(const std::unordered_map<NodeId, double>& milliseconds)
    {
        std::vector<double> amounts(m_items.size());
        for (const auto& [node, time] : milliseconds) {
            if (const int item = itemOf(node); item != noItem)
                amounts[item] += time;
        }
        byAmount(amounts, formatMilliseconds);
    }

    /// Ranges span orders of magnitude, so each step of the scale is a factor of ten.
    void byRange(const std::unordered_map<NodeId, double>& ranges)
    {
        std::map<int, double> widest;
        for (const auto& [node, magnitude] : ranges) {
            if (const int item = itemOf(node); item != noItem)
                widest[item] = std::max(widest[item], std::isfinite(magnitude) ? magnitude : HUGE_VAL);
        }
        const auto fillAt = [](double power) { return GraphStyle::amountFill((power + 1) / scaleSteps); };
        bool allFinite = true;
        for (const auto& [item, magnitude] : widest) {
            const bool finite = std::isfinite(magnitude);
            allFinite = allFinite && finite;
            m_result.fills[item] = finite ? fillAt(std::clamp(std::log10(magnitude), 0.0, scaleSteps - 1.0))
                                          : errorColour(errorScaleWorstDb);
            m_result.notes[item] = finite ? u'±' + QLocale().toString(magnitude, 'g', 3) : u"NaN/∞"_s;
        }
        if (!allFinite)
            addSwatch(errorColour(errorScaleWorstDb), Message::tr("NaN or infinite").text());
        for (int power = scaleSteps - 1; power >= 0; --power) {
            const QString bound = power == 0 ? u"≤ "_s : power == scaleSteps - 1 ? u"≥ "_s : QString();
            addSwatch(fillAt(power), bound + formatCount(std::llround(std::pow(10, power))));
        }
        addSwatch(m_style.neutralFill, Message::tr("None or not measured").text());
    }

    void byChange(const NodeMarks& marks)
    {
        std::map<int, std::map<NodeChange, std::int64_t>> counts;
        for (const auto& [node, change] : *marks.changes) {
            if (const int item = itemOf(node); item != noItem)
                ++counts[item][change];
        }
        for (const auto& [item, kinds] : counts) {
            // A box is added or removed only as a whole. Nodes that are folded into it do not decide that.
            const NodeChange* first =
                findIn(*marks.changes, m_items[item].nodes.empty() ? noNode : m_items[item].nodes[0]);
            const bool whole = first && std::ranges::all_of(m_items[item].nodes, [&](NodeId node) {
                                   const NodeChange* change = findIn(*marks.changes, node);
                                   return change && *change == *first;
                               });
            m_result.fills[item] = changeFill(whole ? *first : NodeChange::Changed, m_style);
            m_result.notes[item] = whole ? changeName(*first) : changeCounts(kinds);
        }
        for (size_t item = 0; item < m_items.size() && m_scene.options.body == mainBody; ++item) {
            if (const NodeChange* change = findIn(marks.changedEnds, m_items[item].tensor)) {
                m_result.fills[item] = changeFill(*change, m_style);
                m_result.notes[item] = changeName(*change);
            }
        }
        for (const NodeChange change : {NodeChange::Added, NodeChange::Removed, NodeChange::Changed})
            addSwatch(changeFill(change, m_style), changeSign(change) + u' ' + changeName(change));
        addSwatch(m_style.neutralFill, Message::tr("The same").text());
    }

    void byError(const Analysis& analysis, bool own)
    {
        // A collapsed box shows its worst layer.
        std::map<int, double> worst;
        for (const LayerFigures& layer : analysis.layers) {
            if (own && !layer.own)
                continue;
            const double decibels = own ? layer.own->sqnrDb : layer.accumulated.sqnrDb;
            for (const NodeId node : layer.nodes) {
                if (const int item = itemOf(node); item != noItem && !(decibels >= exactDb))
                    worst[item] = std::min(worst.try_emplace(item, decibels).first->second, decibels);
            }
        }
        for (const auto& [item, decibels] : worst) {
            m_result.fills[item] = errorColour(decibels);
            m_result.notes[item] = formatDecibels(decibels);
        }
        m_result.legend.title = Message::tr("%1 (SQNR)").arg(m_result.legend.title).text();
        for (int step = 0; step < scaleSteps; ++step) {
            const double decibels = std::lerp(errorScaleWorstDb, errorScaleBestDb, step / (scaleSteps - 1.0));
            const QString bound = step == 0 ? u"≤ "_s : step == scaleSteps - 1 ? u"≥ "_s : QString();
            addSwatch(errorColour(decibels), bound + formatDecibels(decibels));
        }
        addSwatch(m_style.neutralFill, Message::tr("None or not measured").text());
    }

    void explainMarks()
    {
        using enum LegendEntry::Mark;
        std::vector<LegendEntry>& entries = m_result.legend.entries;
        std::set<GroupKind> kinds;
        for (const DiagramItem& item : m_items) {
            if (item.group == noGroup)
                continue;
            const std::vector<PatternGroup>& groups = m_scene.groups->groups;
            kinds.insert({groups[item.group].kind, groups[groups[item.group].block.value_or(item.group)].kind});
        }
        for (const GroupKind kind : kinds)
            entries.push_back({groupKindCaption(kind, m_scene.groups->basis).text(), {}, Frame, kind});
        if (std::ranges::any_of(m_items, [](const DiagramItem& item) { return !item.nearMisses.empty(); }))
            entries.push_back({Message::tr("Near miss").text(), {}, NearMiss});
        if (std::ranges::any_of(m_items, &DiagramItem::isCustom))
            entries.push_back({Message::tr("Custom operator").text(), {}, Custom});
        const auto badged = std::ranges::find_if_not(m_scene.diagram.edges, &QString::isEmpty, &DiagramEdge::badge);
        if (badged != m_scene.diagram.edges.end())
            entries.push_back({Message::tr("Folded Q/DQ").text(), {}, Badge});
    }

    const GraphScene& m_scene;
    const std::vector<DiagramItem>& m_items;
    const GraphStyle& m_style;
    Colouring m_result;
};

} // namespace

QString colourModeName(ColourMode mode)
{
    const std::array<Message, colourModeCount> names{
        Message::tr("Operator"),          Message::tr("Planned precision"), Message::tr("MACs"),
        Message::tr("Size of weights"),   Message::tr("Range of values"),   Message::tr("Measured time"),
        Message::tr("Difference"),        Message::tr("Error added"),       Message::tr("Error accumulated"),
        Message::tr("Time in the result")};
    return names.at(static_cast<size_t>(mode)).text();
}

QColor changeFill(NodeChange change, const GraphStyle& style)
{
    if (change == NodeChange::Removed)
        return errorColour(errorScaleWorstDb);
    return style.familyFill(change == NodeChange::Added ? OperatorFamily::Normalization : OperatorFamily::Activation);
}

QString changeSign(NodeChange change)
{
    return u"+−≠"_s.at(static_cast<int>(change));
}

QString changeName(NodeChange change)
{
    const std::array names{Message::tr("Added"), Message::tr("Removed"), Message::tr("Changed")};
    return names.at(static_cast<size_t>(change)).text();
}

bool canColourBy(ColourMode mode, const ColourSources& sources)
{
    const Bundle* bundle = sources.bundle;
    const NodeMarks* marks = sources.marks;
    if (mode == ColourMode::Range)
        return marks != nullptr && !marks->ranges.empty();
    if (mode == ColourMode::Profile)
        return marks != nullptr && !marks->milliseconds.empty();
    if (mode == ColourMode::Difference)
        return marks != nullptr && marks->changes;
    if (mode == ColourMode::Time)
        return bundle != nullptr && !bundle->analysis.layerTimes.empty();
    return mode < ColourMode::OwnError || (bundle != nullptr && !bundle->analysis.layers.empty());
}

Colouring colourScene(const GraphScene& scene, ColourMode mode, const ColourSources& sources, const GraphStyle& style)
{
    return Colourist(scene, style).colour(mode, sources);
}

} // namespace ql
