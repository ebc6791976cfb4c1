#pragma once

#include "ui/draw/theme.h"

#include <QBoxLayout>
#include <QWidget>

#include <variant>

namespace ql {

struct Stretch {};

/// One part of a row or a column, with its share of the spare room.
struct LayoutPart {
    std::variant<QWidget*, QLayout*, Stretch> content;
    int share = 0;
    Qt::Alignment alignment;
};

struct Gaps {
    QMargins margins;
    /// -1 leaves it to the layout around, or to the style.
    int spacing = -1;
};

inline constexpr Gaps noGaps{.spacing = 0};
inline constexpr QMargins panelMargins(spacing::normal, spacing::normal, spacing::normal, spacing::normal);
inline constexpr QMargins stripMargins(spacing::normal, spacing::tight, spacing::normal, spacing::tight);

QHBoxLayout* makeRow(std::initializer_list<LayoutPart> parts, const Gaps& gaps = {});
QVBoxLayout* makeColumn(std::initializer_list<LayoutPart> parts, const Gaps& gaps = {});
/// A widget that is only `layout`.
QWidget* makePane(QLayout* layout);

} // namespace ql
