#include "ui/workbench/edit/edit_forms.h"

#include "core/edit/edit_text.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/document/edit_state.h"
#include "ui/forms/setting_fields.h"
#include "ui/workbench/edit/interface_table.h"
#include "ui/workbench/edit/shape_changes.h"
#include "ui/workbench/edit/tensor_field.h"

#include <QPushButton>
#include <QTimer>

namespace ql {
namespace {

/// It acts on what `fields` hold, as Enter in them does, and is disabled while they are empty.
QPushButton* makeTensorsButton(const QString& text, const std::vector<TensorField*>& fields,
                               const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setEnabled(false);
    QObject::connect(button, &QPushButton::clicked, button, act);
    for (const TensorField* field : fields) {
        QObject::connect(&field->lineEdit(), &QLineEdit::textChanged, button, [button, fields] {
            button->setEnabled(
                std::ranges::any_of(fields, [](const TensorField* one) { return !one->tensors().empty(); }));
        });
        QObject::connect(&field->lineEdit(), &QLineEdit::returnPressed, button, [button, field] {
            // That Enter only chooses a completion.
            if (!field->isCompleting())
                button->click();
        });
    }
    return button;
}

} // namespace

EditForms::EditForms(Document& document)
    : m_document(document)
    , m_edits(document.part<EditState>())
    , m_inputs(new InterfaceTable(document, InterfaceModel::Side::Inputs))
    , m_outputs(new InterfaceTable(document, InterfaceModel::Side::Outputs))
    , m_batch(new QLineEdit)
    , m_shapesHint(narrowable(makeHintLabel()))
{
    addInputs();
    addOutputs();
    addCut();
    addSimplify();
    setFocusProxy(m_inputs);
    for (const InterfaceTable* table : {m_inputs, m_outputs})
        connect(&table->values(), &InterfaceModel::complained, this, &EditForms::complained);
}

void EditForms::addInputs()
{
    m_inputsForm = addSection(tr("Inputs"), true);
    m_inputsForm->addFullWidth(m_inputs);
    m_inputsForm->addFullWidth(m_shapesHint);
    describeField(*m_batch, tr("Batch of all inputs"),
                  tr("A number fixes the batch, and a name such as “batch” opens it. Constants in the model that hold "
                     "the batch follow."));
    connect(m_batch, &QLineEdit::editingFinished, this, &EditForms::setBatch);
    m_inputsForm->addField(m_batch);
}

void EditForms::addOutputs()
{
    SettingsForm* form = addSection(tr("Outputs"), true);
    form->addFullWidth(m_outputs);
    m_newOutputs =
        new TensorField(m_document, &SelectionEnds::leaving, tr("New output"),
                        tr("A tensor inside the model that it should give too."), tr("A tensor to add as an output"));
    QPushButton* add = makeTensorsButton(tr("Add"), {m_newOutputs}, [this] {
        for (const std::string& tensor : m_newOutputs->tensors())
            m_edits.add(AddOutput{tensor});
    });
    form->addFullWidth(makePane(makeRow({{m_newOutputs, 1}, {add}}, {.spacing = spacing::tight})));
}

void EditForms::addCut()
{
    SettingsForm* form = addSection(tr("Cut out a part"), true);
    m_cutFrom =
        new TensorField(m_document, &SelectionEnds::entering, tr("Start from"),
                        tr("The tensors that become the model's inputs, between commas."), tr("The model's inputs"));
    m_cutTo =
        new TensorField(m_document, &SelectionEnds::leaving, tr("End at"),
                        tr("The tensors that become the model's outputs, between commas."), tr("The model's outputs"));
    form->addField(m_cutFrom);
    form->addField(m_cutTo);
    QPushButton* cut = makeTensorsButton(tr("Cut", "the model, between tensors"), {m_cutFrom, m_cutTo},
                                         [this] { m_edits.add(CutGraph{m_cutFrom->tensors(), m_cutTo->tensors()}); });
    form->addFullWidth(
        makePane(makeRow({{makeHintLabel(tr("Drops all that lies outside these tensors.")), 1}, {cut}})));
}

void EditForms::addSimplify()
{
    auto* simplify = new QPushButton(tr("Simplify"));
    connect(simplify, &QPushButton::clicked, this, [this] { m_edits.add(Simplify()); });
    QLabel* hint = makeHintLabel(tr("Computes what is constant, and drops what has no effect."));
    addSection(tr("Clean up"), true)->addFullWidth(makePane(makeRow({{hint, 1}, {simplify}})));
}

void EditForms::setBatch()
{
    const std::shared_ptr<const Model> model = m_document.model.source();
    if (!model || !m_batch->isModified())
        return;
    m_batch->setModified(false);
    const std::optional<std::vector<Dimension>> batch = parseDimensions(m_batch->text());
    if (!batch || batch->size() != 1) {
        refresh();
        emit complained(tr("Type a number to fix the batch, or a name such as “batch” to open it."));
        return;
    }
    // An edit that is still being made may change the inputs' names and their other sizes.
    m_document.model.afterOpening(this, [this, size = batch->front(), path = model->path] {
        const std::shared_ptr<const Model> now = m_document.model.source();
        if (!now || now->path != path)
            return;
        if (const SetShapes edit = withBatchOfInputs(now->graph, size); !edit.inputs.empty())
            m_edits.add(edit);
    });
}

void EditForms::refresh()
{
    m_inputs->refresh();
    m_outputs->refresh();
    const QString typing = tr("Click a name or a shape to change it. A number fixes a dimension, and a name opens it.");
    m_shapesHint->setText(
        m_inputs->values().hasOpenInputs()
            ? tr("%1 “Run at” only sizes the samples, shapes and costs, and leaves the model open.").arg(typing)
            : typing);

    const std::shared_ptr<const Model> model = m_document.model.source();
    const std::optional<Dimension> batch = model ? batchOfInputs(model->graph) : std::nullopt;
    m_inputsForm->setRowShown(m_batch, batch.has_value());
    if (batch && !m_batch->isModified() && !m_edits.isWorking())
        m_batch->setText(dimensionsText({*batch}));
    if (std::exchange(m_editCount, m_edits.checks().size()) < m_edits.checks().size())
        clearUsedFields(m_document.recipe.current().edits.at(m_editCount - 1));
}

void EditForms::clearUsedFields(const ModelEdit& made)
{
    if (std::holds_alternative<AddOutput>(made))
        m_newOutputs->setTensors({});
    if (made == ModelEdit(CutGraph{m_cutFrom->tensors(), m_cutTo->tensors()}))
        showCut({});
}

void EditForms::showCut(const CutGraph& cut)
{
    m_cutFrom->setTensors(cut.inputs);
    m_cutTo->setTensors(cut.outputs);
    // Once the refusal has taken its room below.
    if (cut != CutGraph())
        QTimer::singleShot(std::chrono::milliseconds(50), this, [this] { ensureWidgetVisible(m_cutTo); });
}

} // namespace ql
