#include "ui/inspector/tensor_view.h"

#include "core/base/format.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/inspector/inspector_page.h"
#include "ui/inspector/tensor_parts.h"
#include "ui/inspector/value_table.h"
#include "ui/plots/plot_widget.h"

#include <QComboBox>
#include <QPushButton>

namespace ql {
namespace {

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
    auto* values = makeValuesButton();
    connect(values, &QPushButton::clicked, this, [this] {
        auto* dialog = new ValueTableDialog(current().name, current().tensor, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->show();
    });
    auto* save = makeExportButton();
    connect(save, &QPushButton::clicked, this,
            [this] { exportTensor(window(), m_reporter, current().name, current().tensor); });
    return makeRow({{values}, {save}, {Stretch()}});
}

void TensorView::chooseTensor()
{
    const Tensor& tensor = current().tensor;
    m_job.cancel();
    m_figures->clear();
    m_axis->clear();
    for (int axis = 0; axis < tensor.rank(); ++axis)
        m_axis->addItem(channelAxisTitle(tensor.shape(), axis));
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

void TensorView::showExtent()
{
    const Tensor& tensor = current().tensor;
    const std::optional<BlockWeight>& blocks = current().blocks;
    std::int64_t bytes = 0;
    for (const Tensor& stored : blocks ? blocks->storedTensors() : std::vector{tensor})
        bytes += stored.byteSize();
    addFact(*m_figures, tr("Values"), u"%1 (%2)"_s.arg(formatCount(tensor.size()), formatBytes(bytes)));
    if (blocks) {
        addFact(*m_figures, tr("Bits a value"),
                tr("%1, or %2 with the scales")
                    .arg(blocks->format.bits())
                    .arg(formatNumber(8 * static_cast<double>(bytes) / static_cast<double>(tensor.size()))));
    }
}

void TensorView::showSummary(const TensorSummary& summary)
{
    const Tensor& tensor = current().tensor;
    m_note->hide();
    m_figures->clear();
    showExtent();
    if (summary.nonFinite() > 0)
        addFact(*m_figures, tr("NaN or infinite"), countWithShare(summary.nonFinite(), summary),
                tr("The other figures leave these out."));
    if (summary.finite == 0)
        return;
    for (const TensorFact& fact : factsOfFiniteValues(summary))
        addFact(*m_figures, fact.name, fact.text, fact.explanation);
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

} // namespace ql
