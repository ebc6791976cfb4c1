#pragma once

#include "core/runtime/session.h"

namespace ql {

/// Leads values out of the branches of Ifs, from which a runtime gives nothing. Each If gets more outputs: the value,
/// and a flag that tells whether its branch ran. The other branch gives empty tensors for both.
class BranchProbes {
public:
    /// Whether any of the probes may lie in a branch.
    static bool areNeeded(const Graph& graph, const std::vector<std::string>& probes);

    /// Changes the model, and replaces the `probes` that lie in branches by values of the main graph.
    BranchProbes(Model& model, std::vector<std::string>& probes);

    /// The values of the main graph that `wanted` are read from, each once.
    std::vector<std::string> sourcesOf(const std::vector<std::string>& wanted) const;
    /// Null where the branch did not run. Of several branches that use the name, the first that ran counts.
    Tensor valueOf(const std::string& name, const ValueLookup& sources) const;

private:
    class Rewriter;
    struct Exit {
        std::string value;
        std::string flag;
    };

    /// Empty for a value that is no tensor.
    std::unordered_map<std::string, std::vector<Exit>> m_exits;
};

} // namespace ql
