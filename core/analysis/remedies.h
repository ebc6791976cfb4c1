#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/result.h"

#include <unordered_map>

namespace ql {

/// What clipping alone, and rounding alone, would cost a layer, as estimated from its float histogram.
struct EncodingLoss {
    double clippingDb = exactSqnrDb;
    double roundingDb = exactSqnrDb;
};

EncodingLoss encodingLossOf(const LayerFigures& layer);

/// Without a backend, both hold.
bool takesFloatLayers(const Backend* backend);
bool gainsByWeightsOnly(const Backend* backend);

/// Gives a finding its one-click fix and the gain to expect of it, from what the run measured. Each offer returns
/// false and leaves the finding alone where that gain is unknown or negligible, where the fix would break a limit on
/// the integer share, and for another tool's model.
class Remedies {
public:
    Remedies(const RunResult& result, const Analysis& analysis, const Backend* backend);

    /// The working node of a layer, or null.
    const NodeOutcome* firstOf(const std::vector<NodeId>& nodes) const;

    /// Weights only, or float where the weights are the cause; 8 bits for blocks of fewer. Where the target has no use
    /// for weights only, float or else 16-bit activations.
    bool offerPrecision(Finding& finding) const;
    bool offerFullRange(Finding& finding) const;
    bool offerChannelScales(Finding& finding, const WeightFigures& weight) const;
    bool offerUnroundedOutput(Finding& finding, const LayerFigures& layer, size_t collapsedChannels) const;
    bool offerFloatKernel(Finding& finding, const LayerTime& layer) const;

private:
    struct LayerError {
        /// Of the whole model's error.
        double share = 0;
        double weightPart = 0;
        /// False where `share` is only of what the layers add by themselves.
        bool atOutputs = false;
    };

    bool offerFinerActivations(Finding& finding, const NodeOutcome& node, const LayerError& error) const;
    LayerError errorOf(const NodeOutcome& node) const;
    /// Empty where negligible.
    static Message gainText(const LayerError& error, double removedPart);
    std::vector<const NodeOutcome*> withReaders(const NodeOutcome& node) const;
    bool offer(Finding& finding, const std::vector<const NodeOutcome*>& nodes, const NodeSettings& settings,
               const Message& caption, const Message& remedy) const;

    const RunResult& m_result;
    const Analysis& m_analysis;
    const Backend* m_backend;
    std::unordered_map<NodeId, const NodeOutcome*> m_nodes;
    std::unordered_map<NodeId, const LayerFigures*> m_layers;
    double m_allMacs = 0;
    double m_allOwnNoise = 0;
};

/// What overruling the automatic reason to keep these nodes in float would save, if they gained as much as the run's
/// integer layers did. Empty where that is unknown or negligible.
Message gainFromQuantizing(const std::vector<NodeId>& nodes, const Analysis& analysis);

} // namespace ql
