#pragma once

#include "ui/draw/chart.h"
#include "ui/draw/colours.h"

#include <qcustomplot.h>

namespace ql {

QColor seriesColour(ChartSeries::Role role, const PlotColours& colours);
/// Points differ in shape as well as in colour.
QCPScatterStyle seriesMarker(ChartSeries::Role role, const QColor& colour, double size);
QCPColorGradient imageGradient(ChartImage::Palette palette, const PlotColours& colours);

/// A chart's title and legend, above its axes so that they hide no data. They share a line where there is room.
class ChartHeading : public QCPLayoutElement {
public:
    using QCPLayoutElement::QCPLayoutElement;

    void describe(const Chart& chart, const PlotColours& colours);
    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override;

protected:
    void draw(QCPPainter* painter) override;

private:
    struct Entry {
        QString text;
        ChartSeries::Style style;
        ChartSeries::Role role;
    };
    struct ColourKey {
        QString low;
        QString high;
        ChartImage::Palette palette;
    };

    QFont titleFont() const;
    int lineHeight() const;
    int roomForText() const;
    /// The top left corner of each entry, then of the colour key.
    QList<QPoint> legendPlaces() const;
    void drawEntry(QCPPainter& painter, const Entry& entry, QPoint place) const;
    void drawColourKey(QCPPainter& painter, const ColourKey& key, QPoint place) const;

    QString m_title;
    QString m_emptyText;
    std::vector<Entry> m_entries;
    std::optional<ColourKey> m_colourKey;
    PlotColours m_colours;
};

} // namespace ql
