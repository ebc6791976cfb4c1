#include "ui/report/report_text.h"

#include "core/base/text.h"
#include "core/base/thread_locale.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace ql {
namespace {

/// Control characters and overrides of direction in a model's names must not disturb the lines around them.
QString printableText(QString text)
{
    constexpr qsizetype longest = 4000;
    text.truncate(longest);
    for (QChar& character : text) {
        const QChar::Category category = character.category();
        if (category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph)
            character = u' ';
    }
    return text;
}

} // namespace

QFont TextStyle::font() const
{
    QStringList families{u"Noto Sans"_s, u"Noto Sans CJK JP"_s, u"Noto Sans CJK KR"_s, u"DejaVu Sans"_s};
    if (threadLocale().language() == QLocale::Korean)
        families.swapItemsAt(1, 2);
    QFont font(families);
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing turns ligatures off, which would otherwise keep a search of the PDF from finding "file".
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    return font;
}

TextBlock::TextBlock(const QString& text, double width, const TextStyle& style)
    : m_width(width)
    , m_style(style)
{
    const QString shown = printableText(text);
    const QFont font = style.font();
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(shown, font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && !shown.isEmpty(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (m_lines.size() + 1 == style.mostLines) {
            const Qt::TextElideMode where = style.mostLines <= 2 ? Qt::ElideMiddle : Qt::ElideRight;
            m_lines.append(QFontMetricsF(font).elidedText(shown.mid(line.textStart()), where, width));
            break;
        }
        m_lines.append(shown.mid(line.textStart(), line.textLength()).trimmed());
    }
    layout.endLayout();
}

void TextBlock::paint(QPainter& painter, QPointF topLeft) const
{
    const QFont font = m_style.font();
    const QFontMetricsF metrics(font);
    painter.setFont(font);
    painter.setPen(m_style.colour);
    double baseline = topLeft.y() + (m_style.lineHeight() + metrics.capHeight()) / 2;
    for (const QString& line : m_lines) {
        const double indent = m_style.alignment & Qt::AlignRight ? m_width - metrics.horizontalAdvance(line) : 0;
        painter.drawText(QPointF(topLeft.x() + indent, baseline), line);
        baseline += m_style.lineHeight();
    }
}

TextStyle shrunkToFit(const QString& text, double width, TextStyle style)
{
    const int smallest = style.size * 3 / 5;
    while (style.size > smallest && QFontMetricsF(style.font()).horizontalAdvance(text) > width)
        --style.size;
    style.mostLines = 1;
    return style;
}

} // namespace ql
