#include "ui/draw/running_text.h"

#include <QGlyphRun>

#include <algorithm>

namespace ql {
namespace {

constexpr QChar lineBreakSign(u'↵');

bool isUnseenCharacter(QChar character)
{
    // The two joiners are part of the spelling of emoji and of several scripts.
    if (character == u'\u200C' || character == u'\u200D')
        return false;
    const QChar::Category category = character.category();
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
        || category == QChar::Separator_Paragraph;
}

} // namespace

QString withVisibleControls(QStringView text)
{
    QString shown;
    for (const QChar character : text) {
        if (character == u'\n')
            shown += lineBreakSign;
        else if (character == u'\t')
            shown += u'⇥';
        else if (isUnseenCharacter(character))
            shown += u"‹U+%1›"_s.arg(QString::number(character.unicode(), 16).toUpper(), 4, u'0');
        else
            shown += character;
    }
    return shown;
}

RunningText::RunningText(const SampleCanvas& canvas, const QString& text, double width, Qt::LayoutDirection direction)
    : m_canvas(canvas)
    , m_layout(text, canvas.font(1.1), canvas.painter.device())
    , m_pitch(1.3 * canvas.line)
{
    QTextOption option(direction == Qt::RightToLeft ? Qt::AlignRight : Qt::AlignLeft);
    option.setTextDirection(direction);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout.setTextOption(option);
    const double baseline = (m_pitch + QFontMetricsF(m_layout.font(), canvas.painter.device()).capHeight()) / 2;
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(width);
        // Empty lines would only push the words out of sight, so a run of line breaks ends one line.
        const QStringView own = QStringView(text).sliced(line.textStart(), line.textLength());
        if (qsizetype end = own.indexOf(lineBreakSign); end >= 0) {
            while (end < own.size() && own[end] == lineBreakSign)
                ++end;
            line.setNumColumns(static_cast<int>(end), width);
        }
        line.setPosition({0, line.lineNumber() * m_pitch + baseline - line.ascent()});
    }
    m_layout.endLayout();
}

void RunningText::draw(const QRectF& area, Marks marks) const
{
    const int count = m_layout.lineCount();
    const int room = std::min(count, std::max(1, static_cast<int>(area.height() / m_pitch + 0.01)));
    const int wanted = m_layout.lineForTextPosition(static_cast<int>(marks.frameStart)).lineNumber();
    const int first = std::clamp(wanted - room / 2, 0, count - room);
    const QPointF origin(area.left(), area.top() - first * m_pitch);
    for (int at = first; at < first + room; ++at) {
        const bool standsForMore = (at == first && at > 0) || (at + 1 == first + room && at + 1 < count);
        if (standsForMore && at != wanted) {
            m_canvas.write({origin.x(), origin.y() + at * m_pitch, area.width(), m_pitch}, u"…"_s,
                           m_canvas.style.colours.mutedText, m_layout.font(), m_layout.textOption().alignment());
        } else {
            drawLine(m_layout.lineAt(at), origin, marks);
        }
    }
}

/// Formats would cut the text into pieces that are shaped apart, so the marks are painted behind it.
void RunningText::drawLine(const QTextLine& line, QPointF origin, Marks marks) const
{
    QPainter& painter = m_canvas.painter;
    for (const QRectF& box : boxesOf(line, marks.frameStart, m_layout.text().size() - marks.frameStart))
        painter.fillRect(box.translated(origin), washOf(m_canvas));
    painter.setPen(m_canvas.changePen());
    painter.setBrush(Qt::NoBrush);
    const double reach = m_canvas.line / 12;
    for (const QRectF& box : boxesOf(line, marks.frameStart, marks.frameLength))
        painter.drawRoundedRect(box.translated(origin).adjusted(-reach, 0, reach, 0), 2 * reach, 2 * reach);
    painter.setPen(m_canvas.style.colours.text);
    line.draw(&painter, origin);
}

/// Where scripts of both directions meet, a stretch of text lies in several places.
std::vector<QRectF> RunningText::boxesOf(const QTextLine& line, qsizetype start, qsizetype length) const
{
    const int from = std::max(static_cast<int>(start), line.textStart());
    const int to = std::min(static_cast<int>(start + length), line.textStart() + line.textLength());
    if (from >= to)
        return {};
    const double margin = m_pitch / 16;
    std::vector<QRectF> runs;
    for (const QGlyphRun& run : line.glyphRuns(from, to - from)) {
        runs.emplace_back(run.boundingRect().left(), line.lineNumber() * m_pitch + margin, run.boundingRect().width(),
                          m_pitch - 2 * margin);
    }
    std::ranges::sort(runs, {}, &QRectF::left);
    std::vector<QRectF> boxes;
    for (const QRectF& run : runs) {
        if (!boxes.empty() && run.left() <= boxes.back().right() + 1)
            boxes.back() |= run;
        else
            boxes.push_back(run);
    }
    return boxes;
}

} // namespace ql
