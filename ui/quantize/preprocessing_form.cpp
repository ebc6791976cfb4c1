#include "ui/quantize/preprocessing_form.h"

#include "core/data/pictures.h"
#include "core/data/presets.h"
#include "ui/common/plain_text.h"

namespace ql {
namespace {

Preprocessing chosenPreprocessing(const Recipe& recipe, const std::string& input)
{
    const auto& all = recipe.data.preprocessing;
    const auto found = all.contains(input) ? all.find(input) : all.find({});
    return found == all.end() ? Preprocessing() : found->second;
}

/// Empty where the settings cannot fit; opening the samples says why.
Preprocessing preprocessingInForce(const Document& document, const std::string& input)
{
    try {
        if (const auto model = document.sourceModel())
            return resolvePreprocessing(*model, document.recipe().data)[input];
    } catch (const Error& error) {
        qDebug("No preprocessing is in force: %s", error.what());
    }
    return {};
}

} // namespace

template <typename T>
Setting<T> PreprocessingForm::setting(const QString& label, const QString& tip, T Preprocessing::* member) const
{
    return {label, tip,
            [input = m_input, member](const Recipe& recipe) { return chosenPreprocessing(recipe, input).*member; },
            [input = m_input, shared = m_shared, member](Recipe& recipe, const T& value) {
                Preprocessing changed = chosenPreprocessing(recipe, input);
                changed.*member = value;
                auto& all = recipe.data.preprocessing;
                all[shared && !all.contains(input) ? std::string() : input] = changed;
            }};
}

template <typename T>
QWidget* PreprocessingForm::addText(const QString& label, const QString& tip, T Preprocessing::* member,
                                    const ValueText<T>& text)
{
    QLineEdit* field = makeTextField(m_document, setting(label, tip, member), text);
    addField(field);
    followResolved(field,
                   [=](const Preprocessing& inForce) { field->setPlaceholderText(text.write(inForce.*member)); });
    return field;
}

template <typename T>
void PreprocessingForm::addChoice(const QString& label, const QString& tip, std::optional<T> Preprocessing::* member,
                                  Choices<std::optional<T>> choices)
{
    choices.insert(choices.begin(), {tr("Automatic"), std::nullopt});
    const auto bound = setting(label, tip, member);
    QComboBox* box = makeChoiceField(m_document, bound, choices);
    addField(box);
    followResolved(box, [=, this](const Preprocessing& inForce) {
        const auto found =
            std::ranges::find(choices, inForce.*member, [](const auto& choice) { return choice.second; });
        const bool inherited = inForce.*member && !bound.get(m_document.recipe());
        box->setItemText(0, inherited ? tr("Auto: %1").arg(found->first) : tr("Automatic"));
    });
}

PreprocessingForm::PreprocessingForm(Document& document, std::string input, bool shared, QWidget* parent)
    : SettingsForm(parent)
    , m_document(document)
    , m_input(std::move(input))
    , m_shared(shared)
{
    addPreset();
    addText(tr("Mean"),
            tr("Taken from each pixel value, on the 0 to 255 scale: one number, or one for each channel. Use what the "
               "model was trained with."),
            &Preprocessing::mean, channelValuesText());
    addText(tr("Divide by (std)"),
            tr("Each pixel value is then divided by this. With a mean of 0, 255 gives values from 0 to 1."),
            &Preprocessing::deviation, channelValuesText());
    addChoice(tr("Channels"), tr("The order of the colours. Models trained with OpenCV or Caffe often take BGR."),
              &Preprocessing::channelOrder,
              {{u"RGB"_s, ChannelOrder::Rgb}, {u"BGR"_s, ChannelOrder::Bgr}, {tr("Grey"), ChannelOrder::Grey}});
    addGeometry();
}

void PreprocessingForm::addPreset()
{
    const std::vector<PreprocessingPreset> presets = preprocessingPresets();
    Choices<QString> choices{{tr("None"), {}}};
    for (const PreprocessingPreset& preset : presets)
        choices.emplace_back(preset.name, preset.name);

    Setting<QString> preset =
        setting(tr("Convention"), tr("A common way of preparing pictures. Choosing one fills in the fields below."),
                &Preprocessing::preset);
    // Values typed earlier would overrule the preset, and it would seem to do nothing.
    preset.set = [name = preset.set, mean = setting({}, {}, &Preprocessing::mean).set,
                  deviation = setting({}, {}, &Preprocessing::deviation).set](Recipe& recipe, const QString& value) {
        name(recipe, value);
        if (!value.isEmpty()) {
            mean(recipe, {});
            deviation(recipe, {});
        }
    };
    QComboBox* box = makeChoiceField(m_document, preset, choices);
    int row = 0;
    for (const PreprocessingPreset& each : presets)
        box->setItemData(++row, plainToolTip(each.description.text()), Qt::ToolTipRole);
    addField(box);
}

void PreprocessingForm::addGeometry()
{
    addText(tr("Size"), tr("The width and height that pictures are brought to, where the model leaves them open."),
            &Preprocessing::size, pictureSizeText());
    addChoice(tr("Resize"),
              tr("How a picture of another shape is fitted: stretched, cut to its centre, or whole within a border."),
              &Preprocessing::resize,
              {{tr("Stretch"), ResizeMode::Stretch},
               {tr("Centre crop"), ResizeMode::CentreCrop},
               {tr("Letterbox"), ResizeMode::Letterbox}});
    QWidget* crop = addText(tr("Crop keeps"), tr("The share of the picture's shorter side that the centre crop keeps."),
                            &Preprocessing::cropFraction, percentText(1, 100));
    QWidget* border =
        addText(tr("Border value"), tr("The grey of the letterbox's border, from 0 for black to 255 for white."),
                &Preprocessing::padValue, integerText(0, 255));
    followResolved(this, [=, this](const Preprocessing& inForce) {
        setRowShown(crop, inForce.resize == ResizeMode::CentreCrop);
        setRowShown(border, inForce.resize == ResizeMode::Letterbox);
    });
    addChoice(tr("Interpolation"), tr("How new pixels are worked out when a picture is resized."),
              &Preprocessing::interpolation,
              {{tr("Nearest"), Interpolation::Nearest},
               {tr("Bilinear"), Interpolation::Bilinear},
               {tr("Bicubic"), Interpolation::Bicubic}});
    addChoice(tr("Layout"), tr("Whether the colours come before the rows (NCHW) or after the columns (NHWC)."),
              &Preprocessing::layout, {{u"NCHW"_s, ImageLayout::Nchw}, {u"NHWC"_s, ImageLayout::Nhwc}});
}

void PreprocessingForm::followResolved(QWidget* field, const std::function<void(const Preprocessing&)>& show)
{
    followRecipe(m_document, *field, [this, show] { show(preprocessingInForce(m_document, m_input)); });
}

} // namespace ql
