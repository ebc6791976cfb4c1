#pragma once

#include "ui/inspector/value_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace ql {

class EmptyState;
class PlotWidget;
class Tensor;
class ValueFigures;
class ValueMaps;
struct TriedSample;

/// What one value of the main graph holds for the tried sample. It has that computed only while it can be seen.
class ValueView : public QWidget {
    Q_OBJECT

public:
    ValueView(Document& document, std::string name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    void refresh();
    void showMessage(const QString& title, const QString& hint, const QString& action = {});
    void showReport(const ValueReportPtr& report, bool isComplete);
    void showNotes();
    const Tensor& chosenTensor() const;

    Document& m_document;
    std::string m_name;
    std::optional<int> m_mapAxis;
    bool m_isStale = true;
    std::shared_ptr<const TriedSample> m_requestedSample;
    ValueReportPtr m_report;
    bool m_isComplete = false;

    EmptyState* m_message;
    QLabel* m_sample;
    QLabel* m_notes;
    QPushButton* m_next;
    ValueFigures* m_figures;
    PlotWidget* m_histogram;
    ValueMaps* m_maps;
    QComboBox* m_source;
    QWidget* m_content;
};

} // namespace ql
