#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

namespace ql {

struct VerifyRequest {
    /// Null where there is no data: the verdict is then "not checked", but the file is still loaded, run and timed.
    SamplesPtr evaluation;
    /// Optional. It is counted, and a few samples' ranges are compared with the evaluation data's.
    SamplesPtr calibration;
    Thresholds thresholds;
    TaskChoice taskChoice;
    /// For made-up inputs, where there is no data.
    std::map<std::string, Shape> inputShapes;
    /// The layers are compared on at most this many samples, evenly spread; 0 leaves them out.
    size_t layerSampleLimit = 32;
    /// About how long both models are timed for; 0 leaves timing out.
    double timingSeconds = 1.5;
    RuntimeOptions runtime;
    /// Whether the search was on when the model was made. The settings that repeat the run do not tell.
    bool searchWasOn = false;
    /// As the default of the settings. It eases a decoder's default limit, however many matrices got 8 bits.
    bool asksForFourBits = false;
    /// Where the float model was edited, and so is not what its own path holds: a file that does hold it.
    QString editedPath;
};

/// The caller fills in the result's bundleDir, heldOut, earlierRuns and seconds, and the final path of the model.
struct Verification {
    RunResult result;
    Analysis analysis;
};

/// The time, the versions and the CPU.
void noteCircumstances(RunResult& result);
/// Counts the samples, which may be null, and adds their preprocessing and notices to the result.
void describeData(const SamplesPtr& samples, DataFacts& facts, RunResult& result, const Progress& progress);

/// Checks the file at `savedPath`, which holds `quantized.model`, against the user's `original`.
/// The notices of `quantized` and of both sets of samples are passed on in the result.
Verification verifyQuantized(const Model& original, const Quantized& quantized, const QString& savedPath,
                             const Backend& backend, const VerifyRequest& request, const Progress& progress = {});

/// As verifyQuantized(), but it compares nothing: sizes, hashes and decisions, and the verdict "not checked". A target
/// that the user named must still take the file.
Verification describeQuantized(const Model& original, const Quantized& quantized, const QString& savedPath,
                               const Backend& backend, const VerifyRequest& request, const Progress& progress = {});

/// Any two models from loadModel() with the same inputs and outputs; the second may be QDQ, QOperator or float.
Verification compareModels(const Model& floatModel, const Model& other, const VerifyRequest& request,
                           const Progress& progress = {});

} // namespace ql
