#include "ui/rules/rule_list_model.h"

#include "core/base/format.h"
#include "core/recipe/setting_wording.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"

#include <algorithm>

namespace ql {

QString RuleListModel::selectorName(Rule::Selector selector)
{
    return QStringList{tr("Operator"), tr("Scope"), tr("Name pattern"), tr("Node")}.at(static_cast<int>(selector));
}

QString RuleListModel::settingsText(const Rule& rule)
{
    const QString text = nodeSettingsText(rule.settings);
    return rule.fromSearch ? tr("%1 (from the search)").arg(text) : text;
}

void RuleListModel::setRules(std::vector<Rule> rules)
{
    // Without a reset, the selection survives an edit.
    if (rules.size() == m_rules.size()) {
        m_rules = std::move(rules);
        setMatches({});
        return;
    }
    beginResetModel();
    m_rules = std::move(rules);
    m_matches.clear();
    endResetModel();
}

void RuleListModel::setMatches(std::vector<RuleMatches> matches)
{
    m_matches = std::move(matches);
    if (!m_rules.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::vector<NodeId> RuleListModel::nodesAt(int row) const
{
    return row >= 0 && row < std::ssize(m_matches) ? m_matches[row].nodes : std::vector<NodeId>();
}

int RuleListModel::unmatchedCount() const
{
    return static_cast<int>(std::ranges::count(m_matches, size_t(0), &RuleMatches::count));
}

int RuleListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rules.size());
}

int RuleListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString RuleListModel::cellText(const QModelIndex& index) const
{
    const Rule& rule = m_rules[index.row()];
    if (index.column() == TargetColumn) {
        const QString node = index.row() < std::ssize(m_matches) ? m_matches[index.row()].nodeName : QString();
        return tr("%1: %2").arg(selectorName(rule.selector), node.isEmpty() ? rule.match : node);
    }
    if (index.column() == SettingsColumn)
        return settingsText(rule);
    return index.row() < std::ssize(m_matches) ? formatCount(static_cast<std::int64_t>(m_matches[index.row()].count))
                                               : QString();
}

QVariant RuleListModel::data(const QModelIndex& index, int role) const
{
    if (!checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const bool isUnmatched = index.row() < std::ssize(m_matches) && m_matches[index.row()].count == 0;
    if (role == Qt::DisplayRole)
        return cellText(index);
    if (role == Qt::ToolTipRole) {
        const QString rule =
            cellText(index.siblingAtColumn(TargetColumn)) + u'\n' + cellText(index.siblingAtColumn(SettingsColumn));
        return plainToolTip(isUnmatched ? rule + u'\n' + tr("This rule matches nothing in the model.") : rule);
    }
    if (role == Qt::DecorationRole && isUnmatched && index.column() == MatchesColumn)
        return lineIcon(u"warning", Tone::Warning);
    if (role == Qt::TextAlignmentRole && index.column() == MatchesColumn)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant RuleListModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Applies to"), tr("Sets"), tr("Nodes")}.value(section);
}

} // namespace ql
