#pragma once

#include "core/runtime/runtime_errors.h"
#include "core/runtime/session.h"

#include <unordered_set>

namespace ql {

/// One session of ONNX Runtime. A Session is one of these, or for a large graph several in a row.
class LoadedGraph {
public:
    /// No probe may be an output already.
    LoadedGraph(const Model& model, const RuntimeOptions& runtime, const SessionOptions& options);
    LoadedGraph(const QString& path, const RuntimeOptions& runtime, const SessionOptions& options);
    LoadedGraph(LoadedGraph&&) = default;
    LoadedGraph& operator=(LoadedGraph&&) = delete;
    ~LoadedGraph();

    const std::vector<std::string>& inputNames() const { return m_inputNames; }
    const std::vector<std::string>& outputNames() const { return m_outputNames; }
    /// As the runtime has inferred it. Undefined where it is no tensor.
    ValueType outputType(size_t position) const;
    const std::vector<RuntimeNode>& nodesLeftOnCpu() const;

    std::vector<Tensor> run(const ValueLookup& values, const std::vector<std::string>& outputs) const;
    QString endProfiling();

private:
    struct State;

    /// The runtime looks at its own flag for cancelling only between steps that can take minutes.
    void loadInBackground(std::function<void()> load);

    RuntimeErrorContext m_errors;
    Progress m_job;
    /// Shared with a load that has been abandoned.
    std::shared_ptr<State> m_state;
    std::vector<std::string> m_inputNames;
    /// Those that have a default, and are fed only where there is a value.
    std::vector<std::string> m_optionalNames;
    std::vector<std::string> m_outputNames;
    /// The probes, and the outputs that are not declared as collections. A sequence there must not pass for a tensor.
    std::unordered_set<std::string> m_plainValues;
};

} // namespace ql
