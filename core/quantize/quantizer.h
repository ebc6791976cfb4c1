#pragma once

#include "core/data/samples.h"
#include "core/scheme/parameters.h"
#include "core/scheme/thresholds.h"
#include "core/search/outcomes.h"

namespace ql {

struct Backend;
class CalibrationCache;

struct QuantizeRequest {
    Settings settings;
    /// Null where there is no data.
    SamplesPtr calibration;
    /// What the search aims for.
    Thresholds thresholds;
    TaskChoice taskChoice;
    std::map<std::string, Shape> inputShapes;
    RuntimeOptions runtime;
    /// Optional. It keeps statistics between runs, so that changing the plan does not calibrate again.
    std::shared_ptr<CalibrationCache> cache;
    /// Called on the working thread.
    std::function<void(const SearchPoint&)> onSearchPoint;
};

struct Quantized {
    /// Ready for saveModel(), with unique node names.
    Model model;
    /// The float model that was quantized. It gives the original's outputs, but equalization may have rescaled
    /// its inner values, so layers are compared with this one.
    Model reference;
    /// For `reference`.
    Plan plan;
    Parameters parameters;
    /// Values of `reference` that are clipped on purpose, with the range outside which the model is flat in them.
    std::map<std::string, Range> flatBeyond;

    /// Of the multiply-accumulates, where a share is held. Unlike the user's graph, `reference` hides none in
    /// functions.
    std::optional<double> plannedIntegerShare;
    std::vector<TechniqueOutcome> techniques;
    /// Worst first; empty where not measured.
    std::vector<LayerSensitivity> sensitivity;
    std::vector<SearchPoint> search;
    /// The request's settings with the timings filled in and a search replaced by its choices: these repeat the run.
    /// The mode stays open where integer kernels were chosen for their speed, since naming it would require them.
    Settings settings;
    Notices notices;
};

/// prepare → plan → calibrate → refine → write. It never sees evaluation data. The model that it gives has been
/// loaded in the runtime, and run where there are inputs for it.
Quantized quantizeModel(const Model& original, const Backend& backend, const QuantizeRequest& request,
                        const Progress& progress = {});

} // namespace ql
