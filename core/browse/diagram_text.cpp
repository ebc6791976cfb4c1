#include "core/browse/diagram_text.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/model/name_hints.h"
#include "core/model/operator_docs.h"
#include "core/ops/block_weight.h"
#include "core/ops/operator_table.h"

namespace ql {
namespace {

constexpr size_t mostConstantRows = 4;
constexpr size_t mostPatternRows = 3;

QString nodeCountCaption(std::int64_t count)
{
    return (count == 1 ? Message::tr("1 node") : Message::tr("%1 nodes").arg(count)).text();
}

class DiagramWriter {
public:
    DiagramWriter(const ModelStructure& structure, const PatternGroups& groups, const DiagramOptions& options,
                  const HiddenNodes& folding)
        : m_structure(structure)
        , m_groups(groups)
        , m_options(options)
        , m_folding(folding)
        , m_index(*structure.bodies()[options.body].index)
    {
        for (const PatternGroup& group : groups.groups)
            m_groupOfRoot.emplace(group.root, &group);
    }

    void write(DiagramItem& item, const Diagram& diagram)
    {
        if (item.kind == DiagramItem::Kind::CollapsedScope)
            writeScope(item);
        else if (item.root != noNode)
            writeOperator(item);
        else
            item.title = displayText(item.tensor);
        item.caption = captionOf(item, diagram);
    }

private:
    void writeOperator(DiagramItem& item)
    {
        const Node& node = *m_index.node(item.root);
        item.title = displayText(node.op);
        item.detail = attributeCaption(node, m_index);
        item.family = operatorNamed(node.op).family;
        // Tables and findings mostly speak of layers with weights, so those always show their name.
        if (m_options.showNames || appliesWeights(node, m_index))
            item.rows.push_back({displayText(node.label())});

        if (item.kind == DiagramItem::Kind::CollapsedGroup) {
            const PatternGroup& group = m_groups.groups[item.group];
            item.title = group.becomes.empty() ? group.title : displayText(group.becomes);
            if (item.title != group.title)
                item.rows.push_back({group.title});
            if (const OperatorFamily family = operatorNamed(group.becomes).family; family != OperatorFamily::Other)
                item.family = family;
            if (item.family != operatorNamed(node.op).family)
                return item.detail.clear();
        }

        addConstants(item, node);
        const std::span<const int> bodies = m_structure.bodiesOf(node.id);
        for (const int number : bodies) {
            const Body& body = m_structure.bodies()[number];
            const int count = m_structure.scopes()[body.rootScope].nodeCount;
            item.rows.push_back(
                {body.owner != nullptr ? body.title : Message::tr("function").text(), nodeCountCaption(count), number});
            item.family = OperatorFamily::Control;
        }
        item.isCustom = bodies.empty() && !node.domain.empty() && !node.domain.starts_with("ai.onnx");
        if (item.isCustom)
            item.rows.insert(item.rows.begin(), {displayText(node.domain)});
    }

    /// What the operator calls that input, as "W"; or else its position.
    QString inputRole(const Node& node, size_t input)
    {
        const auto [found, isNew] = m_inputsOfOperator.try_emplace({node.domain, node.op});
        if (isNew)
            found->second = operatorDoc(node, m_structure.model().opsets).value_or(OperatorDoc()).inputs;
        const OperandDoc* operand = operandAt(found->second, input);
        if (operand == nullptr || operand->variadic)
            return u"#%1"_s.arg(input);
        return toQString(operand->name).remove(u"input_"_s);
    }

    void addConstants(DiagramItem& item, const Node& node)
    {
        if (const Tensor* value = hasTrait(node, op::HoldsConstant) ? m_index.constant(node.output(0)) : nullptr)
            item.rows.push_back({u"value"_s, constantCaption(*value)});

        const std::optional<BlockWeight> blocks = blockWeightOf(node, m_index);
        if (blocks) {
            item.rows.push_back(
                {inputRole(node, operatorOf(node).inputs.weight), blockWeightCaption(blocks->shape, blocks->format)});
        }

        std::vector<std::pair<size_t, const Tensor*>> constants;
        for (size_t input = 0; input < node.inputs.size(); ++input) {
            const Tensor* tensor = m_index.constant(*m_folding.sourceOf(node.inputs[input]).tensor);
            if (tensor && !(blocks && blocks->isHeldIn(*tensor)))
                constants.emplace_back(input, tensor);
        }
        const size_t total = constants.size();
        if (total > mostConstantRows) {
            // A quantized operator's weights tell more than its many scales and zero points.
            std::erase_if(constants, [&](const auto& entry) {
                const QString role = inputRole(node, entry.first);
                return role.endsWith(u"_scale") || role.endsWith(u"_zero_point");
            });
            std::ranges::stable_sort(constants, std::greater(), [](const auto& entry) { return entry.second->size(); });
            constants.resize(std::min(constants.size(), mostConstantRows - 1));
            std::ranges::sort(constants);
        }
        const size_t first = item.rows.size();
        for (const auto& [input, tensor] : constants) {
            const DiagramRow row{inputRole(node, input), constantCaption(*tensor)};
            // BatchNorm's four vectors take one row.
            if (total > 2 && item.rows.size() > first && item.rows.back().value == row.value && tensor->size() > 1)
                item.rows.back().label += u", "_s + row.label;
            else
                item.rows.push_back(row);
        }
        if (total > constants.size())
            item.rows.push_back({(constants.empty() ? Message::tr("%1 constants") : Message::tr("and %1 more"))
                                     .arg(total - constants.size())
                                     .text()});
    }

    void writeScope(DiagramItem& item) const
    {
        item.title = m_structure.scopes()[item.scope].name;
        item.detail = nodeCountCaption(std::ssize(item.nodes));
        if (item.cost.parameters > 0)
            item.rows.push_back({Message::tr("Parameters").text(), shortCount(item.cost.parameters)});
        if (item.cost.macs > 0)
            item.rows.push_back({Message::tr("MACs").text(), macsCaption(item.cost)});

        // Its patterns, or else its operators, the commonest first.
        std::map<QString, int> patterns;
        std::map<QString, int> operators;
        for (const NodeId id : item.nodes) {
            if (const auto group = m_groupOfRoot.find(id); group != m_groupOfRoot.end())
                ++patterns[group->second->title];
            ++operators[displayText(m_index.node(id)->op)];
        }
        const std::map<QString, int>& contents = patterns.empty() ? operators : patterns;
        std::vector<std::pair<QString, int>> counts(contents.begin(), contents.end());
        std::ranges::stable_sort(counts, std::greater(), &std::pair<QString, int>::second);
        const size_t shown = counts.size() > mostPatternRows + 1 ? mostPatternRows : counts.size();
        for (const auto& [title, count] : std::span(counts).first(shown))
            item.rows.push_back({title, u'×' + formatCount(count)});
        if (shown < counts.size())
            item.rows.push_back({Message::tr("and %1 more").arg(counts.size() - shown).text()});
    }

    int outerGroupOf(const DiagramItem& item) const
    {
        return item.group == noGroup ? noGroup : m_groups.groups[item.group].block.value_or(item.group);
    }

    QString captionOf(const DiagramItem& item, const Diagram& diagram) const
    {
        if (item.outgoing.empty())
            return item.root != noNode ? typeCaption(m_index.typeOf(m_index.node(item.root)->output(0))) : QString();

        const std::string& tensor = diagram.edges[item.outgoing.front()].tensor;
        const ValueType type = m_index.typeOf(tensor);
        bool othersDiffer = false;
        bool staysInGroup = item.group != noGroup;
        for (const int index : item.outgoing) {
            const DiagramEdge& edge = diagram.edges[index];
            othersDiffer = othersDiffer || (edge.port > 0 && m_index.typeOf(edge.tensor) != type);
            staysInGroup = staysInGroup && outerGroupOf(diagram.items[edge.to]) == outerGroupOf(item);
        }
        // Inside a group, a type is written once: where it leaves, or before it changes.
        const auto keepsType = [&](int edge) {
            const NodeId reader = diagram.items[diagram.edges[edge].to].root;
            return m_index.typeOf(m_index.node(reader)->output(0)) == type;
        };
        if (staysInGroup && std::ranges::all_of(item.outgoing, keepsType))
            return {};
        return othersDiffer ? typeCaption(type) + u", …"_s : typeCaption(type);
    }

    const ModelStructure& m_structure;
    const PatternGroups& m_groups;
    const DiagramOptions& m_options;
    const HiddenNodes& m_folding;
    const GraphIndex& m_index;
    std::unordered_map<NodeId, const PatternGroup*> m_groupOfRoot;
    std::map<std::pair<std::string_view, std::string_view>, std::vector<OperandDoc>> m_inputsOfOperator;
};

} // namespace

void addText(Diagram& diagram, const ModelStructure& structure, const PatternGroups& groups,
             const DiagramOptions& options, const HiddenNodes& folding)
{
    DiagramWriter writer(structure, groups, options, folding);
    for (DiagramItem& item : diagram.items)
        writer.write(item, diagram);
}

} // namespace ql
