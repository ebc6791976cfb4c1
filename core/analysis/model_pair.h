#pragma once

#include "core/analysis/result.h"
#include "core/data/decoding/decoder.h"
#include "core/model/model.h"
#include "core/runtime/session.h"

#include <functional>

namespace ql {

/// The models of one verification, and how they are run.
struct ModelPair {
    /// The user's float model, as loaded.
    const Model& original;
    /// The float model that layers are compared with; its nodes have their origins in `original`.
    const Model& reference;
    /// What the file at `quantizedPath` holds, with origins in `original` too.
    const Model& quantized;
    QString quantizedPath;
    RuntimeOptions runtime;
    /// As in VerifyRequest.
    QString editedPath;
    /// The runtime's defaults, except for exact arithmetic where it is called for, and for thrift with huge weights.
    SessionOptions session{.rewritesFile = isRewrittenToRun(original) || isRewrittenToRun(quantized)};
    /// Equalization may have scaled the channels of `reference` against those of `original`.
    bool rescaled = false;
    /// Quantized::flatBeyond. Clipping there is no error of a layer.
    std::map<std::string, Range> flatBeyond;
    /// `quantized` was not made from `reference`, so it may hold any value in another form.
    bool isComparison = false;
    /// WeightComparison::mayBeRescaled. Coarsely rounded weights also give each channel a gain, but that is an error.
    bool fitsGains = false;
    /// Set where techniques have added nodes to `reference`, whose time is a cost of quantizing: makes the float model
    /// as the clean-up left it.
    std::function<Model()> cleanedUp;

    /// The file that holds `original`.
    const QString& originalPath() const { return editedPath.isEmpty() ? original.path : editedPath; }
    SessionOptions withProbes(std::vector<std::string> probes) const;
    /// The quantized model's outputs in the order of the float model's: by name, or else as they stand.
    const std::vector<std::string>& quantizedOutputs() const;
    /// Of those, the one that stands for this output of the float model.
    const std::string& quantizedOutput(const std::string& floatOutput) const;
    /// `ofFloat`, unless another tool has renamed the outputs.
    Decoder quantizedDecoder(const Decoder& ofFloat) const;
};

/// One whose weights are held no more often than the verdict needs them, since generating takes memory of its own.
bool isLargeDecoder(const Model& model);

/// Repacking would hold a huge model's weights twice, and so would turning its int8 weights back into floats.
Notices spareMemoryIfHuge(ModelPair& models, const Thresholds& thresholds, const RunResult& result);

/// Throws Error unless both models take the same inputs and give as many outputs.
void requireSameInterface(const Model& floatModel, const Model& other);

} // namespace ql
