#pragma once

#include "core/analysis/result.h"
#include "core/runtime/kernels.h"

namespace ql {

struct ProfileRequest {
    /// Absent: inputs are made up, with `inputShapes`.
    std::optional<NamedTensors> sample;
    std::map<std::string, Shape> inputShapes;
    /// That share the work of one inference.
    int threads = 1;
    RuntimeOptions runtime;
};

/// One kernel, or all kernels of one operator that stand for none of the model's nodes.
struct ProfileRow {
    /// The one that does most of the work comes first. Empty for kernels that the runtime has added.
    std::vector<NodeId> nodes;
    /// The first node's label.
    std::string name;
    /// Of the first node where that is a layer or alone, or else of the kernel.
    std::string op;
    /// The runtime's own operator, such as FusedConv.
    std::string kernel;
    /// Each is absent where that model has no kernel for these nodes.
    std::optional<double> milliseconds;
    std::optional<double> int8Milliseconds;

    double shareOf(double total) const { return total > 0 ? milliseconds.value_or(0) / total : 0; }
};

/// A sum stays absent until it is given a time.
void addTime(std::optional<double>& sum, std::optional<double> milliseconds);

struct Profile {
    NamedTensors inputs;
    bool inputsAreMadeUp = false;
    /// For a decoder with caches: `inputs` are then those of one new token after so many.
    std::optional<int> cachedTokens;
    int threads = 1;
    /// Of the runtime whose CPU was timed.
    QString runtimeVersion;
    /// A whole inference, without the profiler.
    Timing whole;
    /// Each row's time is the median of so many inferences.
    int runs = 0;
    /// Slowest first.
    std::vector<ProfileRow> rows;

    /// The model beside a rough int8 copy. Where it is absent, `whyNoEstimate` tells why, once that has been tried.
    std::optional<Latency> estimate;
    Message whyNoEstimate;

    /// Of all rows. The profiler's own time makes it differ from `whole`.
    double kernelMilliseconds() const;
    /// One row for each operator, with the first node of each of its rows, slowest first.
    std::vector<ProfileRow> byOperator() const;
};

/// Times the model on this CPU, as the runtime optimizes it in deployment: the one that the user named, if any, but
/// never its provider. Throws Error where it does not run.
Profile profileModel(const Model& model, const ProfileRequest& request, const Progress& progress = {});

} // namespace ql
