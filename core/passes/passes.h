#pragma once

// The float rewrites that prepareModel() and the edits run. Each is described at the top of its own file.

#include "core/model/graph_edit.h"
#include "core/model/graph_index.h"
#include "core/passes/prepare.h"

namespace ql {

/// A model on its way through the passes.
struct Preparation : Prepared {
    const PrepareOptions& options;
    const RuntimeOptions& runtime;
    /// The running pass's part.
    Progress progress;
};

void lowerOpset(Preparation& prepared);
void inlineFunctions(Preparation& prepared);
void hoistConstants(Preparation& prepared);
void widenHalfFloats(Preparation& prepared);
void foldDecoderSizes(Preparation& prepared);
/// These two need inferred types.
void raiseOpset(Preparation& prepared);
void lowerToFusedOpset(Preparation& prepared);
void resolveConstants(Preparation& prepared);
void normalizeGemms(Preparation& prepared);
void dropNeutralArguments(Preparation& prepared);
/// These two need inferred types.
void foldIntoLayers(Preparation& prepared);
void fuseHardSigmoids(Preparation& prepared);
void prepareForIntegers(Preparation& prepared);
void nameBranchValues(Preparation& prepared);
void shareBranchWeights(Preparation& prepared);

/// For simplifying a model that stays float. The first two need inferred types.
void foldShapes(Preparation& prepared);
void dropNoOps(Preparation& prepared);
/// Like resolveConstants(), but only where the file gets no larger for it.
void resolveConstantsCompactly(Preparation& prepared);
void inlineKnownBranches(Preparation& prepared);
void mergeDuplicates(Preparation& prepared);

/// The shapes that syntheticInputs() gives.
std::map<std::string, Shape> syntheticShapes(const Model& model, const std::map<std::string, Shape>& shapes);

/// Whether any value of the model is float16 or bfloat16.
bool usesHalfFloats(const Model& model);

/// Applies `rewrite` to `graph` and then to the graphs nested in it, each with the index of the one around it.
void rewriteGraphs(Graph& graph, const std::function<void(Graph&, const GraphIndex* outer)>& rewrite,
                   const GraphIndex* outer = nullptr);

/// Applies `edit` to the branches of every If in `graph`, at any depth, outermost first.
void editBranches(Graph& graph, const std::function<void(Graph&)>& edit);

/// Null where the If lacks it, or it has the wrong number of outputs.
std::shared_ptr<const Graph> branchOf(const Node& choice, bool condition);
/// Replaces each If whose condition is known by its branch, and returns whether there was any.
bool inlineBranches(Model& model,
                    const std::function<std::optional<bool>(const Node&, const GraphIndex&)>& conditionOf);

/// Its inputs, its initializers and the outputs of its own nodes.
std::vector<std::string> valuesMadeIn(const Graph& graph);
/// For values that `branch` makes, wherever it names them.
void renameBranchValues(Graph& branch, const Renames& renames);

/// Finds stored tensors that have the same type, shape and bytes.
class EqualTensors {
public:
    /// The name of the first such tensor that it was shown, which may be this one.
    std::string firstLike(const std::string& name, const Tensor& tensor);

private:
    std::map<std::tuple<DataType, Shape, size_t>, std::pair<std::string, Tensor>> m_firsts;
};

/// Stores `value` under a free name that is like `wanted`, and returns the name.
std::string addInitializer(Graph& graph, NameMaker& names, const std::string& wanted, Tensor value);

} // namespace ql
