#pragma once

#include <QFont>

#include <array>

namespace ql {

/// Measures text from a table of character widths, a hundred times faster than shaping it. The font must not kern.
class TextMeasurer {
public:
    explicit TextMeasurer(const QFont& font);

    const QFont& font() const { return m_font; }
    double width(const QString& text) const;
    /// Gives way in the middle, where names differ least.
    QString elided(const QString& text, double room) const;
    /// From the middle of a line of text down to its baseline.
    double baselineOffset() const { return m_baselineOffset; }

private:
    QFont m_font;
    std::array<double, 256> m_widths{};
    double m_baselineOffset = 0;
};

} // namespace ql
