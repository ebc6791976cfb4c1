#pragma once

#include "ui/draw/scene_painter.h"

namespace ql {

/// One graph or more, such as a model's main graph and its bodies.
using ScenePictures = const std::vector<ScenePicture>&;

/// In the light colours, whatever the window shows.
ScenePicture pictureForExport(ScenePtr scene, ColourMode mode = ColourMode::Operator,
                              const ColourSources& sources = {});

/// Throws Error unless `path` ends in .svg, .png or .pdf.
void requireGraphFormat(const QString& path);

/// Says so where the file would have to be smaller than life; otherwise empty. Only a huge PNG is. Throws Error where
/// it could not be read at all.
Message graphExportWarning(ScenePictures pictures, const QString& path);

/// Writes all of each graph with its legend, as SVG, PNG or PDF by the suffix, whole or not at all. A graph too long
/// for a PNG or a page is cut between nodes into numbered parts. It needs no display, and runs on any thread.
void exportGraph(ScenePictures pictures, const QString& path, const Progress& progress = {});

} // namespace ql
