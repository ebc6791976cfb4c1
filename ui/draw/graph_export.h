#pragma once

#include "ui/draw/scene_painter.h"

namespace ql {

/// In the light colours, whatever the window shows.
ScenePicture pictureForExport(ScenePtr scene, ColourMode mode = ColourMode::Operator,
                              const ColourSources& sources = {});

/// Throws Error unless `path` ends in .svg, .png or .pdf.
void requireGraphFormat(const QString& path);

/// Says so where the file would have to be smaller than life; otherwise empty. Only a huge PNG is. Throws Error where
/// it could not be read at all.
Message graphExportWarning(const ScenePicture& picture, const QString& path);

/// Writes all of the graph with its legend, as SVG, PNG or PDF by the suffix, whole or not at all. A graph too long
/// for a PNG or a page is cut between nodes into numbered parts. It needs no display, and runs on any thread.
void exportGraph(const ScenePicture& picture, const QString& path, const Progress& progress = {});

} // namespace ql
