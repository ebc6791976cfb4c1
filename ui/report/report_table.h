#pragma once

#include "ui/report/report_pages.h"

namespace ql {

struct ReportColumn {
    Message title;
    /// Its share of the page's width, in proportion to the other columns'.
    double weight = 1;
    Qt::Alignment alignment = Qt::AlignLeft;
    int mostLines = 3;
};

struct ReportCell {
    QString text;
    /// A smaller line below the text.
    QString note;
    QColor colour = ink::text;
    bool bold = false;
    /// Where valid, a dot of this colour stands at the cell's right.
    QColor dot;
};

using ReportRow = std::vector<ReportCell>;

/// Rows go onto the pages as they are added, and the header is repeated on each page.
class ReportTable {
public:
    /// Where no column has a title, there is no header.
    ReportTable(ReportPages& pages, std::vector<ReportColumn> columns, int textSize = 10);

    void addRow(const ReportRow& cells);
    /// Returns false, and adds nothing, where less than `reserve` would be left on the page.
    bool addRowIfRoom(const ReportRow& cells, double reserve);

private:
    struct PlacedText {
        TextBlock block;
        QPointF offset;
    };
    struct LaidOutRow {
        std::vector<PlacedText> texts;
        std::vector<std::pair<QPointF, QColor>> dots;
        double height = 0;
    };

    LaidOutRow layOut(const ReportRow& cells, bool isHeader) const;
    void place(const LaidOutRow& row);

    ReportPages& m_pages;
    std::vector<ReportColumn> m_columns;
    int m_textSize;
    LaidOutRow m_header;
    bool m_begun = false;
};

struct TableContent {
    std::vector<ReportColumn> columns;
    std::vector<ReportRow> rows;
};

void addTable(ReportPages& pages, const TableContent& content);
/// Moves rows from `content` onto this page for as long as `reserve` is left below them.
void addRowsThatFit(ReportPages& pages, TableContent& content, int textSize, double reserve);

/// For a table without a header, which has a title and a text in each row.
std::vector<ReportColumn> factColumns();
ReportRow factRow(const Message& title, const QString& text, const QString& note = {});

} // namespace ql
