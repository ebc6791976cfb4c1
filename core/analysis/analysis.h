#pragma once

#include "core/analysis/model_interface.h"
#include "core/parity/error_sums.h"
#include "core/parity/output_figures.h"
#include "core/quantize/quantizer.h"

namespace ql {

/// Equal bins from `low` to `high`.
struct BinnedCounts {
    double low = 0;
    double high = 0;
    std::vector<std::int64_t> counts;
};

/// How a value is stored as integers.
struct ValueEncoding {
    DataType type = DataType::UInt8;
    double scale = 1;
    std::int32_t zeroPoint = 0;
    /// The real values that the integers can stand for; the rest is clipped.
    Range range;
};

/// One value inside the network, in both models. Layer figures come from graphs with probes.
struct LayerFigures {
    /// The short name of the node that does the work, and the operators of the whole layer: "Conv+Relu".
    std::string name;
    std::string op;
    /// The value that was compared, as the float model names it.
    std::string tensor;
    /// Nodes of the user's float model, the one that does the work first. Empty for a graph input.
    std::vector<NodeId> nodes;
    Precision precision = Precision::Float;
    /// As read back from the runtime's optimized graph.
    bool integerKernel = false;

    /// With all the error that reaches it from earlier layers.
    ErrorFigures accumulated;
    /// Against the float layer on the very same input, so only the rounding of its own weights and output counts.
    /// A layer that stays float is at 100 dB or more. Absent where the float layer could not be run alone.
    std::optional<ErrorFigures> own;
    /// Absent where the layer ends in float.
    std::optional<ValueEncoding> encoding;
    /// The share of the float values that lie more than half a step outside the encoding's range.
    double clippedShare = 0;

    /// These two have the same bins. All distributions may be left empty in the better layers of a huge model.
    BinnedCounts floatValues;
    BinnedCounts quantizedValues;
    /// Quantized minus float.
    BinnedCounts errors;
    std::vector<ScatterPoint> scatter;
    std::vector<ChannelFigures> channels;
    /// Of the first sample.
    Shape shape;
    std::optional<int> channelAxis;
    /// What equalization multiplied each channel of the user's model by. Empty where it left the layer alone.
    std::vector<float> channelGains;
    /// What the file calls the node that `name` is the short name of.
    std::string fullName;
};

struct WeightFigures {
    std::string tensor;
    /// The layer that reads it, and that layer's working node in the user's float model.
    std::string layerName;
    NodeId node = noNode;
    Shape shape;
    DataType type = DataType::Int8;
    /// Absent for one scale.
    std::optional<int> axis;
    ErrorFigures error;
    /// These two have the same bins.
    BinnedCounts floatValues;
    BinnedCounts quantizedValues;
    std::vector<ChannelFigures> channels;
    /// What the file calls the node that `layerName` is the short name of.
    std::string fullName;
    /// How many values of a channel share a scale. 0 where all do.
    int blockSize = 0;
};

/// The time that one inference spends in the kernels of one operator, as the runtime names it.
struct OperatorTime {
    std::string op;
    int floatCount = 0;
    int quantizedCount = 0;
    double floatMs = 0;
    double quantizedMs = 0;
};

/// The time of the kernels that stand for some nodes of the user's model, conversions included.
struct LayerTime {
    std::string name;
    std::vector<NodeId> nodes;
    double floatMs = 0;
    double quantizedMs = 0;
    /// What the file calls the node that `name` is the short name of.
    std::string fullName;
};

/// One part of both files. The parts add up to the sizes on disk.
struct SizePart {
    Message title;
    std::int64_t floatBytes = 0;
    std::int64_t quantizedBytes = 0;
};

struct FusedPattern {
    /// "Conv+BatchNormalization+Relu"
    std::string name;
    int count = 0;
    /// How many of them really ran as an integer kernel.
    int integerKernels = 0;
    std::vector<NodeId> nodes;
};

/// What became of one node of the user's float model.
struct NodeOutcome {
    NodeId id = noNode;
    std::string name;
    std::string op;
    /// Its first output, which a Rule for this node matches.
    std::string output;
    Precision precision = Precision::Float;
    Reason reason;
    bool integerKernel = false;
    std::int64_t macs = 0;
    /// For a layer's working node: those of the layers that read its output as integers. That output is rounded for as
    /// long as any of them runs in an integer kernel.
    std::vector<NodeId> integerReaders;
    /// What the file calls the node that `name` is the short name of.
    std::string fullName;
};

/// A problem in plain words.
struct Finding {
    Notice notice;
    /// What to do about it, and with a fix, the gain to expect. May be empty.
    Message remedy;
    /// Where one click can do that: the rule to add, and the button's caption.
    std::optional<Rule> fix;
    Message fixCaption;
    /// For the neighbours without which `fix` would not gain that.
    std::vector<Rule> furtherFixes;
};

/// Enough to reopen every plot and print the report without the models. Any part may be empty.
struct Analysis : TaskEvidence {
    /// Of the second model, which is the one that is handed over.
    ModelInterface modelInterface;
    /// In graph order.
    std::vector<LayerFigures> layers;
    /// How many of the evaluation samples the layers were compared on.
    std::int64_t layerSamples = 0;
    std::vector<WeightFigures> weights;
    std::vector<OutputFigures> outputs;

    /// Longest first.
    std::vector<OperatorTime> operatorTimes;
    std::vector<LayerTime> layerTimes;
    std::vector<SizePart> sizes;

    /// False where the target's kernels are unchecked, so that no `integerKernel` and no count of them means anything.
    bool knowsKernels = true;
    std::vector<FusedPattern> patterns;
    std::vector<NodeOutcome> nodes;
    /// Worst first.
    std::vector<LayerSensitivity> sensitivity;
    /// Gravest first. The result's notices are among them.
    std::vector<Finding> findings;
    /// Quantized values and weights that have no counterpart in the float model.
    std::vector<std::string> unmatchedTensors;
};

/// Indices into `layers`, by the error that each adds alone, worst first.
std::vector<size_t> layersWorstFirst(const std::vector<LayerFigures>& layers);

inline constexpr int analysisFormatVersion = 1;

QJsonObject analysisToJson(const Analysis& analysis);
/// Throws Error, naming `file`, where this is no analysis or a newer one.
Analysis analysisFromJson(const QJsonObject& json, const QString& file);

} // namespace ql
