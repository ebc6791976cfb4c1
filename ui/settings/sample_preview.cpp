#include "ui/settings/sample_preview.h"

#include "core/base/format.h"
#include "core/base/lookup.h"
#include "core/data/decoding/prompting.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/sample_state.h"
#include "ui/draw/running_text.h"
#include "ui/settings/preview_widgets.h"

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

/// Both ends are kept: a prompt's is what gets continued, and a pair's is its second text.
QString textForPreview(const QString& text)
{
    constexpr qsizetype eachEnd = 100;
    return withVisibleControls(
        text.size() > 2 * eachEnd + 20 ? QString(text.left(eachEnd) + u" … "_s + text.right(eachEnd)) : text);
}

} // namespace

struct SamplePreview::Shown {
    QString name;
    /// Empty unless the sample is a text.
    QString text;
    QImage original;
    QSize originalSize;
    /// The part of the original that the model sees, as fractions.
    QRectF kept{0, 0, 1, 1};
    FedPicture fed;
    QSize fedSize;
    Message values;

    void describe(const Tensor& tensor, const Preprocessing* preprocessing)
    {
        if (tensor.size() > 0 && tensor.type() != DataType::String)
            values = describeValues(tensor);
        fed = fedPicture(tensor, preprocessing);
        fedSize = fed.pixels.size();
        fed.pixels = shrunkForPreview(fed.pixels);
        if (preprocessing && !original.isNull()) {
            const PictureGeometry geometry = geometryOf(originalSize, *preprocessing);
            const QRectF part = geometry.content().translated(-geometry.resized.topLeft());
            kept = QTransform::fromScale(1.0 / geometry.resized.width(), 1.0 / geometry.resized.height()).mapRect(part);
        }
    }

    static std::optional<Shown> readText(const Samples& samples, size_t sample)
    {
        const std::shared_ptr<const Prompting> prompting = samples.prompting();
        const QStringList tokens =
            prompting ? prompting->spell(prompting->decoder.tokensIn(samples.subset({sample})->feed(0).inputs))
                      : samples.tokens(sample);
        if (tokens.isEmpty())
            return {};
        const Message place = prompting ? Message::tr("Prompt %1 of %2") : Message::tr("Text %1 of %2");
        const Message counts = prompting ? Message::tr("Tokens: %1. The model generates up to %2 more.")
                                               .arg(tokens.size())
                                               .arg(prompting->newTokens)
                                         : Message::tr("Tokens: %1").arg(tokens.size());
        return Shown{.name = place.arg(sample + 1).arg(samples.size()).text(),
                     .text = textForPreview(prompting ? tokens.join(QString()) : samples.name(sample)),
                     .values = counts};
    }

    static Shown read(const Samples& samples, size_t sample, const std::string& input,
                      const std::optional<PictureInput>& otherwise)
    {
        if (std::optional<Shown> text = readText(samples, sample))
            return std::move(*text);
        const QImage picture = samples.picture(sample);
        Shown shown{
            .name = samples.name(sample), .original = shrunkForPreview(picture), .originalSize = picture.size()};
        if (otherwise) {
            shown.describe(otherwise->tensorOf(fittedPicture(picture, otherwise->preprocessing)),
                           &otherwise->preprocessing);
            return shown;
        }
        const NamedTensors inputs = samples.subset({sample})->feed(0).inputs;
        const auto chosen = std::ranges::find(inputs, input, &NamedTensors::value_type::first);
        const auto& [name, tensor] = chosen == inputs.end() ? inputs.at(0) : *chosen;
        const auto preprocessing = samples.preprocessing();
        shown.describe(tensor, findIn(preprocessing, name));
        return shown;
    }
};

SamplePreview::SamplePreview(int pictureHeight)
    : m_pictures(new QWidget)
    , m_original(new PreviewPicture(pictureHeight))
    , m_prepared(new PreviewPicture(pictureHeight))
    , m_channels(new ChannelRanges)
    , m_name(new ElidedLabel)
    , m_text(narrowable(makePlainLabel()))
    , m_values(makeHintLabel())
{
    m_prepared->setToolTip(plainToolTip(
        tr("The values that the model gets. Its first channel is drawn red and its third blue, so BGR looks swapped. "
           "Zero is the middle grey, so values that are never negative look pale.")));
    m_channels->setToolTip(
        plainToolTip(tr("Each channel's range, in the order that the model gets them. The line marks zero.")));
    m_pictures->setLayout(makeRow({{m_original}, {m_prepared}}));

    const auto makeStepButton = [this](QStringView icon, const QString& name, int by) {
        QToolButton* button = makeIconButton(lineIcon(icon), name);
        connect(button, &QToolButton::clicked, this, [this, by] { step(by); });
        return button;
    };
    m_name->setAlignment(Qt::AlignCenter);
    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_text->setFrameShape(QFrame::StyledPanel);
    m_text->setMargin(spacing::tight);
    m_values->setAlignment(Qt::AlignCenter);
    QHBoxLayout* stepper = makeRow({{makeStepButton(u"left", tr("Previous sample"), -1)},
                                    {m_name, 1},
                                    {makeStepButton(u"right", tr("Next sample"), 1)}});

    setLayout(makeColumn({{stepper}, {m_pictures}, {m_channels}, {m_text}, {m_values}}, {.spacing = spacing::tight}));

    connect(&m_job, &Job::failed, this, [this](const Error& error) {
        display({.name = QFileInfo(error.file()).fileName(), .values = error.cause()});
    });
    hide();
}

SamplePreview::SamplePreview(const SampleState& samples)
    : SamplePreview(previewSide)
{
    const auto follow = [this, &samples] {
        setSamples(samples.calibration() ? samples.calibration() : samples.evaluation());
    };
    connect(&samples, &SampleState::changed, this, follow);
    follow();
}

void SamplePreview::setSamples(SamplesPtr samples, std::optional<PictureInput> otherwise)
{
    m_samples = std::move(samples);
    m_otherwise = std::move(otherwise);
    load();
}

void SamplePreview::setInput(const std::string& name)
{
    if (std::exchange(m_input, name) != name)
        load();
}

void SamplePreview::step(int by)
{
    if (m_samples) {
        m_sample = (m_sample + m_samples->size() + by) % m_samples->size();
        load();
    }
}

void SamplePreview::load()
{
    if (!m_samples || m_samples->size() == 0) {
        m_job.cancel();
        m_sample = 0;
        hide();
        return;
    }
    m_sample = std::min(m_sample, m_samples->size() - 1);
    m_job.start([all = m_samples, sample = m_sample, input = m_input,
                 otherwise = m_otherwise](const Progress&) { return Shown::read(*all, sample, input, otherwise); },
                [this](const Shown& shown) { display(shown); });
}

void SamplePreview::display(const Shown& shown)
{
    const auto caption = [](const QString& pattern, QSize size) {
        return pattern.arg(size.width()).arg(size.height());
    };
    m_original->setPicture(shown.original, caption(tr("Original, %1×%2"), shown.originalSize), shown.kept);
    m_prepared->setPicture(shown.fed.pixels, caption(tr("Prepared, %1×%2"), shown.fedSize));
    m_channels->setChannels(shown.fed.channels);
    m_pictures->setVisible(!shown.original.isNull());
    m_name->setText(shown.name);
    m_name->setToolTip(plainToolTip(shown.name));
    m_text->setText(shown.text);
    m_text->setVisible(!shown.text.isEmpty());
    m_values->setText(shown.values.text());
    show();
}

} // namespace ql
