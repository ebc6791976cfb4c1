#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"
#include "core/recipe/recipe.h"

namespace ql {

inline constexpr QLatin1StringView bundleModelName("model.onnx");
inline constexpr QLatin1StringView bundleWeightsName("model.onnx.data");
inline constexpr QLatin1StringView bundleResultName("result.json");
inline constexpr QLatin1StringView bundleRecipeName("recipe.json");
inline constexpr QLatin1StringView bundleAnalysisName("analysis.json");

/// A finished run. The models' paths are in `result`.
struct Bundle {
    /// Absolute. Empty for a comparison that was not saved.
    QString folder;
    /// It repeats the run: a search is replaced by its choices, and the mode is filled in unless timings decide it.
    Recipe recipe;
    RunResult result;
    Analysis analysis;

    /// Whether another tool made the quantized model.
    bool isComparison() const { return !result.mode; }
};
using BundlePtr = std::shared_ptr<const Bundle>;

/// Whether `path` is a bundle's folder, or its result.json or analysis.json. It reads only result.json.
bool isBundle(const QString& path);

/// Takes what isBundle() accepts. It needs neither model and runs nothing, but throws Error where the folder holds
/// another model than the results are of.
BundlePtr loadBundle(const QString& path, const Progress& progress = {});
/// Without that check, and without the analysis, which is much the largest part.
BundlePtr loadBundleSummary(const QString& path);

/// Names the files that were copied into the bundle besides the model. Empty where there are none.
Message copiedFilesNote(const RunResult& result);

/// Writes a copy, whole or not at all, with its relative paths made right and nothing private. `force` lets it
/// replace a bundle. Throws Error of kind OutputExists where `folder` is in use.
BundlePtr saveBundleCopy(const Bundle& bundle, const QString& folder, bool force, const Progress& progress = {});

} // namespace ql
