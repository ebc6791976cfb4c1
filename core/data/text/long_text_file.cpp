#include "core/data/text/long_text_file.h"

#include "core/base/text_file.h"
#include "core/data/tables/json_table.h"
#include "core/data/tables/table_titles.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace ql {
namespace {

enum class RowForm : std::uint8_t { PlainLine, JsonLine, Cells };

/// Far more than a model reads of one text.
constexpr qsizetype longestRow = 1 << 20;

/// Absent for JSON that is no value on each line, which can only be read whole.
std::optional<RowForm> rowFormOf(const QString& path)
{
    if (!isJsonFile(path))
        return path.endsWith(u".txt", Qt::CaseInsensitive) ? RowForm::PlainLine : RowForm::Cells;
    static const QRegularExpression valueOnItsLine(uR"re(^(\{.*\}|\[.*\]|".*")\s*\n\s*[{["])re"_s);
    const QString start = beginningOfTextFile(path).trimmed();
    const bool lines =
        start.contains(u'\n') ? start.contains(valueOnItsLine) : !path.endsWith(u".json", Qt::CaseInsensitive);
    return lines ? std::optional(RowForm::JsonLine) : std::nullopt;
}

class RowThinner {
public:
    RowThinner(double share, RowForm form)
        : m_share(share)
        , m_form(form)
    {
    }

    void add(QStringView block)
    {
        while (!block.isEmpty()) {
            const qsizetype end = block.indexOf(u'\n');
            addToRow(block.left(end));
            if (end < 0)
                return;
            endLine();
            block = block.sliced(end + 1);
        }
    }

    /// For a last row that the reading has cut, unless it is the only one.
    void dropOpenRow()
    {
        if (m_row == 0 || m_rowLength == 0)
            return;
        m_kept.truncate(m_rowStart);
        m_keptRows -= keepsRow() ? 1 : 0;
        m_rowLength = 0;
    }

    const QString& kept() const { return m_kept; }
    qsizetype rowCount() const { return m_row + (m_rowLength > 0 ? 1 : 0); }
    qsizetype keptCount() const { return m_keptRows; }

private:
    /// The first rows may be titles. Steps of the golden ratio fall in with no pattern, such as alternating labels.
    bool keepsRow() const
    {
        return m_row < mostTitleRows || std::fmod(static_cast<double>(m_row) * std::numbers::phi, 1.0) < m_share;
    }

    void addToRow(QStringView text)
    {
        if (text.isEmpty())
            return;
        if (m_form == RowForm::Cells)
            followQuotes(text);
        if (keepsRow()) {
            m_keptRows += m_rowLength == 0 ? 1 : 0;
            m_kept += m_form == RowForm::PlainLine ? text.left(std::max<qsizetype>(longestRow - m_rowLength, 0)) : text;
        }
        m_rowLength += text.size();
    }

    /// A quote opens a cell only at its start, or straight after closing it, as the second of a doubled one.
    void followQuotes(QStringView text)
    {
        if (!text.contains(u'"') && text.back() != u' ') {
            m_mayOpen = isSeparator(text.back());
            return;
        }
        for (const QChar letter : text) {
            if (letter == u'"') {
                const bool closes = m_inQuotes;
                m_inQuotes = !closes && m_mayOpen;
                m_mayOpen = closes;
            } else if (letter != u' ') {
                m_mayOpen = isSeparator(letter);
            }
        }
    }

    static bool isSeparator(QChar letter) { return QStringView(u"\t;,|").contains(letter); }

    void endLine()
    {
        m_kept += u'\n';
        // A quote that stays open so long was a part of a text.
        if (m_inQuotes && m_rowLength < longestRow)
            return;
        m_row += m_rowLength > 0 ? 1 : 0;
        m_rowStart = m_kept.size();
        m_rowLength = 0;
        m_inQuotes = false;
        m_mayOpen = true;
    }

    double m_share;
    RowForm m_form;
    QString m_kept;
    qsizetype m_keptRows = 0;
    qsizetype m_row = 0;
    /// In m_kept.
    qsizetype m_rowStart = 0;
    qsizetype m_rowLength = 0;
    bool m_inQuotes = false;
    bool m_mayOpen = true;
};

} // namespace

QString readSpreadRows(const QString& path, Notices& notices, const Progress& progress, ReadingLimits limits)
{
    const qint64 size = QFileInfo(path).size();
    const std::optional<RowForm> form = size > limits.keptBytes ? rowFormOf(path) : std::nullopt;
    if (!form)
        return readTextFile(path, ErrorKind::InvalidData);

    const qint64 scanned = std::min(size, limits.scannedBytes);
    RowThinner thinner(static_cast<double>(limits.keptBytes) / static_cast<double>(scanned), *form);
    readTextFileInBlocks(path, ErrorKind::InvalidData, scanned, [&](const QString& block) {
        progress.throwIfCancelled();
        thinner.add(block);
    });
    if (scanned < size)
        thinner.dropOpenRow();
    if (scanned < size || thinner.keptCount() < thinner.rowCount()) {
        const Message message =
            scanned < size ? Message::tr("The file is long, so %1 of its first %2 rows were read.")
                           : Message::tr("The file is long, so %1 of its %2 rows were read, spread over all of it.");
        notices.push_back(
            {"texts_thinned", message.arg(thinner.keptCount()).arg(thinner.rowCount()), Severity::Information});
    }
    return thinner.kept();
}

} // namespace ql
