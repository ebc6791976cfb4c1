#include "ui/settings/data_panel.h"

#include "core/base/format.h"
#include "core/data/decoding/prompt_settings.h"
#include "core/data/pictures/pictures.h"
#include "core/recipe/input_sizes.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/settings/path_field.h"
#include "ui/settings/preprocessing_form.h"
#include "ui/settings/sample_preview.h"

#include <QPushButton>

namespace ql {
namespace {

std::vector<std::string> pictureInputsOf(const Model& model)
{
    // With a size given, a model that leaves its own open is not refused.
    const DataOptions options{.preprocessing = {{std::string(), Preprocessing{.size = QSize(224, 224)}}}};
    for (const DataOptions& attempt : {DataOptions(), options}) {
        try {
            std::vector<std::string> names;
            for (const auto& entry : resolvePreprocessing(model, attempt))
                names.push_back(entry.first);
            return names;
        } catch (const Error& error) {
            qDebug("The inputs take no pictures as they are: %s", error.what());
        }
    }
    return {};
}

QWidget* makeNoticeRow(Severity severity, const QString& text)
{
    return makePane(
        makeRow({{new IconLabel(severityIcon(severity), 16), 0, Qt::AlignTop}, {narrowable(makePlainLabel(text)), 1}}));
}

} // namespace

DataPanel::DataPanel(Document& document)
    : m_document(document)
    , m_summary(makeHintLabel())
    , m_shapesText(narrowable(makePlainLabel()))
    , m_preview(new SamplePreview(document.samples))
{
    SettingsForm* sources = addForm();
    sources->addField(new PathField(document.recipe, calibrationSetting(), PathField::Accepts::Data, tr("Choose…")));
    sources->addField(new PathField(document.recipe, evaluationSetting(), PathField::Accepts::Data, tr("Optional")));
    sources->addFullWidth(m_summary);
    addWidget(m_preview);
    m_notices = addForm();
    m_preprocessing = addSection(tr("Preprocessing"), true);
    SettingsForm& labelsAndText = *addSection(tr("Labels and text"), false);
    addLabels(labelsAndText);
    addTextFields(labelsAndText);
    m_inputShapes = addSection(tr("Input shapes"), false);
    m_inputShapes->addFullWidth(m_shapesText);
    auto* change = new QPushButton(lineIcon(u"edit"), tr("Set on the Edit Page"));
    connect(change, &QPushButton::clicked, this, [this] { emit m_document.toolRequested(Tool::Edit); });
    m_inputShapes->addFullWidth(makePane(makeRow({{change}, {Stretch()}})));

    const auto rebuild = [this] {
        rebuildPreprocessing();
        showInputShapes();
        showSamples();
    };
    rebuild();
    connect(&document.model, &ModelState::changed, this, rebuild);
    connect(&document.recipe, &RecipeEditor::changed, this, &DataPanel::showInputShapes);
    connect(&document.plan, &PlanState::changed, this, &DataPanel::showInputShapes);
    connect(&document.samples, &SampleState::changed, this, &DataPanel::showSamples);
}

void DataPanel::addLabels(SettingsForm& form)
{
    form.addField(new PathField(
        m_document.recipe,
        settingAt(
            tr("Labels"),
            tr("The truth for each evaluation sample, to measure both models against it: a table of classes, a "
               "COCO JSON file, or a folder of YOLO labels or masks. Pictures in a folder for each class need none."),
            &Recipe::data, &DataOptions::labelsPath),
        PathField::Accepts::Labels, tr("Optional")));
    form.addField(makeTextField(m_document.recipe,
                                settingAt(tr("Label column"),
                                          tr("The title or number of the column that holds the labels, in the label "
                                             "file or else in the table of texts."),
                                          &Recipe::data, &DataOptions::labelColumn),
                                freeTextFormat(), tr("Automatic")));
    form.addField(makeChoiceField(m_document.recipe,
                                  settingAt(tr("Label order"),
                                            tr("For a list of labels that names no files: how the files were sorted."),
                                            &Recipe::data, &DataOptions::labelOrder),
                                  {{tr("Not stated"), std::nullopt},
                                   {tr("Natural: 2 before 10"), LabelOrder::Natural},
                                   {tr("Plain: 10 before 2"), LabelOrder::Plain}}));
    form.addField(new PathField(m_document.recipe,
                                settingAt(tr("Class names"),
                                          tr("A list of names in the order of the model's classes, to show in place of "
                                             "their numbers."),
                                          &Recipe::data, &DataOptions::classNamesPath),
                                PathField::Accepts::Table, tr("Optional")));
}

void DataPanel::addTextFields(SettingsForm& form)
{
    const auto add = [&](const QString& label, const QString& tip, auto member, const auto& format,
                         const QString& placeholder) {
        QLineEdit* field =
            makeTextField(m_document.recipe, settingAt(label, tip, &Recipe::data, member), format, placeholder);
        form.addField(field);
        return field;
    };
    add(tr("Text column"), tr("For text in a table: the title or number of the column that holds it."),
        &DataOptions::textColumn, freeTextFormat(), tr("Automatic"));
    QLineEdit* pairColumn = add(tr("Second text column"),
                                tr("For a model that takes pairs of texts, such as a query and a passage: the title or "
                                   "number of the column that holds the second."),
                                &DataOptions::pairColumn, freeTextFormat(), tr("Automatic"));
    QLineEdit* tokenLimit =
        add(tr("Token limit"),
            tr("Longer texts are cut here. Set it where your application cuts them at another length than the model's "
               "files state."),
            &DataOptions::maxTokens, integerFormat(1, mostTokens), {});
    QLineEdit* newTokens =
        add(tr("New tokens"),
            tr("How many tokens are generated after each prompt that the model is judged on. More "
               "give a surer verdict, and take longer."),
            &DataOptions::newTokens, integerFormat(1, mostTokens), formatCount(Prompting().newTokens));

    // A field that is set stays in sight, so that it can be emptied.
    const auto showWhatApplies = [=, this, &form] {
        const DataOptions& data = m_document.recipe.current().data;
        const bool generates = m_document.plan.isForDecoder();
        form.setRowShown(pairColumn, (!generates && m_pictureInputs.empty()) || !data.pairColumn.isEmpty());
        tokenLimit->setPlaceholderText(generates ? formatCount(usualPromptTokens) : tr("From the model"));
        form.setRowShown(newTokens, generates || data.newTokens);
    };
    followRecipe(m_document.recipe, form, showWhatApplies);
    connect(&m_document.plan, &PlanState::changed, &form, showWhatApplies);
}

void DataPanel::rebuildPreprocessing()
{
    m_preprocessing->clear();
    const auto model = m_document.model.source();
    m_pictureInputs = model ? pictureInputsOf(*model) : std::vector<std::string>();
    m_preview->setInput(m_pictureInputs.empty() ? std::string() : m_pictureInputs.front());

    QComboBox* chooser = nullptr;
    if (m_pictureInputs.size() > 1) {
        chooser = makeFieldComboBox();
        describeField(*chooser, tr("Input"), tr("Each of the model's picture inputs has its own preprocessing."));
        m_preprocessing->addField(chooser);
    }
    for (const std::string& input : m_pictureInputs) {
        auto* form = new PreprocessingForm(m_document, input, chooser == nullptr);
        m_preprocessing->addFullWidth(form);
        if (chooser == nullptr)
            continue;
        const int place = chooser->count();
        chooser->addItem(toQString(input));
        m_preprocessing->setRowShown(form, place == 0);
        connect(chooser, &QComboBox::activated, form, [this, form, place, input](int chosen) {
            m_preprocessing->setRowShown(form, chosen == place);
            if (chosen == place)
                m_preview->setInput(input);
        });
    }
}

void DataPanel::showInputShapes()
{
    constexpr qsizetype mostLines = 12;
    QStringList lines;
    // All of a decoder's sizes follow from the text.
    if (const auto model = m_document.model.source(); model && !m_document.plan.isForDecoder()) {
        for (const std::string& input : model->graph.inputs) {
            if (lines.size() == mostLines || model->graph.typeOf(input).staticShape())
                continue;
            const auto* shape = findIn(m_document.model.shapeBindings().inputs, input);
            lines << tr("%1: %2").arg(toQString(input), shape ? runShapeText(*shape) : tr("From the data"));
        }
    }
    m_shapesText->setText(lines.join(u'\n'));
    m_inputShapes->parentWidget()->setVisible(!lines.isEmpty());
}

void DataPanel::showSamples()
{
    m_summary->setText(describeSamples());
    if (m_document.samples.isOpening())
        return;

    m_notices->clear();
    QStringList said;
    bool hasPictures = false;
    for (const SamplesPtr& samples : {m_document.samples.calibration(), m_document.samples.evaluation()}) {
        if (!samples)
            continue;
        hasPictures = hasPictures || !samples->preprocessing().empty();
        for (const Notice& notice : samples->notices()) {
            // Its own words repeat the form below, and advise the command line.
            const QString text = notice.kind == kinds::preprocessingGuessed
                                   ? tr("The preprocessing below is a guess. Set it, or find and confirm it.")
                                   : notice.message.text();
            if (!said.contains(text)) {
                said << text;
                m_notices->addFullWidth(makeNoticeRow(notice.severity, text));
            }
        }
    }
    m_notices->setVisible(!said.isEmpty());
    // Data that cannot be opened may only need another preprocessing.
    m_preprocessing->parentWidget()->setVisible(!m_pictureInputs.empty()
                                                && (hasPictures || m_document.samples.error()));
}

QString DataPanel::describeSamples() const
{
    if (m_document.samples.isOpening())
        return tr("Reading the data…");
    if (const auto& error = m_document.samples.error())
        return Error(error->kind(), QFileInfo(error->file()).fileName(), error->cause()).text();

    const SamplesPtr calibration = m_document.samples.calibration();
    const SamplesPtr evaluation = m_document.samples.evaluation();
    const auto count = [](const SamplesPtr& samples) {
        return formatCount(static_cast<std::int64_t>(samples->size()));
    };
    if (calibration && evaluation) {
        const QString pattern = m_document.recipe.current().evaluationPath.isEmpty()
                                  ? tr("Samples: %1 to calibrate on, %2 set aside to verify on.")
                                  : tr("Samples: %1 to calibrate on, %2 to verify on.");
        return pattern.arg(count(calibration), count(evaluation));
    }
    if (calibration)
        return tr("Samples: %1 to calibrate on. The result will not be verified.").arg(count(calibration));
    if (evaluation)
        return tr("Samples: %1 to verify on. Static mode needs calibration data too.").arg(count(evaluation));
    return tr(
        "Drop a folder of pictures, a .npy or .npz file, or a text file anywhere on the window. Without data, only "
        "dynamic and weights-only modes work, and the result is not verified.");
}

} // namespace ql
