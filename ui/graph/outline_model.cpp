#include "ui/graph/outline_model.h"

#include "core/browse/captions.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/draw/scene_tips.h"

namespace ql {

void OutlineModel::setStructure(std::shared_ptr<const ModelStructure> structure)
{
    if (m_structure && structure) {
        m_structure = std::move(structure);
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_structure = std::move(structure);
    m_entries.assign(1, {});
    m_entryOfNode.clear();
    if (m_structure)
        addEntries();
    endResetModel();
}

int OutlineModel::addEntry(int parent, Entry entry)
{
    const auto number = static_cast<int>(m_entries.size());
    entry.parent = parent;
    entry.row = static_cast<int>(m_entries[parent].children.size());
    m_entries[parent].children.push_back(number);
    m_entries.push_back(std::move(entry));
    return number;
}

void OutlineModel::addEntries()
{
    const std::vector<NameScope>& scopes = m_structure->scopes();
    std::vector<int> entryOfScope(scopes.size(), -1);
    std::vector<int> missing;
    for (int number = 0; const Body& body : m_structure->bodies()) {
        const std::optional<NodePlace> owner =
            body.owner != nullptr ? m_structure->placeOf(body.owner->id) : std::nullopt;
        const int above = owner ? m_entryOfNode[owner->body][owner->position] : 0;
        entryOfScope[body.rootScope] = number == mainBody ? 0 : addEntry(above, {.scope = body.rootScope});

        std::vector<int>& entries = m_entryOfNode.emplace_back(body.graph->nodes.size());
        for (int position = 0; position < std::ssize(entries); ++position) {
            if (hasTrait(body.graph->nodes[position], op::HoldsConstant))
                continue;
            for (int scope = body.scopeOfNode[position]; entryOfScope[scope] < 0; scope = scopes[scope].parent)
                missing.push_back(scope);
            for (; !missing.empty(); missing.pop_back())
                entryOfScope[missing.back()] =
                    addEntry(entryOfScope[scopes[missing.back()].parent], {.scope = missing.back()});
            entries[position] = addEntry(entryOfScope[body.scopeOfNode[position]], {.place = {number, position}});
        }
        ++number;
    }
}

QModelIndex OutlineModel::indexOfEntry(int entry) const
{
    return entry == 0 ? QModelIndex() : createIndex(m_entries[entry].row, 0, entry);
}

QModelIndex OutlineModel::indexOf(NodeId node) const
{
    const std::optional<NodePlace> place = m_structure ? m_structure->placeOf(node) : std::nullopt;
    return indexOfEntry(place ? m_entryOfNode[place->body][place->position] : 0);
}

std::vector<NodeId> OutlineModel::nodesAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = entryAt(index);
    return entry.scope != noScope ? m_structure->nodesIn(entry.scope)
                                  : std::vector{m_structure->nodeAt(entry.place).id};
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, entryAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return indexOfEntry(entryAt(child).parent);
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(entryAt(parent).children.size());
}

int OutlineModel::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

const Cost& OutlineModel::costOf(const Entry& entry) const
{
    return entry.scope != noScope ? m_structure->scopes()[entry.scope].cost
                                  : m_structure->bodies()[entry.place.body].costOfNode[entry.place.position];
}

QString OutlineModel::nameOf(const Entry& entry) const
{
    if (entry.scope != noScope)
        return m_structure->scopes()[entry.scope].name;
    // The operator is added where the name does not tell it.
    const Node& node = m_structure->nodeAt(entry.place);
    const QString name = displayText(node.label());
    const QString op = displayText(node.op);
    return name.contains(op, Qt::CaseInsensitive) ? name : name + u"  ·  "_s + op;
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Entry& entry = entryAt(index);
    const Cost& cost = costOf(entry);
    const bool isName = index.column() == Name;
    switch (role) {
    case Qt::DisplayRole:
        if (index.column() == Parameters)
            return cost.parameters > 0 ? shortCount(cost.parameters) : QString();
        return isName ? nameOf(entry) : cost.macs > 0 || !cost.macsKnown ? macsCaption(cost) : QString();
    case Qt::DecorationRole:
        if (!isName)
            return {};
        if (entry.scope != noScope)
            return lineIcon(m_structure->scopes()[entry.scope].depth > 0 ? u"folder" : u"graph");
        return swatchIcon(m_style.familyFill(operatorNamed(m_structure->nodeAt(entry.place).op).family),
                          m_style.border);
    case Qt::ToolTipRole: {
        const QString name = entry.scope != noScope ? m_structure->pathOf(entry.scope)
                                                    : displayText(m_structure->nodeAt(entry.place).label());
        return plainToolTip((name + u'\n' + describeCost(cost)).trimmed());
    }
    case Qt::ForegroundRole:
        return isName ? QVariant() : m_style.muted;
    case Qt::TextAlignmentRole:
        return ((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    default:
        return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Params", "parameters"), tr("MACs")}.value(section);
    if (role == Qt::ToolTipRole)
        return QStringList{{}, tr("Parameters"), tr("Multiply-accumulates of one inference")}.value(section);
    if (role == Qt::TextAlignmentRole)
        return ((section == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter).toInt();
    return {};
}

} // namespace ql
