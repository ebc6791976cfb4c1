#pragma once

#include "ui/results/result_panel.h"

namespace ql {

class FigureTable;
class PlotWidget;

/// Each weight before and after rounding.
class WeightsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit WeightsPanel(Document& document);

private:
    void fill() override;
    void followDocument() override;
    void drawWeight(size_t row);

    FigureTable* m_table;
    PlotWidget* m_values;
    PlotWidget* m_channels;
};

} // namespace ql
