#include "ui/plots/plot_widget.h"

#include "core/base/error.h"
#include "core/base/output_file.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/draw/pdf_text.h"
#include "ui/plots/chart_axes.h"
#include "ui/plots/chart_drawing.h"
#include "ui/plots/chart_hover.h"
#include "ui/plots/plot_overlay.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QMenu>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QToolButton>
#include <QToolTip>

namespace ql {
namespace {

constexpr QSize exportedPlotSize(800, 450);

void paintExportedPlot(QCustomPlot& plot, QPaintDevice& device)
{
    QCPPainter painter(&device);
    painter.setMode(QCPPainter::pmVectorized);
    plot.toPainter(&painter, exportedPlotSize.width(), exportedPlotSize.height());
}

QByteArray encodedPlot(QCustomPlot& plot, const QString& suffix)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "svg"_L1) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(plot.logicalDpiX());
        svg.setSize(exportedPlotSize);
        svg.setViewBox(QRect({}, exportedPlotSize));
        paintExportedPlot(plot, svg);
    } else if (suffix == "pdf"_L1) {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(plot.logicalDpiX());
        pdf.setPageSize(QPageSize(QSizeF(exportedPlotSize) / plot.logicalDpiX(), QPageSize::Inch));
        pdf.setPageMargins({});
        paintExportedPlot(plot, pdf);
        restorePdfCharacters(buffer.buffer(), [&](QPaintDevice& again) { paintExportedPlot(plot, again); });
    } else {
        plot.toPixmap(exportedPlotSize.width(), exportedPlotSize.height(), 2).save(&buffer, "PNG");
    }
    return buffer.data();
}

} // namespace

PlotWidget::PlotWidget()
    : m_plot(new QCustomPlot(this))
    , m_overlay(new PlotOverlay(m_plot, m_chart))
{
    setLayout(makeColumn({{m_plot}}));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::ActionsContextMenu);

    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->setMinimumSize(1, 1);
    m_plot->setFocusProxy(this);
    // QCustomPlot would keep a wheel that it does not use from the page around it.
    m_plot->setAttribute(Qt::WA_NoMousePropagation, false);
    m_plot->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_plot->setNoAntialiasingOnDrag(true);
    m_plot->installEventFilter(this);
    addMenu();
}

void PlotWidget::addMenu()
{
    const auto add = [this](const QString& text, const QKeySequence& shortcut, const auto& slot) {
        addAction(text, shortcut, this, slot)->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    };
    const auto exportAs = [this](const QString& filters) {
        return [this, filters] {
            askAndExport(this, m_chart.title, filters, [this](const QString& path) { exportTo(path); });
        };
    };
    add(tr("Zoom in"), Qt::Key_Plus, [this] { zoomBy(0.7); });
    add(tr("Zoom out"), Qt::Key_Minus, [this] { zoomBy(1 / 0.7); });
    add(tr("Reset zoom"), Qt::Key_0, &PlotWidget::resetZoom);
    addAction(QString())->setSeparator(true);
    add(tr("Copy picture"), {}, [this] { QApplication::clipboard()->setPixmap(m_plot->toPixmap(0, 0, 2)); });
    add(tr("Export picture…"), {}, exportAs(tr("PNG picture (*.png);;SVG drawing (*.svg);;PDF drawing (*.pdf)")));
    add(tr("Export values as CSV…"), {}, exportAs(tr("CSV table (*.csv)")));

    QToolButton* button = makeIconButton(lineIcon(u"more"), tr("Zoom and export"));
    button->setFixedSize(20, 20);
    button->setStyleSheet(u"padding: 0"_s);
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(plainToolTip(
        tr("Zoom and export. In the plot, the wheel zooms, dragging pans, and a double click shows everything.")));
    connect(button, &QToolButton::clicked, this, [this, button] {
        QMenu::exec(actions(), button->mapToGlobal(button->rect().bottomLeft()), nullptr, this);
    });
    m_plot->setLayout(makeColumn({{button, 0, Qt::AlignTop | Qt::AlignRight}}, {.margins = {2, 2, 2, 2}}));
}

void PlotWidget::setChart(Chart chart)
{
    if (m_overlay->isDragging())
        m_overlay->finishDrag();
    m_chart = std::move(chart);
    setAccessibleName(m_chart.title);
    setAccessibleDescription(m_chart.isEmpty() ? m_chart.emptyText
                                               : tr("%1 against %2").arg(m_chart.y.title, m_chart.x.title));
    for (QAction* action : actions())
        action->setEnabled(!m_chart.isEmpty());
    resetZoom();
}

void PlotWidget::setMarkedId(std::optional<int> id)
{
    m_overlay->setMarkedId(id);
}

void PlotWidget::setBandEditable(bool editable)
{
    m_overlay->setBandEditable(editable);
}

void PlotWidget::resetZoom()
{
    m_stale = true;
    m_plot->update();
}

void PlotWidget::drawIfStale()
{
    if (!std::exchange(m_stale, false))
        return;
    QFont smaller = font();
    if (smaller.pointSizeF() > 0)
        smaller.setPointSizeF(smaller.pointSizeF() * 0.92);
    m_plot->setFont(smaller);
    drawChart(*m_plot, m_chart, PlotColours::of(palette()));
    // Bars and histograms keep standing on their axis.
    const bool onlyX = std::ranges::any_of(m_chart.series, [](const ChartSeries& series) {
        return series.style == ChartSeries::Style::Histogram || series.style == ChartSeries::Style::Bars;
    });
    const Qt::Orientations moving = onlyX ? axisForX(*m_plot, m_chart)->orientation() : Qt::Horizontal | Qt::Vertical;
    m_plot->axisRect()->setRangeDrag(moving);
    m_plot->axisRect()->setRangeZoom(moving);
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
    m_overlay->setHover({});
}

void PlotWidget::zoomBy(double factor)
{
    drawIfStale();
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        if (m_plot->axisRect()->rangeZoom().testFlag(axis->orientation()))
            axis->scaleRange(factor);
    }
    m_plot->replot();
}

QPoint PlotWidget::positionOf(double x, double y)
{
    drawIfStale();
    return chartToPixels(*m_plot, m_chart, x, y).toPoint();
}

QString PlotWidget::valuesAt(QPoint position)
{
    drawIfStale();
    return hitChart(*m_plot, m_chart, position).value_or(ChartHit()).text;
}

void PlotWidget::exportTo(const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv"_L1) {
        writeCsvFile(path, chartCsv(m_chart));
        return;
    }
    if (!QStringList{u"png"_s, u"svg"_s, u"pdf"_s}.contains(suffix)) {
        throw Error(ErrorKind::Unsupported, path, Message::tr("A plot cannot be saved in this format."),
                    Message::tr("End the name with .png, .svg, .pdf or .csv."));
    }
    drawIfStale();
    QCustomPlot copy;
    copy.setFont(font());
    copy.setViewport({{}, exportedPlotSize});
    drawChart(copy, m_chart, PlotColours::light());
    copy.xAxis->setRange(m_plot->xAxis->range());
    copy.yAxis->setRange(m_plot->yAxis->range());
    writeFileAtomically(path, encodedPlot(copy, suffix));
}

QSize PlotWidget::sizeHint() const
{
    return {320, 180};
}

QSize PlotWidget::minimumSizeHint() const
{
    return {140, 110};
}

bool PlotWidget::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        resetZoom();
    return QWidget::event(event);
}

bool PlotWidget::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    switch (event->type()) {
    case QEvent::Paint:
        drawIfStale();
        return false;
    case QEvent::Resize:
        // Elided names and square cells depend on the size.
        if (m_chart.image || !m_chart.x.categories.isEmpty())
            resetZoom();
        return false;
    case QEvent::Wheel:
        if (m_wheelZooms || static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier))
            return false;
        event->ignore();
        return true;
    case QEvent::MouseButtonPress:
        m_pressedAt = mouse->position();
        return mouse->button() != Qt::LeftButton || m_overlay->startDrag(m_pressedAt);
    case QEvent::MouseMove:
        return moved(*mouse);
    case QEvent::MouseButtonRelease:
        return mouse->button() != Qt::LeftButton || released(mouse->position());
    case QEvent::MouseButtonDblClick:
        resetZoom();
        return true;
    case QEvent::Leave:
        m_overlay->setHover({});
        return false;
    default:
        return false;
    }
}

bool PlotWidget::moved(const QMouseEvent& event)
{
    if (m_overlay->isDragging()) {
        m_overlay->dragTo(event.position());
        return true;
    }
    const bool onEdge = m_overlay->isOnBandEdge(event.position());
    const auto hit =
        onEdge || event.buttons() != Qt::NoButton ? std::nullopt : hitChart(*m_plot, m_chart, event.position());
    m_plot->setCursor(onEdge ? Qt::SplitHCursor : (hit && hit->id ? Qt::PointingHandCursor : Qt::ArrowCursor));
    m_overlay->setHover(hit ? std::optional(hit->position) : std::nullopt);
    QToolTip::showText(event.globalPosition().toPoint(), hit ? plainToolTip(hit->text) : QString(), m_plot);
    return false;
}

bool PlotWidget::released(QPointF position)
{
    const bool isClick = (position - m_pressedAt).manhattanLength() < 3;
    if (m_overlay->isDragging()) {
        const Range band = m_overlay->finishDrag();
        if (!isClick)
            emit bandEdited(band);
        return true;
    }
    if (const auto hit = hitChart(*m_plot, m_chart, position); isClick && hit && hit->id)
        emit pointClicked(*hit->id);
    return false;
}

} // namespace ql
