#pragma once

#include "core/diff/layer_diff.h"
#include "ui/common/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QStackedWidget;

namespace ql {

class DiffState;
class Document;
class EmptyState;
class FigureTable;

/// Runs both models of the diff on samples while it is shown, and lists how far their values are apart.
class LayerDiffView : public QWidget {
    Q_OBJECT

public:
    explicit LayerDiffView(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void offerSamples();
    /// Does nothing where the diff and the samples are those of the last time.
    void compare();
    void showMessage(const QString& title, const QString& hint, const QString& action = {});
    void showLayers(LayerDiff layers);

    Document& m_document;
    DiffState& m_state;
    /// One for each entry of m_source.
    std::vector<SamplesPtr> m_offered;
    std::shared_ptr<const ModelDiff> m_diff;
    SamplesPtr m_samples;
    /// The layers, and then the outputs.
    std::vector<ComparedValue> m_values;
    QComboBox* m_source;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    QLabel* m_summary;
    QLabel* m_notes;
    FigureTable* m_table;
    Job m_job;
};

} // namespace ql
