#pragma once

#include "core/base/lookup.h"
#include "core/model/graph.h"

#include <QStringList>

#include <functional>

namespace ql {

/// Operator set versions by domain; the standard domain is "".
using Opsets = std::map<std::string, int, std::less<>>;

struct Function {
    std::string name;
    std::string domain;
    std::string overload;
    std::vector<std::string> attributeNames;
    std::map<std::string, Attribute, std::less<>> attributeDefaults;
    Opsets opsets;
    Graph body;
};

/// A value: copying it copies the structure and shares the weights.
struct Model {
    Graph graph;
    Opsets opsets;
    std::vector<Function> functions;
    std::int64_t irVersion = 0;

    std::string producer;
    std::string producerVersion;
    std::string domain;
    std::int64_t version = 0;
    std::string documentation;
    Metadata metadata;

    /// Where it was loaded from, and the weight files that it reads. Absolute.
    QString path;
    QStringList externalFiles;
    /// What loading noticed, such as a missing weights file or weights listed as inputs.
    Notices notices;
    NodeId nextNodeId = 0;

    int opset() const { return valueIn(opsets, ""); }
    NodeId newNodeId() { return nextNodeId++; }
};

/// Visits the nodes of `graph` and of every graph nested in it, with the graph that holds each.
void forEachNode(const Graph& graph, const std::function<void(const Node&, const Graph&)>& visit);

/// Those of the main graph and of the graphs nested in it.
std::unordered_map<NodeId, const Node*> nodesById(const Model& model);
/// Visits every stored tensor: initializers and attributes, in subgraphs and functions too.
void forEachTensor(const Model& model, const std::function<void(const Tensor&)>& visit);
std::int64_t storedBytes(const Model& model);
/// Storage::releasePages() for each of them.
void releasePages(const Model& model);

/// The model's own function that `call` calls, or null.
const Function* findFunction(const Model& model, const Node& call);

/// The function's body, with the attributes of `call` in place of the references to them.
Graph boundFunctionBody(const Function& function, const Node& call);

} // namespace ql
