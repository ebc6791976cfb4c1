#pragma once

#include "core/model/tensor_summary.h"
#include "core/ops/block_weight.h"
#include "ui/common/job.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace ql {

class PlotWidget;
class Reporter;
class SettingsForm;

struct InspectedTensor {
    QString name;
    Tensor tensor;
    /// The axis whose ranges are shown first.
    int channelAxis = 0;
    /// Where `tensor` holds the real values of these.
    std::optional<BlockWeight> blocks;
};

/// Statistics, plots, values and export for one of a node's stored tensors at a time.
class TensorView : public QWidget {
    Q_OBJECT

public:
    /// `tensors` is not empty. The largest is shown first.
    TensorView(Reporter& reporter, std::vector<InspectedTensor> tensors);

    void showTensor(int index);

private:
    const InspectedTensor& current() const;
    QLayout* makeButtons();
    void chooseTensor();
    void summarize();
    void showExtent();
    void showSummary(const TensorSummary& summary);
    void showNote(const QString& text);

    Reporter& m_reporter;
    std::vector<InspectedTensor> m_tensors;
    QComboBox* m_choice;
    QLabel* m_note;
    SettingsForm* m_figures;
    PlotWidget* m_histogram;
    QComboBox* m_axis;
    PlotWidget* m_ranges;
    Job m_job;
};

} // namespace ql
