#pragma once

#include "ui/results/result_panel.h"

class QComboBox;
class QLabel;

namespace ql {

class DisagreementModel;
class FactList;
class FigureTable;
class PaneGroup;
class PlotWidget;

/// How far each of the model's outputs has moved, and the samples on which the models disagree.
class OutputsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit OutputsPanel(Document& document);

private:
    QWidget* makeSummary();
    QWidget* makeGallery();
    void fill() override;
    void followDocument() override;
    void showOutput(size_t row);
    void listFacts(const OutputParity& output);
    void listClassAxes(const OutputParity& output, const Shape& shape);
    void chooseClassAxis(int entry);
    const OutputParity& currentOutput() const;

    FigureTable* m_table;
    FactList* m_facts;
    QComboBox* m_classAxis;
    PlotWidget* m_margins;
    PlotWidget* m_channels;
    PlotWidget* m_ranges;
    PaneGroup* m_plots;
    DisagreementModel* m_disagreements;
    QLabel* m_galleryTitle;
    QWidget* m_gallery;
    PaneGroup* m_panes;
};

} // namespace ql
