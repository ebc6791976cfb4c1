#include "app/text_table.h"

#include "core/base/control_characters.h"
#include "core/base/message.h"

#include <algorithm>

namespace ql {
namespace {

constexpr qsizetype lineWidth = 100;
constexpr qsizetype widestFirstColumn = 28;

/// Korean and Japanese characters fill two cells.
qsizetype cellsOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar letter) {
               const char16_t code = letter.unicode();
               return (code >= 0x2E80 && code <= 0xD7A3) || (code >= 0xFF01 && code <= 0xFF60);
           });
}

QStringList wrappedLines(const QString& text, qsizetype width)
{
    QStringList lines;
    for (const QString& word : text.split(u' ')) {
        if (lines.isEmpty() || cellsOf(lines.back()) + 1 + cellsOf(word) > width)
            lines.append(word);
        else
            lines.back() += u' ' + word;
    }
    return lines;
}

} // namespace

QString twoColumns(TextRows rows)
{
    for (auto& [first, second] : rows) {
        first = visibleOnOneLine(first);
        second = visibleOnOneLine(second);
    }
    qsizetype width = 0;
    for (const auto& [first, second] : rows)
        width = std::max(width, std::min(cellsOf(first), widestFirstColumn));

    const QString margin(2, u' ');
    const QString nextLine = u'\n' + QString(width + 2 * margin.size(), u' ');
    QStringList lines;
    for (const auto& [first, second] : rows) {
        const QString gap = cellsOf(first) > width ? nextLine : QString(width - cellsOf(first), u' ') + margin;
        lines.append(margin + first + gap + wrappedLines(second, lineWidth - nextLine.size()).join(nextLine));
    }
    return lines.join(u'\n');
}

QString moreInJson(size_t count)
{
    return Message::tr("%n more. --json lists all.", nullptr, static_cast<int>(count)).text();
}

QStringList listSection(const QString& title, const TextRows& rows, size_t count, size_t shown)
{
    if (count == 0)
        return {};
    QStringList lines{{}, title};
    lines << twoColumns(rows).split(u'\n');
    if (count > shown)
        lines << u"  "_s + moreInJson(count - shown);
    return lines;
}

} // namespace ql
