#include "ui/inspector/value_maps.h"

#include "core/parity/axis_split.h"
#include "core/trial/values/value_report.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/draw/layer_charts.h"
#include "ui/inspector/tensor_parts.h"
#include "ui/plots/map_thumbnail.h"
#include "ui/plots/plot_widget.h"

#include <QComboBox>
#include <QListView>
#include <QSpinBox>

namespace ql {

void ChannelListModel::setReport(ValueReportPtr report)
{
    beginResetModel();
    m_report = std::move(report);
    endResetModel();
}

int ChannelListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_report ? 0 : std::min(m_report->maps.channels, mostRows);
}

QVariant ChannelListModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::DecorationRole) {
        const QPixmap thumbnail = QPixmap::fromImage(mapThumbnail(m_report->maps, index.row(), side));
        QIcon icon(thumbnail);
        // The usual tint would falsify its colours.
        icon.addPixmap(thumbnail, QIcon::Selected);
        return icon;
    }
    if (index.isValid() && role == Qt::SizeHintRole)
        return QSize(cell, cell);
    if (index.isValid() && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
        return tr("Channel %1").arg(index.row());
    return {};
}

ValueMaps::ValueMaps()
    : m_channels(new ChannelListModel(this))
    , m_list(new QListView)
    , m_channel(new QSpinBox)
    , m_axis(makeNarrowChoice(tr("Channel axis")))
    , m_worst(makeIconButton(lineIcon(u"target"), tr("Channel with most error")))
    , m_choosers(makePane(
          makeColumn({{m_list}, {makeRow({{m_channel}, {m_axis, 1}, {m_worst}})}}, {.spacing = spacing::tight})))
    , m_plots{new PlotWidget, new PlotWidget, new PlotWidget}
    , m_note(narrowable(makeHintLabel()))
{
    setLayout(makeColumn({{m_choosers}, {makeRow({{m_plots[0], 1}, {m_plots[1], 1}}, noGaps)}, {m_plots[2]}, {m_note}},
                         {.spacing = spacing::tight}));
    for (PlotWidget* plot : m_plots) {
        plot->setWheelZooms(false);
        plot->setMinimumWidth(1);
    }
    m_channel->setAccessibleName(tr("Channel"));
    m_channel->setToolTip(m_channel->accessibleName());
    setUpList();

    connect(m_channel, &QSpinBox::valueChanged, this, &ValueMaps::showChannel);
    connect(m_axis, &QComboBox::activated, this, [this] { emit axisChosen(m_axis->currentData().toInt()); });
    connect(m_worst, &QToolButton::clicked, this, [this] { m_channel->setValue(m_report->worstChannel); });
}

void ValueMaps::setUpList()
{
    m_list->setAccessibleName(tr("Channels"));
    m_list->setModel(m_channels);
    m_list->setFlow(QListView::LeftToRight);
    m_list->setWrapping(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({ChannelListModel::side, ChannelListModel::side});
    m_list->setGridSize({ChannelListModel::cell, ChannelListModel::cell});
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        if (current.isValid())
            m_channel->setValue(current.row());
    });
}

void ValueMaps::setReport(const ValueReportPtr& report, const QString& otherName)
{
    const bool keepsChannel = m_report && m_report->mapAxis == report->mapAxis;
    m_report = report;
    m_otherName = otherName;
    m_channels->setReport(report);
    const FeatureMaps& maps = report->maps;
    m_list->setFixedHeight(m_list->gridSize().height() * (maps.channels > 7 ? 2 : 1) + 2 * m_list->frameWidth());
    m_choosers->setVisible(report->mapAxis.has_value());
    m_worst->setVisible(report->hasOther());
    fillAxes();

    const QSignalBlocker blocker(m_channel);
    m_channel->setMaximum(maps.channels - 1);
    if (!keepsChannel)
        m_channel->setValue(report->notableChannel);

    QStringList notes;
    if (report->own.summary.nonFinite() + report->other.summary.nonFinite() > 0)
        notes << tr("Blank cells are NaN or infinite.");
    if (maps.rowsPerCell * maps.columnsPerCell > 1)
        notes << tr("Each cell shows the largest of %1×%2 values.").arg(maps.rowsPerCell).arg(maps.columnsPerCell);
    m_note->setText(notes.join(u' '));
    m_note->setVisible(!notes.isEmpty());
    showChannel();
}

void ValueMaps::fillAxes()
{
    const Shape& shape = m_report->own.tensor.shape();
    m_axis->clear();
    for (int axis = 0; axis < std::ssize(shape); ++axis) {
        if (shape[axis] > 1)
            m_axis->addItem(channelAxisTitle(shape, axis), axis);
    }
    m_axis->setCurrentIndex(m_axis->findData(m_report->mapAxis.value_or(-1)));
}

std::int64_t ValueMaps::firstElement() const
{
    const size_t stride = m_report ? splitAround(m_report->own.tensor.shape(), m_report->mapAxis).inner : 0;
    return m_channel->value() * static_cast<std::int64_t>(stride);
}

void ValueMaps::showChannel()
{
    const FeatureMaps& maps = m_report->maps;
    m_list->setCurrentIndex(m_channels->index(m_channel->value()));
    std::array<Chart, 3> charts = featureMapCharts(maps, m_channel->value(), m_otherName);
    if (!m_report->hasOther())
        charts[0].title = m_report->mapAxis ? tr("Channel %1").arg(m_channel->value()) : tr("Heat map");
    const int lines = maps.height == 1 ? 8 : m_report->hasOther() ? 12 : 15;
    for (size_t at = 0; at < charts.size(); ++at) {
        m_plots[at]->setFixedHeight(fontMetrics().height() * lines);
        m_plots[at]->setVisible(!charts[at].isEmpty());
        m_plots[at]->setChart(std::move(charts[at]));
    }
}

} // namespace ql
