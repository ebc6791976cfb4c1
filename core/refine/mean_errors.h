#pragma once

#include "core/calibrate/calibration.h"
#include "core/weights/weight_site.h"

namespace ql {

/// Whether the layer has a bias with one value for each output channel, or can be given one.
bool canCorrectBias(const WeightSite& site);

/// Asks for the mean of each channel of the observed values that layers read.
void observeLayerInputs(const Model& model, Observations& observations);

/// Takes out of each bias what rounding the weights adds on average, where the input's means are known. That is much of
/// what fitting will do, at little of its cost, so a trial then shows how the finished model will fare.
void removeMeanErrors(const Model& model, const Plan& plan, const Statistics& statistics, Parameters& parameters,
                      int threads, const Progress& progress);

} // namespace ql
