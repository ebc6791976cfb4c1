#pragma once

#include "ui/draw/scene_painter.h"

namespace ql {

/// The graph cut into parts along its flow, and these set side by side on sheets of one size.
class GraphSheets {
public:
    /// `length` and `breadth` are the most that a sheet may measure along the flow and across it. A sheet holds at
    /// least one part. `picture` must outlive it.
    GraphSheets(const ScenePicture& picture, double length, double breadth);

    QSizeF size() const { return m_size; }
    int parts() const { return static_cast<int>(m_cuts.size()) - 1; }
    int count() const { return (parts() + m_partsPerSheet - 1) / m_partsPerSheet; }
    /// The model's file, and the way to a body.
    QString title() const;

    void paint(QPainter& painter, int sheet, const Progress& progress) const;

private:
    /// To and from coordinates in which the flow is downwards.
    QRectF turned(const QRectF& rect) const;
    void cut(double length);
    void paintPart(QPainter& painter, int part, const QPointF& corner) const;

    const ScenePicture& m_picture;
    bool m_down;
    QRectF m_bounds;
    double m_heading = 0;
    double m_pitch = 0;
    std::vector<double> m_cuts;
    int m_partsPerSheet = 1;
    QSizeF m_size;
};

/// The first sheets of several graphs on one canvas, in rows that make it about square.
class GraphPoster {
public:
    explicit GraphPoster(std::vector<GraphSheets> graphs);

    QSizeF size() const { return m_size; }
    void paint(QPainter& painter, const Progress& progress) const;

private:
    std::vector<GraphSheets> m_graphs;
    std::vector<QPointF> m_corners;
    QSizeF m_size{0, 0};
};

} // namespace ql
