#pragma once

#include "core/data/samples.h"

/// Samples that are the same: among the evaluation data, or on both sides of it and the calibration data.
namespace ql {

/// Reads every sample, so that the functions below need not.
void computeDigests(const Samples& samples, int threads, const Progress& progress);

/// The first of each set of identical samples, with a notice. A stream is left whole unless it is mostly copies.
SamplesPtr withoutCopies(SamplesPtr samples);

/// The calibration samples that are not among the evaluation samples, with a notice. Null where too few would remain.
SamplesPtr withoutEvaluated(SamplesPtr calibration, const Samples& evaluation);

/// How many distinct evaluation samples are calibration samples too. It is 0 where they are a few that can come about
/// by chance, such as silence or rows of whole numbers. `progress` only cancels.
size_t overlapCount(const Samples& evaluation, const Samples& calibration, const Progress& progress);

} // namespace ql
