#pragma once

#include "core/analysis/target_record.h"
#include "core/parity/parity.h"
#include "core/quantize/quantizer.h"
#include "core/runtime/kernels.h"

#include <QDateTime>
#include <QDir>

namespace ql {

/// Milliseconds for one inference. The spread runs from the 10th to the 90th percentile.
struct Timing {
    double medianMs = 0;
    Range spreadMs;
};

enum class SpeedChange : std::uint8_t { Slower, WithinNoise, Faster };
template <> inline constexpr std::array enumNames<SpeedChange>{"slower", "within_noise", "faster"};

/// The float model after the graph clean-up that comes before quantizing, timed in the same rounds as the other two.
struct PreparedTiming {
    Timing timing;
    /// 95% intervals of its speed over the user's model, and of the quantized model's speed over it.
    Range cleanUpInterval;
    Range quantizingInterval;
};

/// Both models, timed in turn after a warm-up.
struct Latency {
    Timing floatModel;
    Timing quantizedModel;
    /// The ratio of the two medians; below 1 the quantized model is slower.
    double speedup = 1;
    /// From the 10th to the 90th percentile of the rounds.
    Range speedupSpread;
    /// 95%, from the paired rounds. Absent in older bundles.
    std::optional<Range> speedupInterval;
    /// Absent in a comparison, and for a huge model or a large graph.
    std::optional<PreparedTiming> prepared;
    int rounds = 0;
    int threads = 1;

    /// Ask this, and not whether `speedup` is below 1.
    SpeedChange change() const;
    /// The two factors of `speedup`. Absent without `prepared`.
    std::optional<double> cleanUpSpeedup() const;
    std::optional<double> quantizingSpeedup() const;
};

SpeedChange speedChangeWithin(const Range& interval);

/// What generating takes, beside RunResult::latency, which is then that of one new token.
struct GenerationCosts {
    /// The length of the prompt that was timed, and so of the caches in that step.
    int promptTokens = 0;
    /// The first pass, over the whole prompt.
    Latency prefill;
    /// How much the process grew from loading each model and generating with it. Absent where not measured.
    std::optional<std::int64_t> floatMemoryBytes;
    std::optional<std::int64_t> quantizedMemoryBytes;
};

/// The numbers that the second model holds in place of fp32.
enum class NumberFormat : std::uint8_t { Int8, Int4, Int16, Float8, Float16, BFloat16, Unchanged };
template <>
inline constexpr std::array enumNames<NumberFormat>{"int8", "int4", "int16", "fp8", "fp16", "bf16", "unchanged"};

constexpr bool isQuantizedFormat(NumberFormat format)
{
    return format < NumberFormat::Float16;
}

struct ModelFileFacts {
    /// Absolute in memory.
    QString path;
    /// These two cover external weights.
    std::int64_t sizeBytes = 0;
    QString sha256;
};

struct DataFacts {
    std::int64_t samples = 0;
    QString fingerprint;
};

/// How a model stands against Settings::minIntegerShare.
struct IntegerShareLimit {
    double limit = 0;
    /// Absent where the multiply-accumulates cannot be counted.
    std::optional<double> share;
    /// Whether `share` is of the runtime's own kernels, and not of the plan.
    bool readBack = false;
    /// Where it falls short: what holds the rest back.
    Message obstacle;
};

/// What the search held the model to on calibration data, whether or not it had to change anything.
enum class SearchAim : std::uint8_t { Nothing, TheseLimits, EarlierLimits };
template <> inline constexpr std::array enumNames<SearchAim>{"nothing", "these_limits", "earlier_limits"};

/// An edit that the float model had before all else, and what its check found.
struct EditRecord {
    Message description;
    bool outputsEqual = false;
    Message finding;
};

/// What result.json holds.
struct RunResult {
    /// After edits, the size is that of the edited model, and the path and hash remain those of the user's file.
    ModelFileFacts floatModel;
    std::vector<EditRecord> edits;
    /// The size of that file, where there are edits.
    std::optional<std::int64_t> uneditedBytes;
    ModelFileFacts quantizedModel;
    /// Absolute in memory; empty where no bundle was written.
    QString bundleDir;
    /// What was copied into the bundle besides the model: the SHA-256 by name, which may be unknown and so empty.
    std::map<std::string, QString> copiedFiles;

    Judgement judgement;
    /// Absent where not checked.
    std::optional<Parity> parity;
    /// Absent unless the user named a runtime or a provider.
    std::optional<TargetRecord> target;
    /// Set where nothing here speaks for the target's speed, or for its kernels: why, and how to check them.
    Message whyNoSpeed;
    Message whyNoKernels;
    std::optional<Latency> latency;
    /// With the user's threads in each inference. Absent where that is one, and for a huge model or a large graph.
    std::optional<Latency> threadedLatency;
    /// Only for a decoder that was timed.
    std::optional<GenerationCosts> generation;
    /// Whether integer products were computed exactly, and not with this CPU's saturating kernels.
    bool exactArithmetic = false;

    DataFacts calibration;
    DataFacts evaluation;
    /// The evaluation samples were set aside from the calibration data.
    bool heldOut = false;
    std::int64_t layerSamples = 0;
    /// How many earlier runs used the same evaluation data; absent where unknown.
    std::optional<int> earlierRuns;
    /// As in force, by input name.
    std::map<std::string, Preprocessing> preprocessing;

    /// These two are absent, and the backend empty, for a model that another tool quantized.
    std::optional<Mode> mode;
    std::optional<Preset> preset;
    QString backend;
    NumberFormat otherFormat = NumberFormat::Int8;
    std::vector<TechniqueOutcome> techniques;
    std::vector<SearchPoint> search;
    SearchAim searchAim = SearchAim::Nothing;
    /// 0..1. Absent where the runtime's optimized graph was not read.
    std::optional<double> integerMacShare;
    std::optional<IntegerShareLimit> integerShareLimit;

    Notices notices;

    QDateTime created;
    /// The wall time of the whole run.
    double seconds = 0;
    QString quantLensVersion;
    QString onnxRuntimeVersion;
    QString onnxVersion;
    CpuInfo cpu;

    std::int64_t floatFileBytes() const { return uneditedBytes.value_or(floatModel.sizeBytes); }
    /// Original over quantized.
    double compressionRatio() const;
    /// The fraction saved; negative where the file grew.
    double sizeReduction() const;
    /// What the second model is called beside "fp32": "int8", "fp16" and so on, or "other" for a second float model.
    Message otherName() const;
    /// False where the second model only computes in other floats, or in the same.
    bool otherIsQuantized() const;
    /// Whether the figures are those of a provider.
    bool ranOnProvider() const { return target && target->runs() && !target->facts.provider.empty(); }
    /// The first of this kind, or null.
    const Notice* notice(std::string_view kind) const;
};

inline constexpr int resultFormatVersion = 1;

/// Paths are relative to `folder` where it is given, and absolute otherwise.
QJsonObject resultToJson(const RunResult& result, const std::optional<QDir>& folder = {});
/// Throws Error, naming `file`, where this is no result or a newer one.
RunResult resultFromJson(const QJsonObject& json, const QDir& folder, const QString& file);

} // namespace ql
