#include "ui/workbench/diff/diff_panel.h"

#include "core/data/model_folder.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/common/save_dialogs.h"
#include "ui/document/document.h"
#include "ui/workbench/diff/change_list.h"
#include "ui/workbench/diff/diff_state.h"
#include "ui/workbench/diff/diff_wording.h"
#include "ui/workbench/diff/layer_diff_view.h"

#include <QFileDialog>
#include <QPushButton>
#include <QShowEvent>
#include <QStackedWidget>
#include <QTabWidget>

namespace ql {

DiffPanel::DiffPanel(Document& document)
    : m_document(document)
    , m_state(document.part<DiffState>())
    , m_choose(new QPushButton(lineIcon(u"open"), tr("Choose Model…")))
    , m_end(new QPushButton(lineIcon(u"close"), tr("End Diff")))
    , m_unedited(new QPushButton(tr("Before My Edits")))
    , m_quantized(new QPushButton(tr("Quantized Result")))
    , m_oldName(new ElidedLabel)
    , m_newName(new ElidedLabel)
    , m_pages(new QStackedWidget)
    , m_empty(new EmptyState(u"compare", {}, {}))
    , m_summary(narrowable(makePlainLabel()))
    , m_notes(narrowable(makeHintLabel()))
{
    m_sides = makeSides();
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makeFindings());
    setLayout(makeColumn({{makeColumn({{makeChoices()}, {m_sides}}, {panelMargins, spacing::normal})}, {m_pages, 1}},
                         noGaps));
    setFocusProxy(m_choose);

    connect(m_empty, &EmptyState::actionTriggered, &m_state, &DiffState::compare);
    connect(&m_state, &DiffState::changed, this, &DiffPanel::showState);
    connect(&document.recipe, &RecipeEditor::changed, this, &DiffPanel::showChoices);
    connect(&document.result, &ResultState::changed, this, &DiffPanel::showChoices);
    showState();
}

QLayout* DiffPanel::makeChoices()
{
    m_unedited->setToolTip(tr("Diff with the model as it is in its file."));
    m_quantized->setToolTip(tr("Diff with the quantized model of the results on show."));
    for (QPushButton* button : {m_choose, m_end, m_unedited, m_quantized}) {
        button->setAutoDefault(true);
        // All but the first hide themselves.
        connect(button, &QPushButton::clicked, m_choose, qOverload<>(&QWidget::setFocus));
    }
    connect(m_choose, &QPushButton::clicked, this, &DiffPanel::chooseFile);
    connect(m_end, &QPushButton::clicked, &m_state, &DiffState::end);
    connect(m_unedited, &QPushButton::clicked, &m_state, &DiffState::compareWithUnedited);
    connect(m_quantized, &QPushButton::clicked, &m_state, &DiffState::compareWithQuantized);
    return makeColumn({{makeRow({{m_choose, 1}, {m_end, 1}})}, {makeRow({{m_unedited, 1}, {m_quantized, 1}})}});
}

QWidget* DiffPanel::makeSides()
{
    QToolButton* swap = makeIconButton(lineIcon(u"swap"), tr("Swap old and new"));
    connect(swap, &QToolButton::clicked, &m_state, &DiffState::swapSides);
    return makePane(makeRow({{makeColumn({{m_oldName}, {m_newName}}, noGaps), 1}, {swap}}));
}

QWidget* DiffPanel::makeFindings()
{
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(new ChangeList(m_document), tr("Differences"));
    tabs->addTab(new LayerDiffView(m_document), tr("Layers"));
    const Gaps summaryGaps{{spacing::normal, 0, spacing::normal, spacing::tight}, spacing::tight};
    return makePane(makeColumn({{makeColumn({{m_summary}, {m_notes}}, summaryGaps)}, {tabs, 1}}, noGaps));
}

bool DiffPanel::takesDrop(const QStringList& paths) const
{
    return m_document.model.source() && paths.size() == 1
        && (paths.first().endsWith(".onnx"_L1, Qt::CaseInsensitive)
            || (isExportFolder(paths.first()) && modelsInFolder(paths.first()).size() == 1));
}

void DiffPanel::compareWith(const QString& path)
{
    m_state.compareWithFile(QFileInfo(path).isDir() ? modelsInFolder(path).value(0, path) : path);
}

void DiffPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (!event->spontaneous())
        m_state.showOnGraph();
}

void DiffPanel::chooseFile()
{
    const QString near =
        m_state.other() == DiffState::Other::File ? m_state.otherPath() : m_document.recipe.current().modelPath;
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Diff with Another Model"), QFileInfo(near).absolutePath(),
                                     tr("ONNX models (*.onnx)") + ";;"_L1 + tr("All files (*)"));
    if (!path.isEmpty())
        compareWith(path);
}

void DiffPanel::showChoices()
{
    m_choose->setEnabled(m_document.model.source() != nullptr);
    m_end->setVisible(m_state.other() != DiffState::Other::None);
    m_unedited->setVisible(m_state.hasEdits() && m_state.other() != DiffState::Other::Unedited);
    m_quantized->setVisible(!m_state.quantizedPath().isEmpty() && m_state.other() != DiffState::Other::Quantized);
}

void DiffPanel::showSides()
{
    const DiffSide open = m_state.openSide();
    BothSides<QString> paths;
    paths[open] = m_document.recipe.current().modelPath;
    paths[opposite(open)] = m_state.otherPath();
    BothSides<QString> names;
    names[open] = (m_state.hasEdits() ? tr("%1 (open, with edits)") : tr("%1 (open)")).arg(modelTitle(paths[open]));
    names[opposite(open)] = m_state.other() == DiffState::Other::Unedited  ? tr("the file before my edits")
                          : m_state.other() == DiffState::Other::Quantized ? tr("the quantized result")
                                                                           : modelTitle(m_state.otherPath());
    m_oldName->setText(tr("Old: %1").arg(names[OldSide]));
    m_newName->setText(tr("New: %1").arg(names[NewSide]));
    m_oldName->setToolTip(plainToolTip(QDir::toNativeSeparators(paths[OldSide])));
    m_newName->setToolTip(plainToolTip(QDir::toNativeSeparators(paths[NewSide])));
    m_sides->setVisible(m_state.other() != DiffState::Other::None);
}

void DiffPanel::showState()
{
    showChoices();
    showSides();
    const std::shared_ptr<const ModelDiff>& diff = m_state.diff();
    m_pages->setCurrentIndex(diff ? 1 : 0);
    m_empty->setAction({});
    if (diff) {
        m_summary->setText(diffSummary(*diff));
        QStringList notes;
        for (const Notice& notice : diff->notices)
            notes.append(notice.message.text());
        m_notes->setText(notes.join(u'\n'));
        m_notes->setHidden(notes.isEmpty());
    } else if (m_state.other() == DiffState::Other::None) {
        m_empty->setText(tr("What is different in another model?"),
                         tr("Choose one, or drop it on this page. Added, removed and changed nodes are listed here and "
                            "coloured on the graph."));
    } else if (m_state.isComparing()) {
        m_empty->setText(tr("Comparing…"), {});
    } else {
        m_empty->setText(tr("The models were not compared"), m_state.error() ? m_state.error()->text() : QString());
        m_empty->setAction(tr("Try Again"));
    }
}

} // namespace ql
