#pragma once

#include <QImage>

namespace ql {

struct FeatureMaps;

/// One channel of the float model's value, `side` pixels square, in a plot's colours over its own range.
QImage mapThumbnail(const FeatureMaps& maps, int channel, int side);

} // namespace ql
