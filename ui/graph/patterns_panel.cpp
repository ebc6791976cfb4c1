#include "ui/graph/patterns_panel.h"

#include "core/base/format.h"
#include "core/browse/pattern_tally.h"
#include "ui/common/empty_state.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"

#include <QEvent>
#include <QHeaderView>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

namespace ql {
namespace {

constexpr int listedRole = Qt::UserRole;

} // namespace

PatternsPanel::PatternsPanel(Document& document)
    : m_document(document)
    , m_pages(new QStackedWidget(this))
    , m_empty(new EmptyState(u"pattern", {}, {}))
    , m_mistake(narrowable(makePlainLabel()))
    , m_mistakeRow(
          makePane(makeRow({{new IconLabel(severityIcon(Severity::Warning), 16), 0, Qt::AlignTop}, {m_mistake, 1}},
                           {stripMargins, spacing::tight})))
    , m_basis(makeHintLabel())
    , m_tree(new QTreeWidget)
    , m_explanation(makeHintLabel())
    , m_position(makePlainLabel())
    , m_previous(makeIconButton(lineIcon(u"left"), tr("Previous occurrence")))
    , m_next(makeIconButton(lineIcon(u"right"), tr("Next occurrence")))
{
    m_tree->setAccessibleName(tr("Patterns"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setIndentation(12);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setFocusProxy(m_tree);

    QWidget* page = makePane(makeColumn({{m_tree, 1}, {makeStepper()}}, noGaps));
    m_pages->addWidget(m_empty);
    m_pages->addWidget(page);
    m_basis->setContentsMargins(stripMargins);
    setLayout(makeColumn({{m_mistakeRow}, {m_basis}, {m_pages, 1}}, noGaps));

    connect(m_tree, &QTreeWidget::itemSelectionChanged, this, &PatternsPanel::startOnCurrentRow);
    connect(m_tree, &QTreeWidget::itemActivated, this, [this] { step(1); });
    connect(m_previous, &QToolButton::clicked, this, [this] { step(-1); });
    connect(m_next, &QToolButton::clicked, this, [this] { step(1); });
    connect(&document.model, &ModelState::changed, this, &PatternsPanel::fill);
    connect(&document.plan, &PlanState::changed, this, &PatternsPanel::fill);
    fill();
}

QWidget* PatternsPanel::makeStepper()
{
    QHBoxLayout* row = makeRow({{m_position, 1}, {m_previous}, {m_next}});
    return makePane(
        makeColumn({{m_explanation}, {row}}, {{spacing::normal, spacing::tight, spacing::tight, spacing::tight}, 0}));
}

QTreeWidgetItem* PatternsPanel::addRow(QTreeWidgetItem* heading, const QString& title, Listed listed)
{
    auto* item = heading != nullptr ? new QTreeWidgetItem(heading) : new QTreeWidgetItem(m_tree);
    item->setText(0, title);
    item->setText(1, formatCount(std::ssize(listed.occurrences)));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setToolTip(0, plainToolTip(title + u'\n' + listed.explanation));
    item->setData(0, listedRole, static_cast<int>(m_listed.size()));
    for (int column = 0; heading == nullptr && column < 2; ++column)
        item->setFont(column, scaledFont(font(), 1, QFont::DemiBold));
    m_listed.push_back(std::move(listed));
    return item;
}

void PatternsPanel::fill()
{
    if (currentListed() != nullptr)
        GraphBrowser::of(m_document).setMatches({});
    const QSignalBlocker blocker(m_tree);
    m_tree->clear();
    m_listed.clear();
    const std::shared_ptr<const PatternGroups> found = m_document.plan.groups();
    const PatternGroups none;
    const PatternGroups& groups = found ? *found : none;
    const GraphStyle style = GraphStyle::of(palette());

    std::map<GroupKind, Listed> kinds;
    for (const PatternGroup& group : groups.groups)
        kinds[group.kind].occurrences.push_back(group.nodes);
    std::map<GroupKind, QTreeWidgetItem*> headings;
    for (auto& [kind, listed] : kinds) {
        listed.explanation = groupKindMeaning(kind).text();
        headings[kind] = addRow(nullptr, groupKindName(kind).text(), std::move(listed));
        headings[kind]->setIcon(0, swatchIcon(style.groupTint(kind), style.groupPen(kind)));
    }
    for (const GroupTally& tally : tallyGroups(groups)) {
        Listed listed{groupKindMeaning(tally.kind).text()};
        if (tally.kind != GroupKind::Recognised && !tally.becomes.empty() && toQString(tally.becomes) != tally.title)
            listed.explanation += u' ' + tr("It becomes %1.").arg(toQString(tally.becomes));
        for (const int group : tally.groups)
            listed.occurrences.push_back(groups.groups[group].nodes);
        addRow(headings.at(tally.kind), tally.title, std::move(listed));
    }

    if (!groups.nearMisses.empty()) {
        Listed all{tr("These nodes would be fused but for one thing.")};
        for (const NearMiss& miss : groups.nearMisses)
            all.occurrences.push_back(miss.nodes);
        QTreeWidgetItem* heading = addRow(nullptr, tr("Near misses"), std::move(all));
        heading->setIcon(0, lineIcon(u"warning", Tone::Warning));
        for (const NearMissTally& tally : tallyNearMisses(groups)) {
            Listed listed{tally.cause.text()};
            for (const int miss : tally.nearMisses)
                listed.occurrences.push_back(groups.nearMisses[miss].nodes);
            addRow(heading, tally.title, std::move(listed));
        }
    }

    m_tree->expandAll();
    showBasis(found.get());
    m_pages->setCurrentIndex(m_listed.empty() ? 0 : 1);
    m_empty->setText(tr("No patterns"), found ? tr("The chosen backend fuses nothing in this model.")
                                              : tr("What the backend fuses is listed here once a model is open."));
    updateStepper();
}

const PatternsPanel::Listed* PatternsPanel::currentListed() const
{
    const QList<QTreeWidgetItem*> selected = m_tree->selectedItems();
    return selected.isEmpty() ? nullptr : &m_listed[selected.front()->data(0, listedRole).toInt()];
}

void PatternsPanel::startOnCurrentRow()
{
    std::vector<NodeId> all;
    if (const Listed* listed = currentListed()) {
        for (const std::vector<NodeId>& nodes : listed->occurrences)
            all.insert(all.end(), nodes.begin(), nodes.end());
    }
    GraphBrowser::of(m_document).setMatches(std::move(all));
    m_occurrence = 0;
    step(0);
}

void PatternsPanel::step(int by)
{
    if (const Listed* listed = currentListed()) {
        const auto count = static_cast<int>(listed->occurrences.size());
        m_occurrence = (m_occurrence + by + count) % count;
        m_document.selection.reveal(listed->occurrences[m_occurrence]);
    }
    updateStepper();
}

void PatternsPanel::showBasis(const PatternGroups* groups)
{
    // The banner has it too, but only until a model is opened.
    const std::optional<Error>& mistake = m_document.backend.mistake();
    m_mistake->setText(mistake ? mistake->cause().text().section(u'\n', 0, 0) + u'\n' + mistake->remedy().text()
                               : QString());
    m_mistakeRow->setHidden(!mistake);
    const bool hasGroups = groups != nullptr && !groups->groups.empty();
    m_basis->setText(hasGroups ? groupBasisMeaning(groups->basis).text() : QString());
    m_basis->setHidden(!hasGroups);
}

void PatternsPanel::updateStepper()
{
    const Listed* listed = currentListed();
    m_explanation->setText(listed != nullptr ? listed->explanation : tr("Choose a pattern to step through it."));
    if (listed != nullptr)
        m_position->setText(
            tr("%1 of %2").arg(formatCount(m_occurrence + 1), formatCount(std::ssize(listed->occurrences))));
    for (QWidget* widget : std::initializer_list<QWidget*>{m_position, m_previous, m_next})
        widget->setVisible(listed != nullptr);
}

void PatternsPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        fill();
    QWidget::changeEvent(event);
}

} // namespace ql
