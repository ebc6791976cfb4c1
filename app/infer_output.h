#pragma once

#include "core/runtime/target.h"
#include "core/trial/sample_runner.h"
#include "core/trial/values/non_finite_origin.h"

namespace ql {

/// All that `infer` has found.
struct InferReport {
    std::shared_ptr<const Model> model;
    /// Empty for typed text.
    QString dataPath;
    size_t sample = 0;
    size_t samples = 0;
    std::map<std::string, Preprocessing> preprocessing;
    /// Absent unless the user named one.
    std::optional<TargetFacts> target;
    SampleReply reply;
    std::vector<ValueDigest> tensors;
    /// Where values first cease to be finite, if an output or a named tensor is not.
    std::optional<NonFiniteOrigin> firstNonFinite;
    QString outputPath;
    Notices notices;
};

QStringList inferLines(const InferReport& report);
QJsonObject inferJson(const InferReport& report);

} // namespace ql
