#include "ui/inspector/tensor_view.h"

#include "core/base/format.h"
#include "core/data/arrays/npy_writer.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/reporter.h"
#include "ui/inspector/attribute_text.h"
#include "ui/inspector/inspector_page.h"
#include "ui/inspector/value_table.h"
#include "ui/plots/plot_widget.h"

#include <QComboBox>
#include <QDir>
#include <QPushButton>

namespace ql {
namespace {

/// Up to here the values themselves say more than their statistics.
constexpr std::int64_t maxListedValues = 8;

Chart valueHistogramChart(const TensorSummary& summary)
{
    return {.title = TensorView::tr("Histogram"),
            .x = {TensorView::tr("Value")},
            .y = {TensorView::tr("Count"), ChartAxis::Scale::Logarithmic},
            .series = {histogramSeries({}, ChartSeries::Role::Reference, {summary.histogramLow, summary.histogramHigh},
                                       {summary.histogram.begin(), summary.histogram.end()})}};
}

Chart storedRangeChart(const TensorSummary& summary)
{
    ChartSeries ranges{.style = ChartSeries::Style::Ranges};
    for (size_t run = 0; run < summary.channelLows.size(); ++run) {
        ranges.add(static_cast<double>(run) * static_cast<double>(summary.channelsPerRun), summary.channelHighs[run]);
        ranges.low.append(summary.channelLows[run]);
    }
    const QString channel = summary.channelsPerRun == 1
                              ? TensorView::tr("Channel")
                              : TensorView::tr("Channel, %1 at a time").arg(formatCount(summary.channelsPerRun));
    return {.title = TensorView::tr("Range of each channel"),
            .x = {channel, ChartAxis::Scale::Integer},
            .y = {TensorView::tr("Value")},
            .series = {ranges}};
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

} // namespace

TensorView::TensorView(Reporter& reporter, std::vector<InspectedTensor> tensors)
    : m_reporter(reporter)
    , m_tensors(std::move(tensors))
    , m_choice(makeNarrowChoice(tr("Tensor")))
    , m_note(narrowable(makeHintLabel()))
    , m_figures(new SettingsForm)
    , m_histogram(new PlotWidget)
    , m_axis(makeNarrowChoice(tr("Channel axis")))
    , m_ranges(new PlotWidget)
{
    setLayout(makeColumn({{m_choice}, {m_note}, {m_figures}, {makeButtons()}, {m_histogram}, {m_ranges}, {m_axis}},
                         {.spacing = spacing::normal}));
    for (PlotWidget* plot : {m_histogram, m_ranges}) {
        plot->setWheelZooms(false);
        plot->setFixedHeight(fontMetrics().height() * 11);
        plot->setMinimumWidth(1);
    }

    for (const InspectedTensor& stored : m_tensors)
        m_choice->addItem(stored.name);
    const auto largest =
        std::ranges::max_element(m_tensors, {}, [](const InspectedTensor& stored) { return stored.tensor.size(); });
    m_choice->setCurrentIndex(static_cast<int>(largest - m_tensors.begin()));
    connect(m_choice, &QComboBox::currentIndexChanged, this, &TensorView::chooseTensor);
    connect(m_axis, &QComboBox::activated, this, &TensorView::summarize);
    connect(&m_job, &Job::failed, this, [this](const Error& error) { showNote(error.text()); });
    chooseTensor();
}

void TensorView::showTensor(int index)
{
    m_choice->setCurrentIndex(index);
}

const InspectedTensor& TensorView::current() const
{
    return m_tensors[m_choice->currentIndex()];
}

QLayout* TensorView::makeButtons()
{
    auto* values = new QPushButton(lineIcon(u"table"), tr("Values…"));
    connect(values, &QPushButton::clicked, this, [this] {
        auto* dialog = new ValueTableDialog(current().name, current().tensor, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    auto* save = new QPushButton(lineIcon(u"export"), tr("Export .npy…"));
    connect(save, &QPushButton::clicked, this, &TensorView::exportTensor);
    return makeRow({{values}, {save}, {Stretch()}});
}

void TensorView::chooseTensor()
{
    const Tensor& tensor = current().tensor;
    m_job.cancel();
    m_figures->clear();
    m_axis->clear();
    for (int axis = 0; axis < tensor.rank(); ++axis)
        m_axis->addItem(tr("Channels along axis %1 (%2)").arg(axis).arg(formatCount(tensor.shape()[axis])));
    m_axis->setCurrentIndex(std::clamp(current().channelAxis, 0, std::max(tensor.rank() - 1, 0)));
    for (QWidget* part : std::initializer_list<QWidget*>{m_note, m_histogram, m_ranges, m_axis})
        part->hide();

    if (tensor.size() > maxListedValues && tensor.type() != DataType::String) {
        showNote(tr("Reading the values…"));
        summarize();
        return;
    }
    m_job.start(
        [tensor](const Progress&) { return listedValues(tensor); },
        [this](const QString& values) { addFact(*m_figures, tr("Values"), values.isEmpty() ? tr("None") : values); });
}

void TensorView::summarize()
{
    m_job.start([tensor = current().tensor, axis = m_axis->currentIndex()](
                    const Progress& progress) { return summarizeTensor(tensor, axis, progress); },
                [this](const TensorSummary& summary) { showSummary(summary); });
}

void TensorView::showSummary(const TensorSummary& summary)
{
    const auto withShare = [&](std::int64_t count) {
        const double share = static_cast<double>(count) / static_cast<double>(summary.finite + summary.nonFinite);
        return u"%1 (%2)"_s.arg(formatCount(count), formatPercent(share));
    };
    const Tensor& tensor = current().tensor;
    m_note->hide();
    m_figures->clear();
    addFact(*m_figures, tr("Values"), u"%1 (%2)"_s.arg(formatCount(tensor.size()), formatBytes(tensor.byteSize())));
    if (summary.nonFinite > 0)
        addFact(*m_figures, tr("NaN or infinite"), withShare(summary.nonFinite),
                tr("The other figures leave these out."));
    if (summary.finite == 0)
        return;
    addFact(*m_figures, tr("Range"), tr("%1 to %2").arg(formatNumber(summary.lowest), formatNumber(summary.highest)));
    addFact(*m_figures, tr("Mean"), formatNumber(summary.mean));
    addFact(*m_figures, tr("Deviation"), formatNumber(summary.deviation), tr("The standard deviation."));
    addFact(*m_figures, tr("Zeros"), withShare(summary.zeros));
    m_histogram->setChart(valueHistogramChart(summary));
    m_ranges->setChart(storedRangeChart(summary));
    m_histogram->show();
    m_ranges->setVisible(tensor.rank() > 1);
    m_axis->setVisible(tensor.rank() > 1);
}

void TensorView::showNote(const QString& text)
{
    m_note->setText(text);
    m_note->show();
}

void TensorView::exportTensor()
{
    askAndExport(
        window(), current().name, tr("NumPy array (*.npy)"),
        [&reporter = m_reporter, tensor = current().tensor](const QString& path) {
            // It belongs to the reporter, so that selecting another node does not cancel it.
            auto* job = new Job(&reporter);
            reporter.watchJob(*job);
            connect(job, &Job::finished, job, &QObject::deleteLater);
            job->start(
                [=](const Progress& progress) {
                    saveNpy(tensor, path, progress.stage(Message::tr("Exporting the tensor"), 0, 1));
                },
                [&reporter, path] { reporter.reportStatus(tr("Saved %1").arg(QDir::toNativeSeparators(path))); });
        });
}

} // namespace ql
