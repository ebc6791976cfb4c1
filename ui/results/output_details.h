#pragma once

#include "core/bundle/bundle.h"

#include <QWidget>

class QComboBox;

namespace ql {

class Document;
class FactList;
class FigureTable;
class PlotWidget;

/// How far each of the model's outputs and their channels have moved, and which axis holds its classes.
class OutputDetails : public QWidget {
    Q_OBJECT

public:
    explicit OutputDetails(Document& document);

    /// `bundle` has a parity with outputs.
    void showBundle(BundlePtr bundle);
    /// Call it when the settings change.
    void followDocument();

private:
    QWidget* makeSummary();
    void showOutput(size_t row);
    void listFacts(const OutputParity& output);
    void listClassAxes(const OutputParity& output, const Shape& shape);
    void chooseClassAxis(int entry);
    const OutputParity& currentOutput() const;

    Document& m_document;
    BundlePtr m_bundle;
    FigureTable* m_table;
    FactList* m_facts;
    QComboBox* m_classAxis;
    PlotWidget* m_channels;
    PlotWidget* m_ranges;
};

} // namespace ql
