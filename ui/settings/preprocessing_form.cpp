#include "ui/settings/preprocessing_form.h"

#include "core/base/format.h"
#include "core/data/data_limits.h"
#include "core/data/pictures/picture_inputs.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/settings/preprocessing_finder.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QPushButton>

namespace ql {
namespace {

/// Empty where the settings cannot fit; opening the samples says why.
Preprocessing preprocessingInForce(const Document& document, const std::string& input)
{
    try {
        if (const auto model = document.model.source())
            return resolvePreprocessing(*model, document.recipe.current().data)[input];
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
            [input = m_input, member](const Recipe& recipe) { return userPreprocessing(recipe.data, input).*member; },
            [input = m_input, shared = m_shared, member](Recipe& recipe, const T& value) {
                Preprocessing changed = userPreprocessing(recipe.data, input);
                changed.*member = value;
                auto& all = recipe.data.preprocessing;
                all[shared && !all.contains(input) ? std::string() : input] = changed;
            }};
}

template <typename T>
QWidget* PreprocessingForm::addText(const QString& label, const QString& tip, T Preprocessing::* member,
                                    const FieldFormat<T>& text)
{
    QLineEdit* field = makeTextField(m_document.recipe, setting(label, tip, member), text);
    addField(field);
    followRecipe(m_document.recipe, *field, [=, this] { field->setPlaceholderText(text.write(m_inForce.*member)); });
    return field;
}

template <typename T>
QWidget* PreprocessingForm::addChoice(const QString& label, const QString& tip,
                                      std::optional<T> Preprocessing::* member, Choices<std::optional<T>> choices)
{
    choices.insert(choices.begin(), {tr("Automatic"), std::nullopt});
    const auto bound = setting(label, tip, member);
    QComboBox* box = makeChoiceField(m_document.recipe, bound, choices);
    addField(box);
    followRecipe(m_document.recipe, *box, [=, this] {
        const auto found =
            std::ranges::find(choices, m_inForce.*member, [](const auto& choice) { return choice.second; });
        const bool inherited = m_inForce.*member && !bound.get(m_document.recipe.current());
        box->setItemText(0, inherited ? tr("Auto: %1").arg(found->first) : tr("Automatic"));
    });
    return box;
}

PreprocessingForm::PreprocessingForm(Document& document, std::string input, bool shared)
    : m_document(document)
    , m_input(std::move(input))
    , m_shared(shared)
{
    // Before the fields' own refreshes, since it reads the model's files.
    followRecipe(m_document.recipe, *this, [this] { m_inForce = preprocessingInForce(m_document, m_input); });
    addFinder();
    addPreset();
    addText(tr("Mean"),
            tr("Taken from each pixel value, on the 0 to 255 scale: one number, or one for each channel. Use what the "
               "model was trained with."),
            &Preprocessing::mean, channelValuesFormat());
    addText(tr("Divide by (std)"),
            tr("Each pixel value is then divided by this. With a mean of 0, 255 gives values from 0 to 1."),
            &Preprocessing::deviation, channelValuesFormat());
    addChoice(tr("Channels"), tr("The order of the colours. Models trained with OpenCV or Caffe often take BGR."),
              &Preprocessing::channelOrder,
              {{u"RGB"_s, ChannelOrder::Rgb}, {u"BGR"_s, ChannelOrder::Bgr}, {tr("Grey"), ChannelOrder::Grey}});
    addSize();
    addGeometry();
    addDetails();
}

void PreprocessingForm::addPreset()
{
    const std::vector<PreprocessingPreset> presets = preprocessingPresets();
    Choices<QString> choices{{tr("None"), {}}};
    for (const PreprocessingPreset& preset : presets)
        choices.emplace_back(preset.title.text(), preset.name);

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
    QComboBox* box = makeChoiceField(m_document.recipe, preset, choices);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + spacing::wide);
    int row = 0;
    for (const PreprocessingPreset& each : presets)
        box->setItemData(++row,
                         plainToolTip(tr("%1 (%2)").arg(each.description.text(), u"--preprocess "_s + each.name)),
                         Qt::ToolTipRole);
    addField(box);
}

void PreprocessingForm::addFinder()
{
    auto* find = new QPushButton(lineIcon(u"search"), tr("Find…"));
    find->setToolTip(plainToolTip(tr("Runs the float model under each convention, and ranks them.")));
    connect(find, &QPushButton::clicked, this, [this] { findPreprocessing(m_document, this); });
    addFullWidth(makePane(makeRow({{makeHintLabel(tr("Not sure what the model expects?")), 1}, {find}})));
}

void PreprocessingForm::addSize()
{
    QLabel* size = narrowable(makePlainLabel());
    QToolButton* link = makeIconButton(lineIcon(u"edit"), tr("Change the input's size on the Edit page"));
    link->setText(tr("Change…"));
    link->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(link, &QToolButton::clicked, this, [this] { emit m_document.toolRequested(Tool::Edit); });
    QWidget* line = makePane(makeRow({{size, 1}, {link}}));
    describeField(*line, tr("Size"), tr("The width and height of the model's input. They are set on the Edit page."));
    addField(line);

    QWidget* aim = addText(tr("Resize for"),
                           tr("The size that pictures are resized for where they keep their proportions. The input's "
                              "own size overrules it."),
                           &Preprocessing::size, pictureSizeFormat());
    followRecipe(m_document.recipe, *line, [=, this] {
        const bool varies = sizesDiffer(m_inForce);
        size->setText(varies ? tr("Varies") : m_inForce.size ? pictureSizeFormat().write(m_inForce.size) : noFigure());
        // A recipe's size that the input overrules or refuses needs a place where it can be cleared.
        const std::optional<QSize> own = userPreprocessing(m_document.recipe.current().data, m_input).size;
        setRowShown(aim, varies || (own && own != m_inForce.size));
    });
}

void PreprocessingForm::addGeometry()
{
    addChoice(tr("Resize"),
              tr("How a picture of another shape is fitted: stretched, cut to its centre, or whole within a border. "
                 "Where the model leaves the size open, it can also keep its proportions, or its own size."),
              &Preprocessing::resize,
              {{tr("Stretch"), ResizeMode::Stretch},
               {tr("Centre crop"), ResizeMode::CentreCrop},
               {tr("Letterbox"), ResizeMode::Letterbox},
               {tr("Shorter side"), ResizeMode::ShortestSide},
               {tr("Longer side"), ResizeMode::LongestSide},
               {tr("Nearer side"), ResizeMode::NearestSide},
               {tr("Own size"), ResizeMode::None}});
    QWidget* crop = addText(tr("Crop keeps"), tr("The share of the picture's shorter side that the centre crop keeps."),
                            &Preprocessing::cropFraction, percentFormat(1, 100));
    QWidget* placement =
        addChoice(tr("Placement"),
                  tr("Where the picture lies when it is cut or padded. The two centres differ by at most a pixel: the "
                     "first is torchvision's, the second that of transformers."),
                  &Preprocessing::placement,
                  {{tr("Centre"), PicturePlacement::Centre},
                   {tr("Centre, rounded down"), PicturePlacement::CentreFloor},
                   {tr("Top left"), PicturePlacement::TopLeft}});
    QWidget* fill =
        addChoice(tr("Border"), tr("What fills the part that the picture does not cover."), &Preprocessing::padFill,
                  {{tr("Grey value"), PadFill::Value},
                   {tr("Normalized 0"), PadFill::Zero},
                   {tr("Mean colour"), PadFill::Mean},
                   {tr("Mirrored"), PadFill::Mirror}});
    QWidget* border =
        addText(tr("Border value"), tr("The grey of the letterbox's border, from 0 for black to 255 for white."),
                &Preprocessing::padValue, integerFormat(0, 255));
    followRecipe(m_document.recipe, *this, [=, this] {
        const bool crops = m_inForce.resize == ResizeMode::CentreCrop;
        const bool pads = m_inForce.resize == ResizeMode::Letterbox || m_inForce.resizeTo || m_inForce.padMultiple
                       || (m_inForce.resize == ResizeMode::None && m_inForce.size);
        setRowShown(crop, crops && !m_inForce.resizeTo);
        setRowShown(placement, pads || (crops && m_inForce.placement));
        setRowShown(fill, pads);
        setRowShown(border, pads && m_inForce.padFill.value_or(PadFill::Value) == PadFill::Value);
    });
    addChoice(tr("Interpolation"), tr("How new pixels are worked out when a picture is resized."),
              &Preprocessing::interpolation,
              {{tr("Nearest"), Interpolation::Nearest},
               {tr("Bilinear"), Interpolation::Bilinear},
               {tr("Bicubic"), Interpolation::Bicubic},
               {u"Lanczos"_s, Interpolation::Lanczos},
               {tr("Box filter"), Interpolation::Box},
               {u"Hamming"_s, Interpolation::Hamming},
               {tr("OpenCV's linear"), Interpolation::OpenCv}});
    addChoice(tr("Layout"), tr("Whether the colours come before the rows (NCHW) or after the columns (NHWC)."),
              &Preprocessing::layout, {{u"NCHW"_s, ImageLayout::Nchw}, {u"NHWC"_s, ImageLayout::Nhwc}});
}

void PreprocessingForm::addDetails()
{
    auto* showAll = new QCheckBox(tr("Show rare settings"));
    describeField(*showAll, showAll->text(), tr("Those that are in force are always shown."));
    addFullWidth(showAll);
    const auto showWhereUsed = [=, this](QWidget* field, auto member) {
        const auto update = [=, this] {
            const bool chosen = (userPreprocessing(m_document.recipe.current().data, m_input).*member).has_value();
            setRowShown(field, showAll->isChecked() || chosen || m_inForce.*member);
        };
        followRecipe(m_document.recipe, *field, update);
        connect(showAll, &QCheckBox::toggled, field, update);
    };
    const auto addSide = [&](const QString& label, const QString& tip, std::optional<int> Preprocessing::* member) {
        showWhereUsed(addText(label, tip, member, integerFormat(1, data_limits::preparedSide)), member);
    };

    showWhereUsed(addText(tr("Resize first to"),
                          tr("The picture is resized for this size, and then cut or padded to the size above."),
                          &Preprocessing::resizeTo, pictureSizeFormat()),
                  &Preprocessing::resizeTo);
    addSide(tr("Longest side"), tr("When resizing by the shorter side, the most that the other side may have."),
            &Preprocessing::longestSide);
    addSide(tr("Multiple of"), tr("The sides are resized to a multiple of this."), &Preprocessing::multipleOf);
    addSide(tr("Pad to multiple"), tr("Where pictures differ in size, they are padded to a multiple of this."),
            &Preprocessing::padMultiple);
    showWhereUsed(addChoice(tr("Rounding"), tr("How a resized side comes to whole pixels, or to a multiple."),
                            &Preprocessing::rounding,
                            {{tr("Nearest, ties to even"), SideRounding::Nearest},
                             {tr("Nearest, ties up"), SideRounding::HalfUp},
                             {tr("Rounded down"), SideRounding::Down},
                             {tr("Rounded up"), SideRounding::Up}}),
                  &Preprocessing::rounding);
    showWhereUsed(addChoice(tr("Transparency"), tr("Whether a picture's alpha is dropped, or lets white show through."),
                            &Preprocessing::alpha,
                            {{tr("Dropped"), AlphaHandling::Drop}, {tr("Over white"), AlphaHandling::White}}),
                  &Preprocessing::alpha);
}

} // namespace ql
