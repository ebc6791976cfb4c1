#include "ui/draw/text_measurer.h"

#include <QFontMetricsF>

namespace ql {

TextMeasurer::TextMeasurer(const QFont& font)
    : m_font(font)
{
    const QFontMetricsF metrics(font);
    for (size_t code = ' '; code < m_widths.size(); ++code) {
        // Unprintable ones would send Qt searching through every font.
        if (const QChar character(static_cast<char16_t>(code)); character.isPrint())
            m_widths[code] = metrics.horizontalAdvance(character);
    }
    m_baselineOffset = metrics.capHeight() / 2;
}

double TextMeasurer::width(const QString& text) const
{
    double sum = 0;
    for (const QChar character : text) {
        if (character.unicode() >= m_widths.size())
            return QFontMetricsF(m_font).horizontalAdvance(text);
        sum += m_widths[character.unicode()];
    }
    return sum;
}

QString TextMeasurer::elided(const QString& text, double room) const
{
    return width(text) <= room + 0.5 ? text : QFontMetricsF(m_font).elidedText(text, Qt::ElideMiddle, room);
}

} // namespace ql
