#pragma once

#include "ui/results/result_panel.h"

class QLabel;

namespace ql {

class FigureTable;
class PaneGroup;
class PlotWidget;

/// Every layer's error, as a table and along the depth of the network.
class LayersPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit LayersPanel(Document& document);

signals:
    /// The user wants to see this layer's activations.
    void layerOpened(size_t layer);

private:
    void addToolRow();
    void fill() override;
    void followDocument() override;
    void choose(size_t layer);

    FigureTable* m_table;
    FigureTable* m_unmatched;
    PlotWidget* m_depth;
    PaneGroup* m_tables;
    QLabel* m_note;
    QAction* m_showUnmatched;
    QAction* m_open;
    QAction* m_weightsOnly;
    QAction* m_keepFloat;
};

} // namespace ql
