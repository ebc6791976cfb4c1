#pragma once

#include "ui/draw/theme.h"

#include <QIcon>
#include <QPen>
#include <QToolButton>

#include <optional>

namespace ql {

/// The line icon resources/icons/NAME.svg. It is drawn afresh at each size in the application's text colour, or in
/// `tone`, so it follows light and dark by itself. A new one is a 24×24 drawing in "currentColor".
QIcon lineIcon(QStringView name, std::optional<Tone> tone = {});

QIcon applicationIcon();

/// A flat button that shows only its icon. `name` is for the tooltip and screen readers.
QToolButton* makeIconButton(const QIcon& icon, const QString& name);

/// A small rounded box, for lists that repeat the graph's colours.
QIcon swatchIcon(const QColor& fill, const QPen& outline);

} // namespace ql
