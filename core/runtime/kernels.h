#pragma once

#include "core/base/progress.h"
#include "core/base/scratch_folder.h"
#include "core/runtime/session.h"

#include <set>

namespace ql {

/// What the runtime made of a file, read back from its optimized graph.
struct KernelReport {
    /// The nodes of the given model that run inside an integer kernel, fused activations included.
    /// QuantizeLinear and DequantizeLinear nodes are never among them.
    std::set<NodeId> integerNodes;
    /// The operators of the optimized graph, with their counts.
    std::map<std::string, int> operators;
};

/// `model` is what the file at `path` holds, with the file's node names: a loaded model, or a written one after
/// makeNodeNamesUnique(). The kernels are those of the CPU, in the runtime that the user named, if any.
KernelReport readKernels(const Model& model, const QString& path, const RuntimeOptions& runtime,
                         bool foldConstants = true);

/// Reads the same back from a session that is loaded for another purpose.
class KernelRecorder {
public:
    /// Whether the kernels of a session that opens the model's file can be told by their names.
    static bool suitsFileOf(const Model& model);

    /// For SessionOptions::optimizedModelPath.
    QString optimizedModelPath() const { return m_folder.filePath(u"optimized.onnx"_s); }
    const ScratchFolder& folder() const { return m_folder; }
    KernelReport report(const Model& model, const Progress& progress) const;

private:
    ScratchFolder m_folder;
};

struct KernelTime {
    /// As in the optimized graph.
    std::string name;
    std::string op;
    /// The nodes of the given model that it stands for, where they can be told.
    std::vector<NodeId> nodes;
    /// The median over the runs.
    double milliseconds = 0;
};

/// Times each kernel with the runtime's profiler, after a warm-up. `model` is as for readKernels().
std::vector<KernelTime> profileKernels(const Model& model, const QString& path, const NamedTensors& inputs, int runs,
                                       const RuntimeOptions& runtime, const Progress& progress = {}, int threads = 1);

/// Fills the types and ranks that inference left unknown from one real run, and after a custom operator the sizes
/// too, as far as they cannot depend on open dimensions of the inputs.
void learnTypes(Model& model, const NamedTensors& inputs, const RuntimeOptions& runtime);

struct MissingOperator {
    std::string domain;
    std::string op;
    std::vector<NodeId> nodes;
};

/// The operators that neither the runtime, the model's functions nor the given libraries provide.
std::vector<MissingOperator> missingOperators(const Model& model, const RuntimeOptions& runtime);

/// Throws Error, naming them, where there are any.
void requireOperators(const Model& model, const RuntimeOptions& runtime);

struct CpuInfo {
    QString name;
    /// Those that matter to int8: "avx2", "avx512_vnni", "dotprod" and so on.
    QStringList features;
    /// Whether uint8 × int8 products are summed in 16 bits here.
    bool saturates = false;
};
CpuInfo cpuInfo();

} // namespace ql
