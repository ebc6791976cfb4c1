#pragma once

#include "core/analysis/thresholds.h"
#include "core/data/samples.h"
#include "core/quantize/parameters.h"

namespace ql {

struct Backend;

/// How much one unit's quantization disturbs the outputs, on calibration data.
struct LayerSensitivity {
    /// Nodes of the user's model.
    std::vector<NodeId> nodes;
    /// The outputs' SQNR if only this unit were quantized.
    double sqnrDb = 0;
    /// Its share of the output error of all units, 0..1.
    double errorShare = 0;
};

/// One candidate of "Meet my target", measured on calibration data.
struct SearchPoint {
    int layersChanged = 0;
    double sqnrDb = 0;
    std::optional<double> agreement;
    std::int64_t sizeBytes = 0;
    /// Over fp32, from the cost model.
    double estimatedSpeedup = 1;
    bool meetsTarget = false;
    bool chosen = false;
};

/// What became of one technique.
struct TechniqueOutcome {
    /// Its key in the recipe.
    std::string technique;
    bool applied = false;
    Message detail;
};

/// Keeps calibration statistics between runs, so that changing the plan does not calibrate again.
class CalibrationCache;
std::shared_ptr<CalibrationCache> makeCalibrationCache();

struct QuantizeRequest {
    Settings settings;
    /// Null where there is no data.
    SamplesPtr calibration;
    /// What the search aims for, and the class axes that the user set.
    Thresholds thresholds;
    std::map<std::string, std::optional<int>> classAxes;
    std::map<std::string, Shape> inputShapes;
    RuntimeOptions runtime;
    /// Optional.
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

    std::vector<TechniqueOutcome> techniques;
    /// Worst first; empty where not measured.
    std::vector<LayerSensitivity> sensitivity;
    std::vector<SearchPoint> search;
    /// The request's settings with the mode filled in and the search replaced by its choices: these repeat the run.
    Settings settings;
    Notices notices;
};

/// prepare → plan → calibrate → refine → write. It never sees evaluation data. The model that it gives has been
/// loaded in the runtime, and run where there are inputs for it.
Quantized quantizeModel(const Model& original, const Backend& backend, const QuantizeRequest& request,
                        const Progress& progress = {});

} // namespace ql
