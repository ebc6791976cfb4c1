#pragma once

#include "core/base/notice.h"
#include "core/scheme/settings.h"

#include <QAbstractTableModel>

namespace ql {

/// What one rule matches in the open model.
struct RuleMatches {
    std::vector<NodeId> nodes;
    /// Inputs of the model count too.
    size_t count = 0;
    /// The short name of the node that a node rule applies to.
    QString nodeName;
};

class RuleListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { TargetColumn, SettingsColumn, MatchesColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// "Operator", "Scope", "Name pattern" or "Node".
    static QString selectorName(Rule::Selector selector);

    const std::vector<Rule>& rules() const { return m_rules; }
    /// Forgets the matches.
    void setRules(std::vector<Rule> rules);
    /// One for each rule, or none while they are unknown.
    void setMatches(std::vector<RuleMatches> matches);
    std::vector<NodeId> nodesAt(int row) const;
    int unmatchedCount() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString settingsText(const Rule& rule);
    QString cellText(const QModelIndex& index) const;

    std::vector<Rule> m_rules;
    std::vector<RuleMatches> m_matches;
};

} // namespace ql
