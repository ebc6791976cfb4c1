#pragma once

#include "ui/draw/graph_colouring.h"

namespace ql {

/// What stands out. Each list has a flag for every item, or is empty.
struct SceneEmphasis {
    std::vector<bool> selected;
    std::vector<bool> matched;
    /// All that is not traced fades.
    std::vector<bool> traced;
    /// Drawn whole and in the accent colour.
    std::vector<int> edges;
    /// Those that carry the selected value, which get a glow as well.
    std::vector<int> selectedEdges;
    int hoveredItem = noItem;
    int hoveredEdge = -1;
};

/// A scene, and how it looks. It may be copied to another thread.
struct ScenePicture {
    ScenePtr scene;
    std::shared_ptr<const GraphMarks> marks;
    std::shared_ptr<const Colouring> colouring;
};

/// Paints what lies in `area`, in the scene's own coordinates, without a background. `zoom` is how large that will
/// appear, and chooses the detail: everything, titles alone, or bare boxes.
void paintScene(QPainter& painter, const ScenePicture& picture, const QRectF& area, double zoom,
                const SceneEmphasis& emphasis = {});

} // namespace ql
