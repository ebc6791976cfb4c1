#pragma once

#include "core/model/model.h"

#include <unordered_set>

namespace ql {

/// Hands out names that no node or value of the model has, subgraphs included.
class NameMaker {
public:
    explicit NameMaker(const Model& model);
    /// `wanted` itself where that is free.
    std::string make(const std::string& wanted);

private:
    void take(const Graph& graph);

    std::unordered_set<std::string> m_taken;
    std::unordered_map<std::string, int> m_lastSuffixes;
};

/// Stable, and aware of captured values. Returns false, leaving the order alone, where there is a cycle.
bool sortTopologically(Graph& graph);

/// Drops the nodes, initializers and types that no output needs, subgraphs included.
void removeUnused(Graph& graph);

/// New names by old ones.
using Renames = std::unordered_map<std::string, std::string>;
void applyRenames(std::vector<std::string>& names, const Renames& renames);
/// Makes every reader of an old name, in subgraphs too, read the new one. Graph outputs keep their names.
void redirectReaders(Graph& graph, const Renames& renames);

/// Applies `edit` to every graph nested in `graph`, innermost first, and then to `graph`.
void editGraphs(Graph& graph, const std::function<void(Graph&)>& edit);

/// The part of the model that computes `outputs`, where each value in `available` is an input that is fed.
/// Only the inputs that are needed remain, typed as in Graph::types but with their sizes left open.
Model extractPart(const Model& model, const std::vector<std::string>& available,
                  const std::vector<std::string>& outputs);

} // namespace ql
