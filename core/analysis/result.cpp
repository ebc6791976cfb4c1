#include "core/analysis/result.h"

#include "core/analysis/analysis_json.h"
#include "core/analysis/parity_json.h"
#include "core/base/json_file.h"
#include "core/base/private_path.h"
#include "core/recipe/settings_json.h"

#include <ranges>

namespace ql {

// JsonLink finds these by the types of their arguments, which it would not in an unnamed namespace.
// NOLINTBEGIN(misc-use-anonymous-namespace)

static void linkFields(JsonLink& link, PreparedTiming& prepared)
{
    link("ms", prepared.timing.medianMs);
    link("spread_ms", prepared.timing.spreadMs);
    link("clean_up_speedup_interval", prepared.cleanUpInterval);
    link("quantizing_speedup_interval", prepared.quantizingInterval);
}

static void linkFields(JsonLink& link, Latency& latency)
{
    link("float_ms", latency.floatModel.medianMs);
    link("float_spread_ms", latency.floatModel.spreadMs);
    link("quantized_ms", latency.quantizedModel.medianMs);
    link("quantized_spread_ms", latency.quantizedModel.spreadMs);
    link("speedup", latency.speedup);
    link("speedup_spread", latency.speedupSpread);
    link("speedup_interval", latency.speedupInterval);
    link.derived("change", latency.change());
    link("prepared_float", latency.prepared);
    link.derived("clean_up_speedup", latency.cleanUpSpeedup());
    link.derived("quantizing_speedup", latency.quantizingSpeedup());
    link("rounds", latency.rounds);
    link("threads", latency.threads);
}

static void linkFields(JsonLink& link, GenerationCosts& costs)
{
    link("prompt_tokens", costs.promptTokens);
    link("prefill", costs.prefill);
    link("float_memory_bytes", costs.floatMemoryBytes);
    link("quantized_memory_bytes", costs.quantizedMemoryBytes);
}

static void linkFields(JsonLink& link, IntegerShareLimit& held)
{
    link("limit", held.limit);
    link("share", held.share);
    link("read_back", held.readBack);
    link.unlessEmpty("obstacle", held.obstacle);
}

static void linkFields(JsonLink& link, TechniqueOutcome& outcome)
{
    link("technique", outcome.technique);
    link("applied", outcome.applied);
    link.unlessEmpty("detail", outcome.detail);
}

static void linkFields(JsonLink& link, EditRecord& edit)
{
    link("description", edit.description);
    link("outputs_equal", edit.outputsEqual);
    link("finding", edit.finding);
}

// NOLINTEND(misc-use-anonymous-namespace)

namespace {

void linkPath(JsonLink& link, const char* key, QString& path, const std::optional<QDir>& folder)
{
    std::optional<QString> stored;
    if (beginsWithStandIn(path))
        stored = path;
    else if (!link.source() && !path.isEmpty())
        stored = folder ? folder->relativeFilePath(path) : QFileInfo(path).absoluteFilePath();
    link(key, stored);
    if (link.source() && stored)
        path = beginsWithStandIn(*stored) ? recalledPath(*stored) : QDir::cleanPath(folder->absoluteFilePath(*stored));
}

void linkCopiedNames(JsonLink& link, RunResult& result)
{
    const auto known = std::views::keys(result.copiedFiles);
    std::vector<std::string> names(known.begin(), known.end());
    link("copied_files", names);
    for (const std::string& name : names)
        result.copiedFiles.try_emplace(name);
}

void linkFiles(JsonLink& link, RunResult& result, const std::optional<QDir>& folder)
{
    linkPath(link, "input_model_path", result.floatModel.path, folder);
    linkPath(link, "output_model_path", result.quantizedModel.path, folder);
    linkPath(link, "bundle_dir", result.bundleDir, folder);
    link("original_size_bytes", result.floatModel.sizeBytes);
    link("edits", result.edits);
    link("unedited_size_bytes", result.uneditedBytes);
    link("quantized_size_bytes", result.quantizedModel.sizeBytes);
    link.derived("compression_ratio", result.compressionRatio());
    link.derived("size_reduction", result.sizeReduction());
    link.group("hashes", [&](JsonLink& hashes) {
        hashes("input_model_sha256", result.floatModel.sha256);
        hashes("output_model_sha256", result.quantizedModel.sha256);
        hashes.unlessEmpty("calibration_data", result.calibration.fingerprint);
        hashes.unlessEmpty("evaluation_data", result.evaluation.fingerprint);
        hashes("copied_files", result.copiedFiles);
    });
    linkCopiedNames(link, result);
}

void linkCircumstances(JsonLink& link, RunResult& result)
{
    QString created = result.created.toUTC().toString(Qt::ISODateWithMs);
    link("created", created);
    result.created = QDateTime::fromString(created, Qt::ISODateWithMs);
    link("seconds", result.seconds, 4);
    link.group("versions", [&](JsonLink& versions) {
        versions("quantlens", result.quantLensVersion);
        versions("onnxruntime", result.onnxRuntimeVersion);
        versions("onnx", result.onnxVersion);
    });
    link.group("cpu", [&](JsonLink& cpu) {
        cpu("name", result.cpu.name);
        cpu("features", result.cpu.features);
        cpu("saturates", result.cpu.saturates);
    });
}

void linkResult(JsonLink& link, RunResult& result, const std::optional<QDir>& folder)
{
    link.derived("format_version", resultFormatVersion);
    linkFiles(link, result, folder);
    link.group("samples", [&](JsonLink& samples) {
        samples("calibration", result.calibration.samples);
        samples("evaluation", result.evaluation.samples);
        samples("layers", result.layerSamples);
        samples("held_out", result.heldOut);
        samples("earlier_runs", result.earlierRuns);
    });
    linkParity(link, result);
    linkJudgement(link, result.judgement);
    link("exact_arithmetic", result.exactArithmetic);
    link("target", result.target);
    link("why_no_speed", result.whyNoSpeed);
    link("why_no_kernels", result.whyNoKernels);
    link("latency", result.latency);
    link("threaded_latency", result.threadedLatency);
    link("generation", result.generation);
    link("preprocessing", result.preprocessing);
    link("mode", result.mode);
    link("preset", result.preset);
    link.unlessEmpty("backend", result.backend);
    link("other_format", result.otherFormat);
    link("techniques", result.techniques);
    link("search", result.search);
    link("search_aim", result.searchAim);
    link("integer_mac_share", result.integerMacShare);
    link("integer_share_limit", result.integerShareLimit);
    link("warnings", result.notices);
    linkCircumstances(link, result);
}

} // namespace

SpeedChange speedChangeWithin(const Range& interval)
{
    // Two sessions of one file differ by this much, however many rounds are run.
    constexpr double leastDifference = 1.02;
    if (interval.low >= leastDifference)
        return SpeedChange::Faster;
    return interval.high <= 1 / leastDifference ? SpeedChange::Slower : SpeedChange::WithinNoise;
}

SpeedChange Latency::change() const
{
    return speedChangeWithin(speedupInterval.value_or(speedupSpread));
}

std::optional<double> Latency::cleanUpSpeedup() const
{
    return prepared ? std::optional(floatModel.medianMs / prepared->timing.medianMs) : std::nullopt;
}

std::optional<double> Latency::quantizingSpeedup() const
{
    return prepared ? std::optional(prepared->timing.medianMs / quantizedModel.medianMs) : std::nullopt;
}

const Notice* RunResult::notice(std::string_view kind) const
{
    const auto found = std::ranges::find(notices, kind, &Notice::kind);
    return found == notices.end() ? nullptr : &*found;
}

Message RunResult::otherName() const
{
    return otherFormat == NumberFormat::Unchanged ? Message::tr("other", "the second model of a comparison")
                                                  : Message::literal(nameOf(otherFormat));
}

bool RunResult::otherIsQuantized() const
{
    return isQuantizedFormat(otherFormat);
}

double RunResult::compressionRatio() const
{
    return quantizedModel.sizeBytes > 0
             ? static_cast<double>(floatModel.sizeBytes) / static_cast<double>(quantizedModel.sizeBytes)
             : 1;
}

double RunResult::sizeReduction() const
{
    return floatModel.sizeBytes > 0 ? 1 - 1 / compressionRatio() : 0;
}

QJsonObject resultToJson(const RunResult& result, const std::optional<QDir>& folder)
{
    RunResult linked = result;
    JsonLink link;
    linkResult(link, linked, folder);
    return link.written();
}

RunResult resultFromJson(const QJsonObject& json, const QDir& folder, const QString& file)
{
    requireFormatVersion(json, resultFormatVersion, file, ErrorKind::InvalidBundle);
    const JsonField top(json, file, ErrorKind::InvalidBundle);
    top["verdict"].as<Verdict>();
    RunResult result;
    JsonLink link(top);
    linkResult(link, result, folder);
    const Verdict verdict = result.judgement.verdict;
    const bool needsParity =
        verdict == Verdict::Passed || (verdict == Verdict::Failed && !result.integerShareLimit && !result.target);
    link.require(!needsParity || result.parity, "max_abs_error", Message::tr("a number, since the run was checked"));
    return result;
}

} // namespace ql
