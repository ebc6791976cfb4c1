#pragma once

#include "core/base/json_link.h"
#include "core/runtime/target.h"

namespace ql {

/// A node that the provider did not take.
struct FallbackNode {
    /// Of the user's float model. Where it stands for none of those, the names are the runtime's.
    NodeId id = noNode;
    std::string name;
    std::string shortName;
    std::string op;
};

/// One figure of the quantized model, from both places.
struct TargetFigure {
    std::string metric;
    std::optional<double> onTarget;
    std::optional<double> onReference;
};

/// What became of the file on the runtime or provider that the user named.
struct TargetRecord {
    TargetFacts facts;
    /// Whether the backend describes it. Absent for another tool's model, which has no backend.
    std::optional<bool> matchesBackend;
    /// Why it did not load or run the file. The run's figures are then those of the reference CPU.
    Message refusal;
    std::vector<FallbackNode> cpuNodes;
    /// The task's main figure, and then the SQNR where that is another. Empty where nothing was compared.
    std::vector<TargetFigure> figures;
    /// Our own runtime cannot run the model, so this one's CPU was the reference too.
    bool isReference = false;

    bool runs() const { return refusal.isEmpty(); }
    bool loadedWholly() const { return runs() && cpuNodes.empty(); }
    /// "It took the whole graph." Empty where a runtime's CPU runs the file.
    Message placement() const;
};

void linkFields(JsonLink& link, TargetFacts& facts);
void linkFields(JsonLink& link, TargetRecord& target);

} // namespace ql
