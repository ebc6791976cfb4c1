#pragma once

#include <QColor>
#include <QFont>
#include <QStringList>

class QPainter;

namespace ql {

/// The report's own colours; plots and verdicts take theirs from PlotColours::light().
namespace ink {
inline constexpr QColor text(0x1c, 0x22, 0x2b);
inline constexpr QColor muted(0x5b, 0x65, 0x73);
inline constexpr QColor brand(0x1b, 0x3a, 0x66);
inline constexpr QColor rule(0xd8, 0xdd, 0xe4);
inline constexpr QColor wash(0xf3, 0xf5, 0xf8);
} // namespace ink

/// Sizes in the report are in 96ths of an inch.
struct TextStyle {
    int size = 12;
    bool bold = false;
    QColor colour = ink::text;
    Qt::Alignment alignment = Qt::AlignLeft;
    /// What does not fit is elided: in the middle with one or two lines, as suits names, and else at the end.
    int mostLines = 40;

    double lineHeight() const { return size * 1.42; }
    /// With the CJK font of the thread's language behind it.
    QFont font() const;
};

/// Plain text, broken into lines for a width.
class TextBlock {
public:
    TextBlock(const QString& text, double width, const TextStyle& style = {});

    double height() const { return static_cast<double>(m_lines.size()) * m_style.lineHeight(); }
    void paint(QPainter& painter, QPointF topLeft) const;

private:
    QStringList m_lines;
    double m_width;
    TextStyle m_style;
};

/// `style`, made smaller until `text` fits on one line.
TextStyle shrunkToFit(const QString& text, double width, TextStyle style);

} // namespace ql
