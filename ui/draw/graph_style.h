#pragma once

#include "core/ops/operator_table.h"
#include "core/plan/groups.h"

#include <QColor>
#include <QFont>
#include <QPen>

class QPalette;

namespace ql {

/// Sizes in the picture's own units, which are pixels at 100%.
namespace box {
inline constexpr double header = 24;
inline constexpr double row = 15;
inline constexpr double rowsPadding = 3;
inline constexpr double padding = 8;
inline constexpr double columnGap = 10;
inline constexpr double radius = 5;
inline constexpr double caption = 15;
inline constexpr double frameTitle = 19;
inline constexpr double badge = 14;
/// The sign on a box that can be opened.
inline constexpr double opener = 15;
} // namespace box

/// Unhinted, so that text keeps its proportions at every zoom and on paper.
struct GraphFonts {
    GraphFonts();

    QFont title;
    QFont small;
    QFont smallBold;
};

/// Colours after Okabe and Ito, which stay apart under the common kinds of colour blindness. None carries a meaning
/// alone: boxes name their operator or figure, and frames differ in their line and name their kind.
struct GraphStyle {
    static GraphStyle of(const QPalette& palette);

    QColor familyFill(OperatorFamily family) const;
    /// For text and lines.
    QColor groupInk(GroupKind kind) const;
    QColor groupTint(GroupKind kind) const;
    QPen groupPen(GroupKind kind) const;
    /// 0..1, from pale to deep blue.
    static QColor amountFill(double share);

    bool dark = false;
    QColor canvas;
    QColor card;
    QColor border;
    QColor text;
    QColor muted;
    QColor edge;
    QColor faintEdge;
    QColor neutralFill;
    QColor scopeFill;
    QColor scopeTint;
    QColor accent;
    QColor match;
    QColor warning;
    GraphFonts fonts;
};

} // namespace ql
