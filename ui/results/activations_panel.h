#pragma once

#include "ui/results/result_panel.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace ql {

class FeatureMapView;
class PlotWidget;
class RangeEditor;

/// One layer's values in both models. It starts at the layer that adds most error.
class ActivationsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit ActivationsPanel(Document& document);

    /// Call it while the panel is shown.
    void showLayer(size_t layer);

private:
    void addToolRow();
    void fill() override;
    void followDocument() override;
    void drawLayer();
    void drawValues();
    const LayerFigures& currentLayer() const;

    QComboBox* m_layers;
    QLabel* m_figures;
    QCheckBox* m_logarithmic;
    RangeEditor* m_range;
    QStackedWidget* m_views;
    PlotWidget* m_values;
    PlotWidget* m_scatter;
    PlotWidget* m_errors;
    PlotWidget* m_channels;
    FeatureMapView* m_maps;
};

} // namespace ql
