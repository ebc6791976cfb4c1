#pragma once

#include "core/base/message.h"
#include "core/base/progress.h"
#include "ui/draw/chart.h"
#include "ui/report/report_text.h"

#include <QRectF>

#include <functional>
#include <vector>

namespace ql {

/// Lays content out down the pages, and paints it only at the end, when each page can say how many there are.
/// Positions are measured from the top left of the area inside the margins.
class ReportPages {
public:
    using Drawing = std::function<void(QPainter&)>;

    static constexpr int dotsPerInch = 96;
    static constexpr double gutter = 16;

    ReportPages(QSizeF paper, Progress progress);

    double width() const { return m_area.width(); }
    /// Where the next content goes.
    double top() const { return m_top; }
    double roomLeft() const { return m_area.height() - m_top; }
    void advance(double height) { m_top += height; }

    size_t pageCount() const { return m_pages.size(); }
    void newPage();
    /// Begins a new page unless `height` fits on this one, and returns whether it did.
    bool makeRoom(double height);

    /// These draw on the current page, and leave top() where it is.
    void draw(Drawing drawing);
    void drawText(const TextBlock& block, QPointF topLeft);
    void drawBox(const QRectF& box, const QColor& fill, double radius = 0);
    void drawRule(double y);
    void drawChart(const Chart& chart, const QRectF& box);

    /// Stays on one page with the `following` height below it.
    void addHeading(const Message& title, double following = 110);
    /// An empty one takes no room.
    void addParagraph(const QString& text, const TextStyle& style = {.size = 10, .colour = ink::muted});
    /// Side by side.
    void addCharts(const std::vector<Chart>& charts, double height);

    /// `runningTitle` stands at the foot of every page, beside its number. `turnPage` is called between two pages.
    void paint(QPainter& painter, const QString& runningTitle, const std::function<void()>& turnPage,
               const Progress& progress) const;

private:
    QRectF m_area;
    Progress m_progress;
    std::vector<std::vector<Drawing>> m_pages;
    double m_top = 0;
};

} // namespace ql
