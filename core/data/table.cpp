#include "core/data/table.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ql {
namespace {

/// Where the quoted cell that opens at `start` closes, or -1 where the quote turns out to be plain text.
qsizetype closingQuote(QStringView text, qsizetype start, QChar separator)
{
    qsizetype at = text.indexOf(u'"', start + 1);
    while (at >= 0 && text.sliced(at).startsWith(u"\"\""))
        at = text.indexOf(u'"', at + 2);
    if (at < 0)
        return -1;
    qsizetype next = at + 1;
    while (next < text.size() && text[next] == u' ' && separator != u' ')
        ++next;
    return next == text.size() || text[next] == separator || text[next] == u'\n' ? at : -1;
}

/// Reads the cell at `at`, and leaves `at` on the separator or line end after it.
QString nextTableCell(QStringView text, qsizetype& at, QChar separator)
{
    while (at < text.size() && text[at] == u' ')
        ++at;
    const qsizetype start = at;
    const qsizetype close = text.sliced(at).startsWith(u'"') ? closingQuote(text, at, separator) : -1;
    at = std::max(at, close);
    while (at < text.size() && text[at] != separator && text[at] != u'\n')
        ++at;
    if (close < 0)
        return text.sliced(start, at - start).trimmed().toString();
    return text.sliced(start + 1, close - start - 1)
        .trimmed()
        .toString()
        .replace(QLatin1String("\"\""), QLatin1String("\""));
}

} // namespace

TextTable splitTable(QStringView text, QChar separator)
{
    TextTable table;
    QStringList row;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        row << nextTableCell(text, at, separator);
        if (at < text.size() && text[at] != u'\n')
            continue;
        while (!row.isEmpty() && row.last().isEmpty())
            row.removeLast();
        if (!row.isEmpty())
            table << std::exchange(row, {});
    }
    return table;
}

TextTable parseTable(QStringView text, QStringView separators)
{
    // Excel's hint.
    if (text.startsWith(u"sep=") && text.size() > 5 && text[5] == u'\n')
        return splitTable(text.sliced(6), text[4]);

    constexpr qsizetype enough = 64 << 10;
    QChar best = u'\n';
    double bestShare = 0.5;
    for (const QChar separator : separators) {
        const TextTable start = splitTable(text.left(enough), separator);
        const qsizetype width = commonWidth(start);
        const auto rows = std::ranges::count(start, width, &QStringList::size);
        const double share = static_cast<double>(rows) / static_cast<double>(std::max<qsizetype>(start.size(), 1));
        if (width > 1 && share > bestShare) {
            best = separator;
            bestShare = share;
        }
    }
    return splitTable(text, best);
}

qsizetype commonWidth(const TextTable& table)
{
    std::map<qsizetype, qsizetype, std::greater<>> rows;
    for (const QStringList& row : table)
        ++rows[row.size()];
    const auto commonest = std::ranges::max_element(rows, {}, [](const auto& entry) { return entry.second; });
    return commonest == rows.end() ? 0 : commonest->first;
}

qsizetype columnTitled(const QStringList& row, QStringView titles)
{
    const auto bare = [](const QString& cell) {
        return cell.toLower().remove(u'_').remove(u' ').remove(u'-').remove(u'#');
    };
    for (const QStringView title : titles.split(u' ')) {
        const auto cell = std::ranges::find_if(row, [&](const QString& text) { return bare(text) == title; });
        if (cell != row.end())
            return cell - row.begin();
    }
    return -1;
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

} // namespace ql
