#include "ui/report/report_pages.h"

#include "core/base/thread_locale.h"
#include "ui/plots/chart_drawing.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPicture>
#include <QThread>

#include <future>

namespace ql {
namespace {

constexpr QMarginsF pageMargins(56, 52, 56, 68);

QPicture recordChart(const Chart& chart, QSizeF size, const QLocale& locale)
{
    const LocaleScope scope(locale);
    QPicture picture;
    QPainter painter(&picture);
    paintChart(painter, size.toSize(), chart, TextStyle{.size = 10}.font());
    painter.end();
    return picture;
}

/// A plot is a widget, so it is recorded on the application's thread. The recording can be played on any.
QPicture chartPicture(const Chart& chart, QSizeF size, const Progress& progress)
{
    QCoreApplication* application = QCoreApplication::instance();
    if (QThread::currentThread() == application->thread())
        return recordChart(chart, size, threadLocale());

    const auto task = std::make_shared<std::packaged_task<QPicture()>>(
        [chart, size, locale = threadLocale()] { return recordChart(chart, size, locale); });
    std::future<QPicture> picture = task->get_future();
    QMetaObject::invokeMethod(application, [task] { (*task)(); }, Qt::QueuedConnection);
    while (picture.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        progress.throwIfCancelled();
    return picture.get();
}

} // namespace

ReportPages::ReportPages(QSizeF paper, Progress progress)
    : m_area(QRectF({}, paper).marginsRemoved(pageMargins))
    , m_progress(std::move(progress))
    , m_pages(1)
{
}

void ReportPages::newPage()
{
    m_progress.throwIfCancelled();
    m_pages.emplace_back();
    m_top = 0;
}

bool ReportPages::makeRoom(double height)
{
    const bool breaks = height > roomLeft() && m_top > 0;
    if (breaks)
        newPage();
    return breaks;
}

void ReportPages::draw(Drawing drawing)
{
    m_pages.back().push_back(std::move(drawing));
}

void ReportPages::drawText(const TextBlock& block, QPointF topLeft)
{
    draw([block, topLeft](QPainter& painter) { block.paint(painter, topLeft); });
}

void ReportPages::drawBox(const QRectF& box, const QColor& fill, double radius)
{
    draw([box, fill, radius](QPainter& painter) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(box, radius, radius);
    });
}

void ReportPages::drawRule(double y)
{
    constexpr double thickness = 0.6;
    drawBox({0, y - thickness / 2, width(), thickness}, ink::rule);
}

void ReportPages::drawChart(const Chart& chart, const QRectF& box)
{
    draw([picture = chartPicture(chart, box.size(), m_progress), box](QPainter& painter) {
        // Playing back scales by the ratio of the two resolutions.
        const double undo = static_cast<double>(picture.logicalDpiX()) / dotsPerInch;
        painter.save();
        painter.translate(box.topLeft());
        painter.scale(undo, undo);
        painter.drawPicture(0, 0, picture);
        painter.restore();
    });
}

void ReportPages::addHeading(const Message& title, double following)
{
    constexpr double above = 18;
    constexpr double below = 4;
    const TextBlock block(title.text(), width(), {.size = 14, .bold = true, .colour = ink::brand});
    makeRoom(above + block.height() + below + following);
    advance(m_top > 0 ? above : 0);
    drawText(block, {0, m_top});
    advance(block.height() + below);
}

void ReportPages::addParagraph(const QString& text, const TextStyle& style)
{
    constexpr double below = 5;
    if (text.isEmpty())
        return;
    const TextBlock block(text, width(), style);
    makeRoom(block.height());
    drawText(block, {0, m_top});
    advance(block.height() + below);
}

void ReportPages::addCharts(const std::vector<Chart>& charts, double height)
{
    makeRoom(height);
    const double step = (width() + gutter) / static_cast<double>(charts.size());
    for (double left = 0; const Chart& chart : charts) {
        drawChart(chart, {left, m_top, step - gutter, height});
        left += step;
    }
    advance(height + gutter / 2);
}

void ReportPages::paint(QPainter& painter, const QString& runningTitle, const std::function<void()>& turnPage,
                        const Progress& progress) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(m_area.topLeft());
    const double footTop = m_area.height() + 20;
    constexpr double numberWidth = 130;
    for (size_t page = 0; page < m_pages.size(); ++page) {
        progress.report(static_cast<double>(page) / static_cast<double>(m_pages.size()));
        if (page > 0)
            turnPage();
        for (const Drawing& drawing : m_pages[page])
            drawing(painter);

        TextStyle foot{.size = 9, .colour = ink::muted, .mostLines = 1};
        painter.fillRect(QRectF(0, footTop - 5, width(), 0.6), ink::rule);
        TextBlock(runningTitle, width() - numberWidth, foot).paint(painter, {0, footTop});
        foot.alignment = Qt::AlignRight;
        TextBlock(Message::tr("Page %1 of %2").arg(page + 1).arg(m_pages.size()).text(), numberWidth, foot)
            .paint(painter, {width() - numberWidth, footTop});
    }
}

} // namespace ql
