#pragma once

// The float rewrites that prepareModel() runs. Each is described at the top of its own file.

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/passes/prepare.h"

namespace ql {

void inlineFunctions(Prepared& prepared);
void hoistConstants(Model& model);
void widenHalfFloats(Prepared& prepared);
/// Needs inferred types.
void raiseOpset(Prepared& prepared, int minimum, const Progress& progress);
void resolveConstants(Model& model, const RuntimeOptions& runtime, const Progress& progress);
void normalizeGemms(Model& model);
void dropNeutralArguments(Model& model);
/// Needs inferred types.
void foldIntoLayers(Prepared& prepared, const std::set<NodeId>& wanted, const Progress& progress);

/// Whether any value of the model is float16 or bfloat16.
bool usesHalfFloats(const Model& model);

/// Applies `rewrite` to `graph` and then to the graphs nested in it, each with the index of the one around it.
void rewriteGraphs(Graph& graph, const std::function<void(Graph&, const GraphIndex* outer)>& rewrite,
                   const GraphIndex* outer = nullptr);

/// Stores `value` under a free name that is like `wanted`, and returns the name.
std::string addInitializer(Graph& graph, NameMaker& names, const std::string& wanted, Tensor value);

} // namespace ql
