#pragma once

#include "core/calibrate/calibration.h"
#include "core/calibrate/ranges.h"
#include "core/data/decoding/decoder.h"

namespace ql {

struct Backend;

/// A quantization in the making: the float model with all that has been decided about it so far.
/// Trying something is copying the draft, changing the copy and writing it.
struct Draft {
    const Model* original = nullptr;
    const Backend* backend = nullptr;
    Settings settings;
    Mode mode = Mode::Static;
    RuntimeOptions runtime;
    /// Inputs that the original runs on: a sample, or else made-up ones where it accepts those.
    std::optional<NamedTensors> example;
    /// Where the samples are prompts.
    std::optional<Decoder> decoder;

    Model model;
    Workload workload;
    Statistics statistics;
    PlanRevisions revisions;
    RangePolicy ranges;
    /// As in Rescaled.
    std::map<std::string, Range> flatBeyond;
    bool willCorrectBiases = false;
    /// False where `model` is one branch of an If, and the other reads its constants in another way.
    bool mayRescale = true;

    /// Whether the technique serves the mode. Weights in blocks gain from the same as dynamic kernels.
    bool suits(Technique technique) const;
    /// `model`, without a decoder's caches among its outputs.
    Model judgedPart() const;

    Plan plan() const { return planWith(revisions); }
    Plan planWith(const PlanRevisions& otherRevisions) const;
    /// Whether a rule has something compute in float.
    bool hasExclusions() const;
    Draft withoutExclusions() const;
    /// The plan of that draft. Calibration serves this plan, so that excluding a node needs no new one.
    Plan widestPlan() const;

    /// With the opset raised where the added rules call for 16 bits.
    Draft withRules(const std::vector<Rule>& rules) const;

    /// Every weight rounded to the nearest integer.
    Parameters nearestParameters(const Plan& plan, const Progress& progress) const;
    /// Those, with biases corrected from the statistics alone where the finished model will have them corrected.
    Parameters trialParameters(const Plan& plan, const Progress& progress) const;
    /// Planned and written, with the latter.
    Model written(const Progress& progress) const;
    Model write(const Plan& plan, const Parameters& parameters) const;
};

} // namespace ql
