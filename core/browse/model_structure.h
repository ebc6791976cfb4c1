#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"
#include "core/ops/costs.h"

namespace ql {

inline constexpr int noScope = -1;
inline constexpr int mainBody = 0;

/// Nodes of one body whose names begin alike, as "/encoder/layer.0/…". A level of names that holds a single node, or
/// nothing but the next level, makes no scope of its own.
struct NameScope {
    QString name;
    /// noScope for the scope that is a whole body.
    int parent = noScope;
    int body = mainBody;
    int depth = 0;
    /// These count inner scopes too. Constant nodes are not counted.
    int nodeCount = 0;
    Cost cost;
};

/// One graph of the model: the main one, a branch or loop body, or a function.
struct Body {
    const Graph* graph = nullptr;
    std::unique_ptr<const GraphIndex> index;
    QString title;
    /// The body around it, or the main one for a function; -1 for the main one.
    int parent = -1;
    /// Null for the main graph and for functions.
    const Node* owner = nullptr;
    int rootScope = noScope;
    /// These follow Graph::nodes.
    std::vector<int> scopeOfNode;
    std::vector<Cost> costOfNode;

    int positionOf(const Node& node) const { return static_cast<int>(&node - graph->nodes.data()); }
};

struct NodePlace {
    int body = mainBody;
    /// In Graph::nodes.
    int position = 0;
};

/// Where everything is in one model. Bodies and scopes are numbered by structure alone, so the numbers survive a
/// change of shapes. Parents come before their children.
class ModelStructure {
public:
    explicit ModelStructure(std::shared_ptr<const Model> model, const Progress& progress = {});

    const Model& model() const { return *m_model; }
    /// Of the main graph, with shared weights counted once.
    const Cost& cost() const { return m_cost; }
    const std::vector<Body>& bodies() const { return m_bodies; }
    const std::vector<NameScope>& scopes() const { return m_scopes; }

    std::optional<NodePlace> placeOf(NodeId id) const;
    const Node& nodeAt(NodePlace place) const { return m_bodies[place.body].graph->nodes[place.position]; }
    /// Its subgraphs, or the function that it calls.
    std::span<const int> bodiesOf(NodeId id) const;
    /// In graph order, inner scopes included.
    std::vector<NodeId> nodesIn(int scope) const;
    /// Collapsing such a scope would leave nothing to see.
    bool isMostOfItsBody(int scope) const;
    /// "encoder/layer.0/attention"
    QString pathOf(int scope) const;

private:
    void addBody(const Graph& graph, QString title, int parent, const Node* owner);

    std::shared_ptr<const Model> m_model;
    Cost m_cost;
    std::vector<Body> m_bodies;
    std::vector<NameScope> m_scopes;
    std::unordered_map<NodeId, NodePlace> m_places;
    std::unordered_map<NodeId, std::vector<int>> m_innerBodies;
};

} // namespace ql
