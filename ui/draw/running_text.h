#pragma once

#include "ui/draw/sample_canvas.h"

#include <QTextLayout>

namespace ql {

/// `text` with a sign for each character that would not show, or would disturb those around it.
QString withVisibleControls(QStringView text);

/// A user's or a model's text, wrapped, in which a stretch can be washed and one framed.
class RunningText {
public:
    struct Marks {
        /// In characters of the text. The wash runs from the frame's start to the end of all.
        qsizetype frameStart = 0;
        qsizetype frameLength = 0;
    };

    /// `text` comes from withVisibleControls().
    RunningText(const SampleCanvas& canvas, const QString& text, double width, Qt::LayoutDirection direction);

    double height() const { return m_layout.lineCount() * m_pitch; }
    /// Where not all lines fit, those around the marks' start are drawn.
    void draw(const QRectF& area, Marks marks) const;

    static QColor washOf(const SampleCanvas& canvas) { return canvas.wash(canvas.style.colours.bad, 0.12); }

private:
    void drawLine(const QTextLine& line, QPointF origin, Marks marks) const;
    std::vector<QRectF> boxesOf(const QTextLine& line, qsizetype start, qsizetype length) const;

    const SampleCanvas& m_canvas;
    QTextLayout m_layout;
    double m_pitch;
};

} // namespace ql
