#include "ui/report/report_table.h"

#include <algorithm>
#include <numeric>

namespace ql {
namespace {

constexpr double cellPadding = 5;
constexpr double dotSize = 7;

} // namespace

ReportTable::ReportTable(ReportPages& pages, std::vector<ReportColumn> columns, int textSize)
    : m_pages(pages)
    , m_columns(std::move(columns))
    , m_textSize(textSize)
{
    ReportRow titles;
    for (const ReportColumn& column : m_columns)
        titles.push_back({.text = column.title.text(), .colour = ink::muted, .bold = true});
    if (std::ranges::any_of(titles, [](const ReportCell& title) { return !title.text.isEmpty(); }))
        m_header = layOut(titles, true);
}

ReportTable::LaidOutRow ReportTable::layOut(const ReportRow& cells, bool isHeader) const
{
    const double weights = std::accumulate(m_columns.begin(), m_columns.end(), 0.0,
                                           [](double sum, const ReportColumn& column) { return sum + column.weight; });
    constexpr double above = 2.5;
    LaidOutRow row;
    double left = 0;
    for (size_t at = 0; at < std::min(cells.size(), m_columns.size()); ++at) {
        const ReportCell& cell = cells[at];
        const ReportColumn& column = m_columns[at];
        const double width = m_pages.width() * column.weight / weights;
        TextStyle style{isHeader ? std::max(m_textSize - 1, 9) : m_textSize, cell.bold, cell.colour, column.alignment,
                        isHeader ? 3 : column.mostLines};
        QPointF corner(left + cellPadding, above);
        double room = width - 2 * cellPadding;
        if (cell.dot.isValid()) {
            row.dots.emplace_back(corner + QPointF(room - dotSize, (style.lineHeight() - dotSize) / 2), cell.dot);
            room -= dotSize + 3;
        }
        for (const QString& text : {cell.text, cell.note}) {
            row.texts.push_back({TextBlock(text, room, style), corner});
            corner.ry() += row.texts.back().block.height();
            style = {m_textSize - 1, false, ink::muted, column.alignment, column.mostLines};
        }
        row.height = std::max(row.height, corner.y() + above);
        left += width;
    }
    return row;
}

void ReportTable::place(const LaidOutRow& row)
{
    const QPointF corner(0, m_pages.top());
    for (const auto& [offset, colour] : row.dots)
        m_pages.drawBox({corner + offset, QSizeF(dotSize, dotSize)}, colour, dotSize / 2);
    for (const PlacedText& text : row.texts)
        m_pages.drawText(text.block, corner + text.offset);
    m_pages.advance(row.height);
    m_pages.drawRule(m_pages.top());
}

void ReportTable::addRow(const ReportRow& cells)
{
    const LaidOutRow row = layOut(cells, false);
    const bool broke = m_pages.makeRoom(row.height + (m_begun ? 0 : m_header.height));
    if (broke || !m_begun) {
        m_pages.drawBox({0, m_pages.top(), m_pages.width(), m_header.height}, ink::wash);
        place(m_header);
    }
    m_begun = true;
    place(row);
}

bool ReportTable::addRowIfRoom(const ReportRow& cells, double reserve)
{
    const bool fits = layOut(cells, false).height + (m_begun ? 0 : m_header.height) + reserve <= m_pages.roomLeft();
    if (fits)
        addRow(cells);
    return fits;
}

void addTable(ReportPages& pages, const TableContent& content)
{
    ReportTable table(pages, content.columns);
    for (const ReportRow& row : content.rows)
        table.addRow(row);
}

void addRowsThatFit(ReportPages& pages, TableContent& content, int textSize, double reserve)
{
    ReportTable table(pages, content.columns, textSize);
    auto row = content.rows.begin();
    while (row != content.rows.end() && table.addRowIfRoom(*row, reserve))
        ++row;
    content.rows.erase(content.rows.begin(), row);
}

std::vector<ReportColumn> factColumns()
{
    return {{{}, 1.3}, {{}, 3.4, Qt::AlignLeft, 12}};
}

ReportRow factRow(const Message& title, const QString& text, const QString& note)
{
    return {{.text = title.text(), .colour = ink::muted}, {text, note}};
}

} // namespace ql
