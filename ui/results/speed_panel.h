#pragma once

#include "ui/results/result_panel.h"

class QLabel;

namespace ql {

class FactList;
class FigureTable;
class PlotWidget;
class TimingGrid;
class ToneBox;

/// How fast and how large both models are, and where the time and the bytes go.
class SpeedPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit SpeedPanel(Document& document);

private:
    QWidget* makeSummary();
    void fill() override;
    void followDocument() override;
    void showHeadline();
    void listFacts();

    ToneBox* m_headlineBox;
    QLabel* m_headline;
    QLabel* m_explanation;
    TimingGrid* m_timings;
    FactList* m_facts;
    FigureTable* m_layers;
    PlotWidget* m_operators;
    PlotWidget* m_sizes;
};

} // namespace ql
