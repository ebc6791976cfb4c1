#pragma once

#include "core/analysis/verify.h"

/// What a check on this computer can say about the backend's target, and what it cannot.
namespace ql {

inline constexpr const char* targetRefusesKind = "target_refuses";
inline constexpr const char* cpuFallbackKind = "cpu_fallback";

/// Names the chip for an emulator: the backend's, or else that of the first shipped backend for that provider. It
/// loads the libraries, and throws Error where it cannot.
TargetChoice withEmulatedChip(TargetChoice target, const Backend& backend);

/// Begins the result's record of the target, and marks speed and kernels as unchecked where they would be another
/// device's. `backend` is null for another tool's model.
void noteTarget(const Backend* backend, const TargetChoice& target, Verification& verification);

/// Drops every time of a run, and what was concluded from it.
void forgetTimings(RunResult& result, Analysis& analysis);
/// Release 0.1.0 stored this CPU's speed and kernels whatever the backend. This marks them as unchecked in such a run.
/// `backend` is as its recipe names it, and no file of that name is read.
void uncheckFiguresOfOtherDevice(const QString& backend, RunResult& result, Analysis& analysis);

/// Where the outputs were compared on something that is not the backend's target.
Notices warningsAboutStandIn(const Backend& backend, const RunResult& result);
/// Where the target cannot compute in float, and nodes of the written model do.
Notices warningsAboutFloatNodes(const Backend& backend, const Model& written);

/// For another device the cost model has only an x86 CPU's rates, unless the backend gives its own.
bool hasSpeedEstimates(const Backend& backend);
/// Makes them NaN where there are none.
void dropGroundlessEstimates(std::vector<SearchPoint>& points, const Backend& backend);

/// The verdict's summary without the place where it was reached.
Message decisiveExplanation(const Judgement& judgement);
/// Adds the target's refusal to the verdict, or else where that was reached, unless it goes without saying.
void addTargetToVerdict(RunResult& result);

/// "Top-1 agreement: 96.0% on the target, 97.0% on the reference CPU", in the language of the calling thread. Empty
/// without both.
QString targetFigureText(const TargetFigure& figure);
/// "Conv ×2, Erf"
QString operatorCountsText(const std::vector<std::string>& operators);

} // namespace ql
