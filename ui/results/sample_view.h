#pragma once

#include "ui/draw/sample_drawing.h"

#include <QWidget>

namespace ql {

/// One sample as both models see it. Output pictures lie under a divider, which the mouse or Shift and an arrow moves.
class SampleView : public QWidget {
    Q_OBJECT

public:
    SampleView();

    /// The style's colours and font are replaced by the widget's own.
    void setSample(Disagreement sample, Task task, SampleStyle style);
    const Disagreement& sample() const { return m_sample; }
    /// The share of the picture that shows fp32's.
    double divider() const { return m_divider; }

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool isDivided() const;
    void moveDivider(double share);

    Disagreement m_sample;
    Task m_task = Task::Classification;
    SampleStyle m_style;
    double m_divider = 0.5;
    /// As last painted.
    QRectF m_dividedArea;
    bool m_isDragging = false;
};

} // namespace ql
