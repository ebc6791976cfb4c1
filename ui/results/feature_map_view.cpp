#include "ui/results/feature_map_view.h"

#include "core/model/model_io.h"
#include "ui/common/empty_state.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/layer_charts.h"
#include "ui/plots/plot_widget.h"
#include "ui/results/panel_widgets.h"

#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>
#include <QStackedLayout>

namespace ql {
namespace {

constexpr int samplePictureSide = 72;

} // namespace

FeatureMapView::FeatureMapView(Document& document)
    : m_document(document)
    , m_sample(new QSpinBox)
    , m_channel(new QSpinBox)
    , m_worstChannel(new QPushButton(tr("Channel with most error")))
    , m_sampleName(new ElidedLabel)
    , m_picture(makePlainLabel())
    , m_pages(new QStackedLayout)
    , m_message(new EmptyState(u"image", {}, {}))
    , m_plots{new PlotWidget, new PlotWidget, new PlotWidget}
{
    setLayout(makeRow({{makeControls()}, {m_pages, 1}}, {.spacing = spacing::tight}));
    m_pages->addWidget(m_message);
    m_pages->addWidget(new PaneGroup({{m_plots[0], 1}, {m_plots[1], 1}, {m_plots[2], 1}}));

    connect(m_sample, &QSpinBox::valueChanged, this, &FeatureMapView::invalidate);
    connect(m_channel, &QSpinBox::valueChanged, this, &FeatureMapView::showChannel);
    connect(m_worstChannel, &QPushButton::clicked, this, [this] { m_channel->setValue(m_computed.worstChannel); });
    connect(&document.samples, &SampleState::changed, this, &FeatureMapView::invalidate);
    connect(&document.runtime, &RuntimeState::changed, this, &FeatureMapView::invalidate);
    connect(&m_job, &Job::failed, this,
            [this](const Error& error) { showMessage(tr("The feature maps could not be computed"), error.text()); });
}

QWidget* FeatureMapView::makeControls()
{
    m_picture->setFixedHeight(samplePictureSide);
    m_sample->setKeyboardTracking(false);
    m_sampleName->setForegroundRole(QPalette::PlaceholderText);

    auto* controls = new QWidget;
    auto* form = new QFormLayout(controls);
    form->setContentsMargins(panelMargins);
    form->setVerticalSpacing(spacing::tight);
    form->addRow(tr("Channel"), m_channel);
    form->addRow(m_worstChannel);
    form->addRow(tr("Sample"), m_sample);
    form->addRow(m_sampleName);
    form->addRow(m_picture);
    QWidget* pane = makeScrollPane(controls);
    pane->setFixedWidth(std::max(200, m_worstChannel->sizeHint().width() + 2 * spacing::wide));
    return pane;
}

void FeatureMapView::setLayer(const BundlePtr& bundle, size_t layer)
{
    if (bundle == m_bundle && layer == m_layer)
        return;
    if (bundle != m_bundle)
        m_computed = {};
    m_bundle = bundle;
    m_layer = layer;
    m_isNewLayer = true;
    invalidate();
}

void FeatureMapView::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    compute();
}

void FeatureMapView::invalidate()
{
    m_job.cancel();
    m_isStale = true;
    compute();
}

void FeatureMapView::compute()
{
    if (!isVisible() || !m_bundle || !m_isStale)
        return;
    const SamplesPtr samples = m_document.samples.evaluation();
    const std::shared_ptr<const Model> floatModel = m_document.model.source();
    m_sample->setEnabled(samples && floatModel);
    if (!floatModel) {
        showMessage(tr("The float model is needed"), tr("Feature maps are computed afresh, and the model that this "
                                                        "result was made from is not open."));
        return;
    }
    if (!samples || samples->size() == 0) {
        showMessage(tr("Samples are needed"), tr("A result holds no samples. Drop the evaluation data on the window."));
        return;
    }
    m_isStale = false;
    const QSignalBlocker blocker(m_sample);
    m_sample->setMaximum(static_cast<int>(samples->size()) - 1);
    const auto sample = static_cast<size_t>(m_sample->value());
    m_sampleName->setText(samples->name(sample));
    m_sampleName->setToolTip(plainToolTip(m_sampleName->text()));
    showMessage(tr("Running both models…"), {});

    m_job.start(
        [samples, sample, floatModel, bundle = m_bundle, layer = m_layer, runtime = m_document.runtime.options(),
         loaded = m_computed.quantizedModel,
         side = qRound(samplePictureSide * devicePixelRatio())](const Progress& progress) {
            Computed computed{
                loaded ? loaded : std::make_shared<Model>(loadModel(bundle->result.quantizedModel.path, progress))};
            computed.maps = computeFeatureMaps(*floatModel, *computed.quantizedModel, bundle->analysis.layers[layer],
                                               *samples, sample, runtime, progress);
            computed.worstChannel = channelWithMostError(computed.maps);
            if (const QImage picture = samples->picture(sample); !picture.isNull())
                computed.picture = picture.scaled(side, side, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            return computed;
        },
        [this](Computed computed) { take(std::move(computed)); });
}

void FeatureMapView::take(Computed computed)
{
    m_computed = std::move(computed);
    m_computed.picture.setDevicePixelRatio(devicePixelRatio());
    m_picture->setPixmap(QPixmap::fromImage(m_computed.picture));
    if (m_computed.maps.reference.empty()) {
        showMessage(tr("This layer's value is empty for this sample"), {});
        return;
    }
    const QSignalBlocker blocker(m_channel);
    m_channel->setMaximum(m_computed.maps.channels - 1);
    if (std::exchange(m_isNewLayer, false))
        m_channel->setValue(m_computed.worstChannel);
    m_channel->setEnabled(m_computed.maps.channels > 1);
    m_worstChannel->setEnabled(m_channel->isEnabled());
    showChannel();
}

void FeatureMapView::showChannel()
{
    if (!m_bundle || m_channel->value() >= m_computed.maps.channels)
        return;
    std::array<Chart, 3> charts =
        featureMapCharts(m_computed.maps, m_channel->value(), m_bundle->result.otherName().text());
    for (size_t index = 0; index < charts.size(); ++index)
        m_plots[index]->setChart(std::move(charts[index]));
    m_pages->setCurrentIndex(1);
}

void FeatureMapView::showMessage(const QString& title, const QString& hint)
{
    m_message->setText(title, hint);
    m_pages->setCurrentWidget(m_message);
    m_channel->setEnabled(false);
    m_worstChannel->setEnabled(false);
}

} // namespace ql
