#include "ui/graph/outline_panel.h"

#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/scene_tips.h"
#include "ui/graph/graph_browser.h"
#include "ui/graph/outline_model.h"
#include "ui/rules/node_actions.h"

#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>
#include <QTreeView>

namespace ql {
namespace {

/// Names come first: a column of figures gives way where it would leave them less than this.
constexpr int narrowestNames = 170;

} // namespace

OutlinePanel::OutlinePanel(Document& document)
    : m_browser(GraphBrowser::of(document))
    , m_model(new OutlineModel(this))
    , m_tree(new QTreeView(this))
    , m_total(makeHintLabel({}, this))
{
    m_model->setStyle(GraphStyle::of(palette()));
    m_tree->setAccessibleName(tr("Outline"));
    m_tree->setModel(m_model);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(12);
    // The start of a name repeats the scopes above it.
    m_tree->setTextElideMode(Qt::ElideLeft);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = m_tree->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
    for (const int column : {OutlineModel::Parameters, OutlineModel::Macs})
        header->resizeSection(
            column, std::max(header->sectionSizeHint(column), fontMetrics().horizontalAdvance(u"≥ 888M"_s) + 8));

    m_total->setContentsMargins(stripMargins);
    setLayout(makeColumn({{m_tree, 1}, {m_total}}, noGaps));
    setFocusProxy(m_tree);

    const auto reveal = [this](const QModelIndex& index) {
        if (m_isSyncing || !index.isValid())
            return;
        const QScopedValueRollback guard(m_isSyncing, true);
        m_browser.document().selection.reveal(m_model->nodesAt(index));
    };
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [reveal](const QItemSelection& selected) { reveal(selected.indexes().value(0)); });
    connect(m_tree, &QTreeView::activated, this, reveal);
    connect(m_tree, &QWidget::customContextMenuRequested, this, &OutlinePanel::showMenu);
    connect(&m_browser, &GraphBrowser::structureChanged, this, &OutlinePanel::showStructure);
    connect(&document.selection, &Selection::changed, this, &OutlinePanel::followSelection);
    showStructure();
}

void OutlinePanel::showStructure()
{
    const std::shared_ptr<const ModelStructure>& structure = m_browser.structure();
    m_model->setStructure(structure);
    m_total->setText(structure ? describeCost(structure->cost()) : QString());
    m_total->setVisible(!m_total->text().isEmpty());
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex index = m_model->index(row, 0);
        if (const int scope = m_model->scopeAt(index);
            scope != noScope && structure->scopes()[scope].depth > 0 && structure->isMostOfItsBody(scope))
            m_tree->expand(index);
    }
    followSelection();
}

void OutlinePanel::followSelection()
{
    if (m_isSyncing)
        return;
    const QScopedValueRollback guard(m_isSyncing, true);
    const std::vector<NodeId>& nodes = m_browser.document().selection.nodes();
    QModelIndex index = nodes.empty() ? QModelIndex() : m_model->indexOf(nodes.front());
    // The outermost scope that is no larger than the selection stands for it.
    while (index.parent().isValid() && m_model->scopeAt(index.parent()) != noScope
           && m_browser.structure()->scopes()[m_model->scopeAt(index.parent())].nodeCount <= std::ssize(nodes))
        index = index.parent();
    m_tree->setCurrentIndex(index);
    m_tree->scrollTo(index);
}

void OutlinePanel::showMenu(const QPoint& position)
{
    const QModelIndex index = m_tree->indexAt(position);
    if (!index.isValid())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_browser, &GraphBrowser::structureChanged, menu, &QMenu::close);
    if (const int scope = m_model->scopeAt(index);
        scope != noScope && m_browser.structure()->scopes()[scope].depth > 0) {
        const bool collapsed = m_browser.options().collapsedScopes.contains(scope);
        menu->addAction(collapsed ? tr("Expand on the Graph") : tr("Collapse on the Graph"), this,
                        [this, scope, collapsed] { m_browser.setScopeCollapsed(scope, !collapsed); });
    }
    menu->addSeparator();
    addNodeSettingsActions(*menu, m_browser.document(), m_model->nodesAt(index));
    menu->popup(m_tree->viewport()->mapToGlobal(position));
}

void OutlinePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_model->setStyle(GraphStyle::of(palette()));
    QWidget::changeEvent(event);
}

void OutlinePanel::resizeEvent(QResizeEvent*)
{
    const int figures = m_tree->header()->sectionSize(OutlineModel::Parameters);
    m_tree->setColumnHidden(OutlineModel::Macs, width() < narrowestNames + 2 * figures);
}

} // namespace ql
