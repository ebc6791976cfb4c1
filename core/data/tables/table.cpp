#include "core/data/tables/table.h"

#include "core/base/text.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <map>

namespace ql {
namespace {

/// How many rows there are with each number of separators. The greater number wins a tie.
using SeparatorCounts = std::map<qsizetype, qsizetype, std::greater<>>;

std::pair<qsizetype, qsizetype> commonestOf(const SeparatorCounts& counts)
{
    const auto commonest = std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    if (commonest == counts.end())
        return {};
    return *commonest;
}

/// Excel's first line, "sep=;".
std::optional<QChar> hintedSeparator(QStringView text)
{
    return text.startsWith(u"sep=") && text.size() > 5 && text[5] == u'\n' ? std::optional(text[4]) : std::nullopt;
}

class CellReader {
public:
    CellReader(QStringView text, QChar separator)
        : m_text(text)
        , m_separator(separator)
    {
        SeparatorCounts counts;
        for (const QStringView line : text.tokenize(u'\n', Qt::SkipEmptyParts))
            ++counts[line.count(separator)];
        m_separatorsInRow = commonestOf(counts).first;
        m_linesAreRows = counts.size() == 1;
    }

    /// Reads the cell at `at`, and leaves `at` on the separator or line end after it.
    QString read(qsizetype& at) const
    {
        while (at < m_text.size() && m_text[at] == u' ')
            ++at;
        const qsizetype start = at;
        const qsizetype close = m_text.sliced(at).startsWith(u'"') ? closingQuote(at) : -1;
        at = std::max(at, close);
        while (at < m_text.size() && m_text[at] != m_separator && m_text[at] != u'\n')
            ++at;
        if (close < 0)
            return m_text.sliced(start, at - start).trimmed().toString();
        return m_text.sliced(start + 1, close - start - 1).trimmed().toString().replace("\"\""_L1, "\""_L1);
    }

private:
    /// Where the quoted cell that opens at `start` closes, or -1 where the quote turns out to be plain text.
    qsizetype closingQuote(qsizetype start) const
    {
        qsizetype at = m_text.indexOf(u'"', start + 1);
        while (at >= 0 && m_text.sliced(at).startsWith(u"\"\""))
            at = m_text.indexOf(u'"', at + 2);
        if (at < 0)
            return -1;
        qsizetype next = at + 1;
        while (next < m_text.size() && m_text[next] == u' ')
            ++next;
        const bool endsCell = next == m_text.size() || m_text[next] == m_separator || m_text[next] == u'\n';
        return endsCell && !swallowsCells(start, at) ? at : -1;
    }

    /// Whether two quotes belong to different cells, since their lines are whole rows as they stand.
    bool swallowsCells(qsizetype open, qsizetype close) const
    {
        const QStringView quoted = m_text.sliced(open, close - open);
        if (m_separatorsInRow == 0 || !quoted.contains(m_separator))
            return false;
        // Texts often hold commas, so there only a whole row between the quotes, in a file without a ragged line,
        // tells.
        if (m_separator != u'\t')
            return m_linesAreRows && quoted.count(u'\n') > 1 && !quoted.contains(u"\n\n");
        const QStringView after = m_text.sliced(close);
        const QStringView start = m_text.first(close + after.left(after.indexOf(u'\n')).size());
        const QList<QStringView> lines =
            start.sliced(m_text.lastIndexOf(u'\n', open) + 1).split(u'\n', Qt::SkipEmptyParts);
        const auto isWholeRow = [&](QStringView line) { return line.count(m_separator) == m_separatorsInRow; };
        return 4 * std::ranges::count_if(lines, isWholeRow) > 3 * lines.size();
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_separatorsInRow = 0;
    bool m_linesAreRows = false;
};

} // namespace

qsizetype Table::width() const
{
    qsizetype widest = titles.size();
    for (const TableRow& row : rows)
        widest = std::max(widest, row.cells.size());
    return widest;
}

QStringList Table::column(qsizetype index) const
{
    QStringList cells;
    for (const TableRow& row : rows)
        cells << row[index];
    return cells;
}

void Table::takeTitles(qsizetype row)
{
    titles = rows[row].cells;
    titleLine = rows[row].line;
    rows.remove(0, row + 1);
    // Files that were joined have their titles several times. In a single column, that may be a value.
    if (titles.size() > 1)
        rows.removeIf([&](const TableRow& other) { return other.cells == titles; });
}

bool Table::followsHeading(qsizetype row) const
{
    const auto isComment = [](const TableRow& above) { return above[0].startsWith(u"# "); };
    return std::all_of(rows.begin(), rows.begin() + row, isComment) || rows[row].line > rows[row - 1].line + 1;
}

Table splitTable(QStringView text, QChar separator)
{
    const CellReader reader(text, separator);
    Table table{.separator = separator, .lineCount = text.count(u'\n') + (text.endsWith(u'\n') ? 0 : 1)};
    table.titleLine = hintedSeparator(text) ? 1 : 0;
    qsizetype line = table.titleLine + 1;
    for (qsizetype at = table.titleLine > 0 ? text.indexOf(u'\n') + 1 : 0; at < text.size(); ++at) {
        const qsizetype start = at;
        TableRow row{{reader.read(at)}, line};
        for (; at < text.size() && text[at] != u'\n'; ++row.separators)
            row.cells << reader.read(++at);
        line += text.sliced(start, at - start).count(u'\n') + 1;
        while (!row.cells.isEmpty() && row.cells.last().isEmpty())
            row.cells.removeLast();
        const bool codeFence = row.cells.size() == 1 && row[0].startsWith(u"```") && !row[0].contains(u' ');
        if (!row.cells.isEmpty() && !codeFence)
            table.rows << row;
    }
    return table;
}

Table parseTable(QStringView text)
{
    if (const std::optional<QChar> hinted = hintedSeparator(text))
        return splitTable(text, *hinted);

    constexpr qsizetype enough = 64 << 10;
    QChar best = u'\n';
    double bestShare = 0;
    for (const QChar separator : QStringView(u"\t;,|")) {
        const QList<TableRow> start = splitTable(text.left(enough), separator).rows;
        SeparatorCounts counts;
        for (const TableRow& row : start)
            ++counts[row.separators];
        if (2 * counts[0] >= start.size())
            continue;
        counts.erase(0);
        const double share = static_cast<double>(commonestOf(counts).second) / static_cast<double>(start.size());
        if (share > bestShare) {
            best = separator;
            bestShare = share;
        }
    }
    return splitTable(text, best);
}

std::optional<int> wholeNumberIn(QStringView cell)
{
    // This form turns full-width digits into plain ones.
    QString text = cell.toString().normalized(QString::NormalizationForm_KC);
    if (text.endsWith(u",0") || text.endsWith(u",00"))
        text.replace(u',', u'.');
    bool valid = false;
    const double value = text.toDouble(&valid);
    if (!valid || value != std::trunc(value) || std::abs(value) > 1e9)
        return {};
    return static_cast<int>(value);
}

bool isWholeNumber(QStringView cell)
{
    return wholeNumberIn(cell).has_value();
}

bool isMissingValue(const QString& cell)
{
    static const QStringList words = u"nan na n/a #n/a <na> null none - ?"_s.split(u' ');
    return cell.isEmpty() || words.contains(cell, Qt::CaseInsensitive);
}

bool holdsWholeNumbers(const QStringList& cells)
{
    return !std::ranges::all_of(cells, isMissingValue)
        && std::ranges::all_of(cells, [](const QString& cell) { return wholeNumberIn(cell) || isMissingValue(cell); });
}

bool countsUp(const QStringList& cells)
{
    const int first = wholeNumberIn(cells.value(0)).value_or(-1);
    for (qsizetype row = 0; row < cells.size(); ++row) {
        if (wholeNumberIn(cells[row]) != first + row)
            return false;
    }
    return first == 0 || first == 1;
}

bool countsUpInAnyOrder(QStringList cells)
{
    if (!holdsWholeNumbers(cells))
        return false;
    std::ranges::sort(cells, {}, [](const QString& cell) { return wholeNumberIn(cell); });
    return countsUp(cells);
}

qsizetype distinctCount(const QStringList& cells)
{
    return QSet<QString>(cells.begin(), cells.end()).size();
}

} // namespace ql
