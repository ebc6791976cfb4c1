#pragma once

#include "ui/draw/graph_legend.h"
#include "ui/draw/graph_scene.h"
#include "ui/draw/node_marks.h"

namespace ql {

struct Bundle;
struct Plan;

enum class ColourMode : std::uint8_t {
    Operator,
    Precision,
    Compute,
    Size,
    Range,
    Profile,
    Difference,
    OwnError,
    AccumulatedError,
    Time
};
inline constexpr int colourModeCount = static_cast<int>(ColourMode::Time) + 1;

QString colourModeName(ColourMode mode);

/// Any may be null.
struct ColourSources {
    const Plan* plan = nullptr;
    const Bundle* bundle = nullptr;
    /// The settings have changed since the run, so the plan tells precision better than the bundle does.
    bool bundleIsStale = false;
    const NodeMarks* marks = nullptr;
};

/// Whether there is anything to show: most modes wait for a tool or a run.
bool canColourBy(ColourMode mode, const ColourSources& sources);

/// As on the graph, for lists that repeat it.
QColor changeFill(NodeChange change, const GraphStyle& style);
QString changeSign(NodeChange change);
QString changeName(NodeChange change);

struct Colouring {
    /// For each item.
    std::vector<QColor> fills;
    /// The figure behind each colour, shown in place of the item's detail. Empty when colouring by operator.
    std::vector<QString> notes;
    /// Only what occurs in the scene.
    GraphLegend legend;
};

Colouring colourScene(const GraphScene& scene, ColourMode mode, const ColourSources& sources, const GraphStyle& style);

} // namespace ql
