#pragma once

#include "core/bundle/history.h"
#include "core/run/run_data.h"

namespace ql {

/// What the user decides about a run that a recipe must not.
struct RunOptions {
    /// Lets the new bundle replace an earlier one, and nothing else.
    bool force = false;
    RuntimeOptions runtime;
    /// How many samples the layers are compared on, where not the usual number. 0 leaves the layers out.
    std::optional<int> layerSamples;
    /// Counts the uses of the evaluation data. Only a run that is saved in it keeps what is private.
    std::optional<RunHistory> history;
    /// These two are optional, and handed to quantizeModel().
    std::shared_ptr<CalibrationCache> cache;
    std::function<void(const SearchPoint&)> onSearchPoint;
};

/// load → open data → quantize → save → check → verify → bundle. An unusable `outputFolder` is refused first.
/// After Error or Cancelled nothing on disk has changed. A failed parity is a result, not an error.
///
/// The returned bundle is the user's own, with its samples and paths; the saved one is fit to be passed on.
BundlePtr runQuantization(const Recipe& recipe, const QString& outputFolder, const RunOptions& options,
                          const Progress& progress = {});

/// Checks the model of `earlier`, which must be on disk, on the evaluation data of `wanted`, for its task and against
/// its limits, and writes a new bundle. Nothing is quantized, so the settings remain those of `earlier`.
BundlePtr runRecheck(const Bundle& earlier, const Recipe& wanted, const QString& outputFolder,
                     const RunOptions& options, const Progress& progress = {});

/// Compares the recipe's model with another on the recipe's evaluation data. The bundle holds a copy of the other
/// model; with an empty `outputFolder` nothing is written.
BundlePtr runComparison(const Recipe& recipe, const QString& otherModelPath, const QString& outputFolder,
                        const RunOptions& options, const Progress& progress = {});

} // namespace ql
