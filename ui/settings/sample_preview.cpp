#include "ui/settings/sample_preview.h"

#include "core/base/format.h"
#include "core/data/pictures/pictures.h"
#include "core/scheme/reductions.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/sample_state.h"

#include <QPainter>
#include <QToolButton>

namespace ql {
namespace {

constexpr int previewSide = 112;

/// Small enough to paint at once, and still sharp at 2×.
QImage shrunkForPreview(const QImage& picture)
{
    constexpr int limit = 4 * previewSide;
    if (picture.width() <= limit && picture.height() <= limit)
        return picture;
    return picture.scaled(limit, limit, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

Message describeValues(const Tensor& tensor)
{
    const Extremes extremes = extremesOf(tensor.toFloats());
    return Message::tr("Input: %1 %2, from %3 to %4")
        .arg(typeName(tensor.type()))
        .arg(std::string_view(shapeText(tensor.shape())))
        .arg(formatNumber(extremes.low))
        .arg(formatNumber(extremes.high));
}

} // namespace

/// A picture over its caption.
class PreviewPicture : public QWidget {
public:
    PreviewPicture() { setFixedHeight(previewSide + spacing::tight + fontMetrics().height()); }

    void setPicture(const QImage& picture, const QString& caption)
    {
        m_picture = picture;
        setAccessibleName(caption);
        setVisible(!picture.isNull());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        QRect frame({}, m_picture.size().scaled(width(), previewSide, Qt::KeepAspectRatio));
        frame.moveCenter(QRect(0, 0, width(), previewSide).center());
        const QSize pixels = frame.size() * devicePixelRatioF();
        // Enlarged pixels stay square, since they are what the model sees.
        const auto quality = pixels.width() < 2 * m_picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
        painter.drawImage(frame, m_picture.scaled(pixels, Qt::IgnoreAspectRatio, quality));
        painter.setPen(toneColour(Tone::Border, palette()));
        painter.drawRect(frame.adjusted(0, 0, -1, -1));
        painter.setPen(toneColour(Tone::Muted, palette()));
        painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                         fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
    }

private:
    QImage m_picture;
};

struct SamplePreview::Shown {
    QString name;
    QImage original;
    QSize originalSize;
    QImage prepared;
    QSize preparedSize;
    Message values;

    static Shown read(const Samples& samples, size_t sample, const std::string& input)
    {
        const QImage picture = samples.picture(sample);
        Shown shown{
            .name = samples.name(sample), .original = shrunkForPreview(picture), .originalSize = picture.size()};
        const NamedTensors inputs = samples.subset({sample})->feed(0).inputs;
        const auto chosen = std::ranges::find(inputs, input, &NamedTensors::value_type::first);
        const auto& [name, tensor] = chosen == inputs.end() ? inputs.at(0) : *chosen;
        if (tensor.size() > 0 && tensor.type() != DataType::String)
            shown.values = describeValues(tensor);

        const auto preprocessing = samples.preprocessing();
        if (const auto found = preprocessing.find(name); found != preprocessing.end() && !picture.isNull()) {
            const QImage prepared = preparedPicture(picture, found->second);
            shown.prepared = shrunkForPreview(prepared);
            shown.preparedSize = prepared.size();
        }
        return shown;
    }
};

SamplePreview::SamplePreview(const SampleState& samples)
    : m_samples(samples)
    , m_pictures(new QWidget)
    , m_original(new PreviewPicture)
    , m_prepared(new PreviewPicture)
    , m_name(new ElidedLabel)
    , m_values(makeHintLabel())
{
    m_pictures->setLayout(makeRow({{m_original}, {m_prepared}}));

    const auto makeStepButton = [this](QStringView icon, const QString& name, int by) {
        QToolButton* button = makeIconButton(lineIcon(icon), name);
        connect(button, &QToolButton::clicked, this, [this, by] { step(by); });
        return button;
    };
    m_name->setAlignment(Qt::AlignCenter);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_values->setAlignment(Qt::AlignCenter);
    QHBoxLayout* stepper = makeRow({{makeStepButton(u"left", tr("Previous sample"), -1)},
                                    {m_name, 1},
                                    {makeStepButton(u"right", tr("Next sample"), 1)}});

    setLayout(makeColumn({{stepper}, {m_pictures}, {m_values}}, {.spacing = spacing::tight}));

    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        display({.name = QFileInfo(error.file()).fileName(), .values = error.cause()});
    });
    connect(&m_samples, &SampleState::changed, this, &SamplePreview::load);
    hide();
    load();
}

void SamplePreview::setInput(const std::string& name)
{
    if (std::exchange(m_input, name) != name)
        load();
}

SamplesPtr SamplePreview::samples() const
{
    return m_samples.calibration() ? m_samples.calibration() : m_samples.evaluation();
}

void SamplePreview::step(int by)
{
    if (const SamplesPtr all = samples()) {
        m_sample = (m_sample + all->size() + by) % all->size();
        load();
    }
}

void SamplePreview::load()
{
    const SamplesPtr all = samples();
    if (!all || all->size() == 0) {
        m_job.cancel();
        m_sample = 0;
        hide();
        return;
    }
    m_sample = std::min(m_sample, all->size() - 1);
    m_job.start([all, sample = m_sample, input = m_input](const Progress&) { return Shown::read(*all, sample, input); },
                [this](const Shown& shown) { display(shown); });
}

void SamplePreview::display(const Shown& shown)
{
    const auto caption = [](const QString& pattern, QSize size) {
        return pattern.arg(size.width()).arg(size.height());
    };
    m_original->setPicture(shown.original, caption(tr("Original, %1×%2"), shown.originalSize));
    m_prepared->setPicture(shown.prepared, caption(tr("Prepared, %1×%2"), shown.preparedSize));
    m_pictures->setVisible(!shown.original.isNull());
    m_name->setText(shown.name);
    m_name->setToolTip(plainToolTip(shown.name));
    m_values->setText(shown.values.text());
    show();
}

} // namespace ql
