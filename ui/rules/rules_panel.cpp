#include "ui/rules/rules_panel.h"

#include "core/browse/captions.h"
#include "core/plan/rule_book.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/rules/rule_dialog.h"
#include "ui/rules/rule_list_model.h"

#include <QHeaderView>
#include <QStackedWidget>
#include <QToolBar>
#include <QTreeView>

#include <ranges>

namespace ql {

RulesPanel::RulesPanel(Document& document)
    : m_document(document)
    , m_model(new RuleListModel(this))
    , m_view(new QTreeView)
    , m_pages(new QStackedWidget)
    , m_unmatched(makeHintLabel())
{
    m_view->setAccessibleName(tr("Rules"));
    m_view->setModel(m_model);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::Stretch);
    // The names need the room more, and the tooltip has the settings in full.
    m_view->header()->setSectionResizeMode(RuleListModel::SettingsColumn, QHeaderView::Interactive);
    m_view->setColumnWidth(RuleListModel::SettingsColumn, fontMetrics().averageCharWidth() * 14);
    m_view->header()->setSectionResizeMode(RuleListModel::MatchesColumn, QHeaderView::ResizeToContents);

    auto* empty = new EmptyState(u"filter", tr("No rules yet"),
                                 tr("A rule changes the settings of an operator, a scope or a node. Right-click a node "
                                    "in the graph, or add one here."));
    empty->setAction(tr("Add Rule…"));
    QWidget* list =
        makePane(makeColumn({{makeToolBar()}, {m_view, 1}, {m_unmatched}},
                            {{spacing::normal, spacing::tight, spacing::normal, spacing::normal}, spacing::tight}));
    m_pages->addWidget(empty);
    m_pages->addWidget(list);
    setLayout(makeColumn({{m_pages}}));

    connect(empty, &EmptyState::actionTriggered, this, &RulesPanel::addRule);
    connect(m_view, &QTreeView::activated, this, &RulesPanel::editSelectedRule);
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { m_document.selection.reveal(m_model->nodesAt(index.row())); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RulesPanel::updateActions);
    connect(&document.model, &ModelState::changed, this, &RulesPanel::showRules);
    connect(&document.recipe, &RecipeEditor::changed, this, [this] {
        if (m_document.recipe.current().settings.rules != m_model->rules())
            showRules();
    });
    showRules();
}

QWidget* RulesPanel::makeToolBar()
{
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    const auto add = [&](QStringView icon, const QString& text, const QKeySequence& keys, const auto& slot) {
        QAction* action = bar->addAction(lineIcon(icon), text, keys, this, slot);
        action->setShortcutContext(Qt::WidgetShortcut);
        m_view->addAction(action);
        return action;
    };
    add(u"add", tr("Add Rule…"), Qt::Key_Insert, &RulesPanel::addRule);
    m_edit = add(u"edit", tr("Edit Rule…"), Qt::Key_F2, &RulesPanel::editSelectedRule);
    m_remove = add(u"remove", tr("Remove Rule"), QKeySequence::Delete, &RulesPanel::removeSelectedRules);
    m_up = add(u"up", tr("Move Up"), Qt::CTRL | Qt::Key_Up, [this] { moveSelectedRule(-1); });
    m_down = add(u"down", tr("Move Down"), Qt::CTRL | Qt::Key_Down, [this] { moveSelectedRule(1); });
    for (QAction* move : {m_up, m_down})
        move->setToolTip(tr("%1. Among rules of one kind, the later wins.").arg(move->text()));
    return bar;
}

void RulesPanel::showRules()
{
    m_model->setRules(m_document.recipe.current().settings.rules);
    m_pages->setCurrentIndex(m_model->rules().empty() ? 0 : 1);
    m_unmatched->hide();
    updateActions();
    findMatchingNodes();
}

void RulesPanel::findMatchingNodes()
{
    m_matching.cancel();
    if (!m_document.model.current() || m_model->rules().empty())
        return;
    const auto match = [model = m_document.model.current(),
                        settings = m_document.recipe.current().settings](const Progress&) {
        const RuleBook book(*model, settings);
        std::vector<RuleMatches> matches(settings.rules.size());
        for (size_t rule = 0; rule < matches.size(); ++rule) {
            const Node* named = book.nodeNamedBy(rule);
            matches[rule] = {book.nodesOf(rule), book.matchCount(rule),
                             named ? displayText(named->label()) : QString()};
        }
        return matches;
    };
    m_matching.start(match, [this](std::vector<RuleMatches> matches) {
        m_model->setMatches(std::move(matches));
        m_unmatched->setText(tr("Rules that match nothing in this model: %1").arg(m_model->unmatchedCount()));
        m_unmatched->setVisible(m_model->unmatchedCount() > 0);
    });
}

std::vector<int> RulesPanel::selectedRows() const
{
    std::vector<int> rows;
    for (const QModelIndex& index : m_view->selectionModel()->selectedRows())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

void RulesPanel::updateActions()
{
    const std::vector<int> rows = selectedRows();
    m_edit->setEnabled(rows.size() == 1);
    m_remove->setEnabled(!rows.empty());
    m_up->setEnabled(rows.size() == 1 && rows.front() > 0);
    m_down->setEnabled(rows.size() == 1 && rows.front() + 1 < m_model->rowCount());
}

void RulesPanel::addRule()
{
    (new RuleDialog(m_document, Rule{.selector = Rule::Selector::OperatorType}, this))->open();
}

void RulesPanel::editSelectedRule()
{
    if (const std::vector<int> rows = selectedRows(); rows.size() == 1)
        (new RuleDialog(m_document, m_model->rules().at(rows.front()), this))->open();
}

void RulesPanel::removeSelectedRules()
{
    const std::vector<int> rows = selectedRows();
    m_document.recipe.edit(Message::tr("Remove %n Rule(s)", nullptr, static_cast<int>(rows.size())),
                           [&](Recipe& recipe) {
                               for (const int row : std::views::reverse(rows))
                                   recipe.settings.rules.erase(recipe.settings.rules.begin() + row);
                           });
}

void RulesPanel::moveSelectedRule(int by)
{
    const int row = selectedRows().at(0);
    m_document.recipe.edit(tr("Move Rule"), [&](Recipe& recipe) {
        std::swap(recipe.settings.rules.at(row), recipe.settings.rules.at(row + by));
    });
    m_view->setCurrentIndex(m_model->index(row + by, 0));
}

} // namespace ql
