#pragma once

#include "core/model/data_type.h"
#include "core/scheme/timings.h"

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace ql {

enum class Mode : std::uint8_t { Static, Dynamic, Weights };
enum class Preset : std::uint8_t { Fast, Balanced, Best };
enum class CalibrationMethod : std::uint8_t { MinMax, Percentile, Entropy, Mse };
enum class Granularity : std::uint8_t { PerChannel, PerTensor };

struct Range {
    double low = 0;
    double high = 0;
    bool operator==(const Range&) const = default;
};

struct IntegerRange {
    std::int32_t low = 0;
    std::int32_t high = 0;
    bool operator==(const IntegerRange&) const = default;
};

/// What can be set for the whole model or for some nodes. What is absent is inherited.
struct NodeSettings {
    /// False also overrules the automatic reasons for float, such as a decode tail.
    std::optional<bool> keepFloat;
    std::optional<CalibrationMethod> method;
    std::optional<double> percentile;
    /// 8 or 16.
    std::optional<int> activationBits;
    std::optional<IntegerRange> activationRange;
    std::optional<IntegerRange> weightRange;
    std::optional<double> smallestScale;
    std::optional<Granularity> granularity;
    /// For the node's output, in place of the calibrated range.
    std::optional<Range> manualRange;
    /// In static mode: find the input's range at run time, where the backend can.
    std::optional<bool> dynamic;
    /// Store the weights as integers and compute in float, whatever the mode.
    std::optional<bool> weightsOnly;
    /// 4 or 8: store the matrices and tables in blocks of that many bits. In the general settings 4 is a budget, within
    /// which the most sensitive keep 8, and 8 leaves the static and the dynamic mode as they are.
    std::optional<int> weightBits;

    bool operator==(const NodeSettings&) const = default;
};

/// Narrower kinds of selector win over wider ones, and later rules over earlier ones.
struct Rule {
    enum class Selector : std::uint8_t { OperatorType, Scope, NamePattern, Node };
    Selector selector = Selector::Node;
    /// For Node: the name of the node's first output, which is unique where node names need not be.
    QString match;
    NodeSettings settings;
    /// Set where the search chose it.
    bool fromSearch = false;

    bool operator==(const Rule&) const = default;
};

/// techniques.h describes each.
enum class Technique : std::uint8_t {
    Structure,
    Equalization,
    OutlierMigration,
    ChannelScales,
    RangeSearch,
    Sensitivity,
    CostModel,
    ErrorCompensation,
    BiasCorrection,
    Search
};
/// What is absent follows the preset.
using TechniqueSwitches = std::map<Technique, bool>;

struct Settings {
    /// A shipped backend's name, or a file's path.
    QString backend = QStringLiteral("ort-cpu");
    /// Absent: with data, static where that is faster than float, and else weights. Without, whichever of the last two
    /// suits the model.
    std::optional<Mode> mode;
    Preset preset = Preset::Balanced;
    /// The least share of the multiply-accumulates that runs in integer kernels. The rest is spent on fidelity.
    std::optional<double> minIntegerShare;
    NodeSettings defaults;
    std::vector<Rule> rules;
    TechniqueSwitches techniques;
    double searchSeconds = 300;
    /// Empty until a run has measured them.
    Timings timings;

    bool operator==(const Settings&) const = default;
};

} // namespace ql
