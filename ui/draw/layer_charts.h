#pragma once

#include "core/analysis/analysis.h"
#include "ui/draw/chart.h"

/// Charts of layers and weights, for the window and the report.
namespace ql {

struct FeatureMaps;

/// Above this only the rounding of floats is left.
inline constexpr double noErrorAboveDb = 100;

/// SQNR along the network, accumulated and added alone, with a gap at each layer that has no error. A point's id is
/// its layer's index.
Chart depthChart(const std::vector<LayerFigures>& layers);

/// Both models' values, with the clipping range.
Chart activationChart(const LayerFigures& layer, bool logarithmic, const QString& otherName);
Chart scatterChart(const LayerFigures& layer, const QString& otherName);
Chart errorChart(const LayerFigures& layer, bool logarithmic, const QString& otherName);

Chart weightChart(const WeightFigures& weight, const QString& otherName);

Chart channelRangeChart(const std::vector<ChannelFigures>& channels, const QString& otherName);
Chart channelErrorChart(const std::vector<ChannelFigures>& channels);

/// One channel in fp32, in the other model, and their difference. The first two share their colours. The last two
/// are empty where there is no other model.
std::array<Chart, 3> featureMapCharts(const FeatureMaps& maps, int channel, const QString& otherName);

} // namespace ql
