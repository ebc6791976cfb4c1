#pragma once

#include "core/model/tensor_summary.h"
#include "ui/draw/chart.h"

class QComboBox;
class QPushButton;
class QWidget;

/// What the views of a stored tensor and of a computed value have in common.
namespace ql {

class Reporter;

/// Up to here the values themselves say more than their statistics.
inline constexpr std::int64_t maxListedValues = 8;

struct TensorFact {
    QString name;
    QString text;
    QString explanation;
};

/// The first few values.
QString listedValues(const Tensor& stored);
/// "12 (3.4%)"
QString countWithShare(std::int64_t count, const TensorSummary& summary);
/// Range, mean, deviation and zeros.
std::vector<TensorFact> factsOfFiniteValues(const TensorSummary& summary);
Chart valueHistogramChart(const TensorSummary& summary);

QComboBox* makeNarrowChoice(const QString& name);
QString channelAxisTitle(const Shape& shape, int axis);
QPushButton* makeValuesButton();
QPushButton* makeExportButton();
/// Asks for a file, and writes it in the background.
void exportTensor(QWidget* window, Reporter& reporter, const QString& name, const Tensor& tensor);

} // namespace ql
