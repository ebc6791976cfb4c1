#include "ui/inspector/tensor_parts.h"

#include "core/base/format.h"
#include "core/data/arrays/npy_writer.h"
#include "ui/common/icons.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/reporter.h"
#include "ui/inspector/attribute_text.h"
#include "ui/inspector/tensor_view.h"

#include <QComboBox>
#include <QDir>
#include <QPushButton>

namespace ql {

QString countWithShare(std::int64_t count, const TensorSummary& summary)
{
    const double share = static_cast<double>(count) / static_cast<double>(summary.finite + summary.nonFinite());
    return u"%1 (%2)"_s.arg(formatCount(count), formatPercent(share));
}

std::vector<TensorFact> factsOfFiniteValues(const TensorSummary& summary)
{
    std::vector<TensorFact> facts{
        {TensorView::tr("Range"),
         TensorView::tr("%1 to %2").arg(formatNumber(summary.lowest), formatNumber(summary.highest))},
        {TensorView::tr("Mean"), formatNumber(summary.mean())},
        {TensorView::tr("Deviation"), formatNumber(summary.deviation), TensorView::tr("The standard deviation.")},
        {TensorView::tr("Zeros"), countWithShare(summary.zeros, summary)}};
    for (TensorFact& fact : facts)
        fact.text = summary.finite > 0 ? fact.text : noFigure();
    return facts;
}

Chart valueHistogramChart(const TensorSummary& summary)
{
    return {.title = TensorView::tr("Histogram"),
            .x = {TensorView::tr("Value")},
            .y = {TensorView::tr("Count"), ChartAxis::Scale::Logarithmic},
            .series = {histogramSeries({}, ChartSeries::Role::Reference, {summary.histogramLow, summary.histogramHigh},
                                       {summary.histogram.begin(), summary.histogram.end()})}};
}

QString listedValues(const Tensor& stored)
{
    const Tensor tensor = withComplexAsPairs(stored);
    std::vector<std::string> values;
    for (std::int64_t index = 0; index < std::min(tensor.size(), maxListedValues); ++index)
        values.push_back(elementText(tensor, index).toStdString());
    if (tensor.size() > maxListedValues)
        values.emplace_back("…");
    return attributeText(values);
}

QComboBox* makeNarrowChoice(const QString& name)
{
    auto* choice = new QComboBox;
    choice->setAccessibleName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setFocusPolicy(Qt::StrongFocus);
    return choice;
}

QString channelAxisTitle(const Shape& shape, int axis)
{
    return TensorView::tr("Channels along axis %1 (%2)").arg(axis).arg(formatCount(shape[axis]));
}

QPushButton* makeValuesButton()
{
    return new QPushButton(lineIcon(u"table"), TensorView::tr("Values…"));
}

QPushButton* makeExportButton()
{
    return new QPushButton(lineIcon(u"export"), TensorView::tr("Export .npy…"));
}

void exportTensor(QWidget* window, Reporter& reporter, const QString& name, const Tensor& tensor)
{
    askAndExport(window, name, TensorView::tr("NumPy array (*.npy)"), [&reporter, tensor](const QString& path) {
        // It belongs to the reporter, so that selecting another node does not cancel it.
        auto* job = new Job(&reporter);
        reporter.watchJob(*job);
        QObject::connect(job, &Job::finished, job, &QObject::deleteLater);
        job->start(
            [=](const Progress& progress) {
                saveNpy(tensor, path, progress.stage(Message::tr("Exporting the tensor"), 0, 1));
            },
            [&reporter, path] {
                reporter.reportStatus(TensorView::tr("Saved %1").arg(QDir::toNativeSeparators(path)));
            });
    });
}

} // namespace ql
