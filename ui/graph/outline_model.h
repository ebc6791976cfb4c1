#pragma once

#include "core/browse/model_structure.h"
#include "ui/draw/graph_style.h"

#include <QAbstractItemModel>

namespace ql {

/// Scopes, nodes, bodies and functions as a tree, in graph order. Constant nodes are left out.
class OutlineModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Parameters, Macs, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// It may be null. With the same nodes as before, as after a change of shapes, what is expanded stays so.
    void setStructure(std::shared_ptr<const ModelStructure> structure);
    void setStyle(const GraphStyle& style) { m_style = style; }

    /// Invalid for a node that is not listed.
    QModelIndex indexOf(NodeId node) const;
    std::vector<NodeId> nodesAt(const QModelIndex& index) const;
    /// noScope for a node.
    int scopeAt(const QModelIndex& index) const { return entryAt(index).scope; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    /// A scope, or else a node. Entry 0 is the main graph.
    struct Entry {
        int scope = noScope;
        NodePlace place;
        int parent = 0;
        int row = 0;
        std::vector<int> children;
    };

    const Entry& entryAt(const QModelIndex& index) const { return m_entries[index.internalId()]; }
    QModelIndex indexOfEntry(int entry) const;
    int addEntry(int parent, Entry entry);
    void addEntries();
    QString nameOf(const Entry& entry) const;
    const Cost& costOf(const Entry& entry) const;

    std::shared_ptr<const ModelStructure> m_structure;
    GraphStyle m_style;
    std::vector<Entry> m_entries{1};
    /// By body and position; 0 where the node is not listed.
    std::vector<std::vector<int>> m_entryOfNode;
};

} // namespace ql
