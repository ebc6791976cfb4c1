#include "ui/workbench/edit/edit_panel.h"

#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/document.h"
#include "ui/document/edit_state.h"
#include "ui/results/panel_widgets.h"
#include "ui/workbench/edit/edit_forms.h"
#include "ui/workbench/edit/edit_list.h"

#include <QPushButton>

namespace ql {

EditPanel::EditPanel(Document& document)
    : m_document(document)
    , m_edits(document.part<EditState>())
    , m_forms(new EditForms(document))
    , m_list(new EditList(document))
    , m_working(makeHintLabel(tr("Editing and checking…")))
    , m_problem(narrowable(makePlainLabel()))
    , m_showNode(new QPushButton(lineIcon(u"graph"), {}))
    , m_problemBox(makeProblemBox())
    , m_save(new QPushButton(lineIcon(u"save"), tr("Save Edited Model As…")))
{
    m_working->setWordWrap(false);
    auto* line = new QWidget;
    line->setFixedHeight(1);
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    m_madeEdits =
        makePane(makeColumn({{makeRow({{makeHeadingLabel(tr("Edits")), 1}, {m_working}})}, {m_list}, {m_save}},
                            {.spacing = spacing::normal}));
    QVBoxLayout* below = makeColumn({{m_problemBox}, {m_madeEdits}}, {panelMargins, spacing::normal});
    setLayout(makeColumn({{m_forms, 1}, {line}, {below}}, noGaps));
    setFocusProxy(m_forms);

    connect(m_save, &QPushButton::clicked, this, &EditPanel::askAndSave);
    connect(m_forms, &EditForms::complained, this, [this](const QString& text) {
        m_complaint = text;
        showProblem();
    });
    connect(&m_edits, &EditState::refused, this, &EditPanel::showRefusal);
    connect(&m_edits, &EditState::changed, this, &EditPanel::refresh);
    connect(&document.recipe, &RecipeEditor::changed, this, &EditPanel::refresh);
}

QWidget* EditPanel::makeProblemBox()
{
    m_problem->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_showNode, &QPushButton::clicked, this,
            [this] { m_document.selection.reveal({m_edits.failure()->node}); });
    QToolButton* dismiss = makeIconButton(lineIcon(u"close", Tone::Muted), tr("Dismiss"));
    connect(dismiss, &QToolButton::clicked, this, [this] {
        m_forms->setFocus();
        m_edits.dismissFailure();
        refresh();
    });
    auto* box = new ToneBox(Tone::Failure);
    box->setLayout(makeRow({{new IconLabel(severityIcon(Severity::Failure), 16), 0, Qt::AlignTop},
                            {makeColumn({{m_problem}, {m_showNode, 0, Qt::AlignLeft}}), 1},
                            {dismiss, 0, Qt::AlignTop}},
                           {panelMargins, spacing::normal}));
    return box;
}

void EditPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void EditPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    shareHeight();
}

/// Above a run's results the page is half as high. The forms need most of that, and a refusal the rest.
void EditPanel::shareHeight()
{
    const int line = fontMetrics().lineSpacing();
    m_list->setMostHeight(std::max((height() - 16 * line) / 3, 3 * line));
    const bool allApply = m_edits.checks().size() == m_document.recipe.current().edits.size();
    m_madeEdits->setVisible(m_problemBox->isHidden() || !allApply || height() > 30 * line);
}

void EditPanel::refresh()
{
    if (!isVisible())
        return;
    m_complaint.clear();
    m_forms->setEnabled(m_document.model.source() != nullptr);
    m_forms->refresh();
    const auto listHasFocus = [this] { return m_list->isAncestorOf(window()->focusWidget()); };
    const bool listHadFocus = listHasFocus();
    m_list->refresh();
    if (listHadFocus && !listHasFocus())
        m_forms->setFocus();
    m_working->setVisible(m_edits.isWorking());
    m_save->setEnabled(!m_edits.checks().empty()
                       && m_edits.checks().size() == m_document.recipe.current().edits.size());
    showProblem();
}

void EditPanel::showProblem()
{
    const EditFailure* failure = m_complaint.isEmpty() && m_edits.failure() ? &*m_edits.failure() : nullptr;
    m_problem->setText(failure
                           ? Error(failure->error.kind(), {}, failure->error.cause(), failure->error.remedy()).text()
                           : m_complaint);
    const Node* node = failure ? m_document.model.node(failure->node) : nullptr;
    if (node != nullptr) {
        const QString name = fontMetrics().elidedText(toQString(node->label()), Qt::ElideMiddle, width() / 2);
        m_showNode->setText(plainCaption(tr("Show %1").arg(name)));
    }
    m_showNode->setVisible(node != nullptr);
    m_problemBox->setVisible(!m_problem->text().isEmpty());
    shareHeight();
}

void EditPanel::showRefusal()
{
    if (const auto* cut = std::get_if<CutGraph>(&m_edits.failure()->edit))
        m_forms->showCut(*cut);
    if (!isVisible())
        emit m_document.toolRequested(Tool::Edit);
}

void EditPanel::askAndSave()
{
    const QString path = askWhereToSave(this, tr("Save Edited Model"),
                                        suggestedPath(m_document.recipe.current().modelPath, u"-edited.onnx"_s),
                                        tr("ONNX models (*.onnx)"));
    if (!path.isEmpty())
        m_edits.saveAs(path);
}

} // namespace ql
