#include "ui/rules/backend_panel.h"

#include "core/backend/backend.h"
#include "core/base/format.h"
#include "core/plan/groups.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/draw/theme.h"
#include "ui/rules/backend_text.h"

#include <QHeaderView>
#include <QScrollArea>
#include <QSplitter>
#include <QStandardItemModel>
#include <QTreeView>

namespace ql {
namespace {

enum BackendColumn : std::uint8_t { PatternColumn, KindColumn, UsesColumn };

QWidget* makeRuleDetailsArea(QLabel* title, QLabel* details)
{
    for (QLabel* label : {title, details}) {
        label->setWordWrap(true);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }
    auto* area = new QScrollArea;
    area->setWidget(makePane(makeColumn({{title}, {details}, {Stretch()}}, {.margins = {0, spacing::tight, 0, 0}})));
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    return area;
}

} // namespace

BackendPanel::BackendPanel(Document& document)
    : m_document(document)
    , m_title(makeHeadingLabel({}, 1.1))
    , m_facts(makeHintLabel())
    , m_rules(new QStandardItemModel(this))
    , m_view(new QTreeView)
    , m_ruleTitle(makeHeadingLabel({}))
    , m_ruleDetails(makePlainLabel())
{
    m_title->setWordWrap(true);
    m_rules->setHorizontalHeaderLabels({tr("Rule"), tr("Runs as"), tr("Used")});
    m_rules->horizontalHeaderItem(UsesColumn)
        ->setToolTip(tr("How often the rule is used in this model. Double-click a rule to see where."));
    m_view->setAccessibleName(tr("The backend’s rules"));
    m_view->setModel(m_rules);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(PatternColumn, QHeaderView::Stretch);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(makeRuleDetailsArea(m_ruleTitle, m_ruleDetails));
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({1000, 1000});

    setLayout(makeColumn({{m_title}, {m_facts}, {splitter, 1}}, {panelMargins}));

    connect(&document.backend, &BackendState::changed, this, &BackendPanel::showBackend);
    connect(&document.model, &ModelState::changed, this, &BackendPanel::showUses);
    connect(&document.plan, &PlanState::changed, this, &BackendPanel::showUses);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &BackendPanel::showCurrentRule);
    connect(m_view, &QTreeView::activated, this, [this] {
        if (const int pattern = currentPattern(); pattern >= 0 && !m_uses.at(pattern).empty())
            m_document.selection.reveal(m_uses.at(pattern));
    });
    showBackend();
}

int BackendPanel::currentPattern() const
{
    const int row = m_view->currentIndex().row();
    return m_document.backend.current() && row < std::ssize(m_document.backend.current()->patterns) ? row : -1;
}

void BackendPanel::showBackend()
{
    const std::shared_ptr<const Backend> backend = m_document.backend.current();
    if (!backend)
        return;
    const int row = m_view->currentIndex().row();
    m_title->setText(backend->title);
    m_facts->setText(BackendText::facts(*backend));
    m_facts->setVisible(!m_facts->text().isEmpty());
    m_rules->setRowCount(0);
    for (const Pattern& pattern : backend->patterns) {
        auto* name = new QStandardItem(toQString(pattern.name));
        name->setToolTip(plainToolTip(BackendText::shape(pattern)));
        auto* uses = new QStandardItem;
        uses->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_rules->appendRow({name, new QStandardItem(BackendText::kind(pattern)), uses});
    }
    showUses();
    m_view->setCurrentIndex(m_rules->index(row >= 0 && row < m_rules->rowCount() ? row : 0, PatternColumn));
    showCurrentRule();
}

void BackendPanel::showUses()
{
    const std::shared_ptr<const Backend> backend = m_document.backend.current();
    if (!backend)
        return;
    std::map<std::string_view, size_t> rows;
    for (const Pattern& pattern : backend->patterns)
        rows.emplace(pattern.name, rows.size());
    m_uses.assign(rows.size(), {});
    std::vector<int> counts(rows.size());
    const auto count = [&](const std::string& name, const std::vector<NodeId>& nodes, bool isUnit) {
        const auto row = rows.find(name);
        if (row == rows.end() || (backend->patterns[row->second].fusion == Fusion::Integer) != isUnit)
            return;
        ++counts[row->second];
        m_uses[row->second].insert(m_uses[row->second].end(), nodes.begin(), nodes.end());
    };
    if (m_document.plan.current() && m_document.plan.groups()) {
        for (const Unit& unit : m_document.plan.current()->units)
            count(unit.pattern, unit.nodes, true);
        for (const PatternGroup& group : m_document.plan.groups()->groups)
            count(group.pattern, group.nodes, false);
    }
    for (int row = 0; row < std::min<qsizetype>(m_rules->rowCount(), std::ssize(counts)); ++row)
        m_rules->item(row, UsesColumn)->setText(counts[row] > 0 ? formatCount(counts[row]) : QString());
}

void BackendPanel::showCurrentRule()
{
    const int row = currentPattern();
    const Pattern* pattern = row < 0 ? nullptr : &m_document.backend.current()->patterns[row];
    m_ruleTitle->setText(pattern ? BackendText::shape(*pattern) : QString());
    m_ruleDetails->setText(pattern ? BackendText::details(*pattern) : QString());
}

} // namespace ql
