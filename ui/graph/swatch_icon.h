#pragma once

#include <QIcon>
#include <QPen>

namespace ql {

/// A small rounded box, for lists that repeat the graph's colours.
QIcon swatchIcon(const QColor& fill, const QPen& outline);

} // namespace ql
