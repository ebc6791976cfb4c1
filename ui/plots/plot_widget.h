#pragma once

#include "ui/draw/chart.h"

#include <QWidget>

class QCustomPlot;

namespace ql {

class PlotOverlay;

/// Shows a Chart, in light or dark: the wheel zooms, dragging pans, a double click resets, hovering gives values,
/// and its menu exports.
class PlotWidget : public QWidget {
    Q_OBJECT

public:
    PlotWidget();

    /// It is drawn when it is next visible.
    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

    /// Rings the points that have this id.
    void setMarkedId(std::optional<int> id);
    /// Lets the ends of the chart's band be dragged.
    void setBandEditable(bool editable);
    /// Off inside a scroll area, where the wheel then zooms only with Ctrl.
    void setWheelZooms(bool zooms) { m_wheelZooms = zooms; }

    void resetZoom();
    /// Where a point of the chart lies in this widget.
    QPoint positionOf(double x, double y);
    /// What hovering at `position` says; empty where no value is near.
    QString valuesAt(QPoint position);

    /// PNG, SVG, PDF or CSV, by the suffix. Throws Error.
    void exportTo(const QString& path);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void pointClicked(int id);
    /// When the drag ends.
    void bandEdited(ql::Range band);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addMenu();
    void drawIfStale();
    void zoomBy(double factor);
    bool moved(const QMouseEvent& event);
    bool released(QPointF position);

    Chart m_chart;
    QCustomPlot* m_plot;
    PlotOverlay* m_overlay;
    bool m_stale = true;
    bool m_wheelZooms = true;
    QPointF m_pressedAt;
};

} // namespace ql
