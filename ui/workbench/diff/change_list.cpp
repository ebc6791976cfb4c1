#include "ui/workbench/diff/change_list.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "ui/common/icons.h"
#include "ui/document/document.h"
#include "ui/draw/graph_colouring.h"
#include "ui/results/figure_table.h"
#include "ui/results/panel_widgets.h"
#include "ui/workbench/diff/diff_state.h"
#include "ui/workbench/diff/diff_wording.h"

#include <QComboBox>
#include <QEvent>
#include <QHeaderView>
#include <QLineEdit>
#include <QTextBrowser>

#include <bit>
#include <ranges>
#include <unordered_set>

namespace ql {
namespace {

constexpr std::array allDiffKinds{DiffKind::Added, DiffKind::Removed, DiffKind::Changed, DiffKind::Renamed};
/// A Concat may have thousands of inputs.
constexpr size_t mostDetailsListed = 100;

int maskOfKind(DiffKind kind)
{
    return 1 << static_cast<int>(kind);
}

QString withChangeSign(DiffKind kind, const QString& text)
{
    const std::optional<NodeChange> change = nodeChangeOf(kind);
    return change && change != NodeChange::Changed ? changeSign(*change) + u' ' + text : text;
}

/// "+ Relu", or "Conv: strides, weights".
QString whatHasChanged(const NodeDiff& entry)
{
    QStringList parts;
    for (const Difference& detail : entry.details | std::views::take(mostDetailsListed)) {
        if (entry.kind != DiffKind::Changed || detail.kind() == DiffKind::Renamed
            || detail.aspect == Difference::Aspect::Operator)
            continue;
        if (detail.aspect == Difference::Aspect::Attribute)
            parts.append(displayText(detail.subject));
        else
            parts.append(detail.aspect == Difference::Aspect::Weight ? ChangeList::tr("weights")
                                                                     : ChangeList::tr("wiring"));
    }
    parts.removeDuplicates();
    const QString op = withChangeSign(entry.kind, diffNodeOperator(entry));
    return parts.isEmpty() ? op : ChangeList::tr("%1: %2").arg(op, parts.join(", "_L1));
}

QString whatHasChanged(const Difference& difference)
{
    const bool isInBoth = difference.sides[OldSide] && difference.sides[NewSide];
    return withChangeSign(difference.kind(), isInBoth ? differenceText(difference) : oneSidedText(difference));
}

} // namespace

ChangeList::ChangeList(Document& document)
    : m_document(document)
    , m_state(document.part<DiffState>())
    , m_filter(new QLineEdit)
    , m_kinds(new QComboBox)
    , m_table(new FigureTable(tr("Differences")))
    , m_details(new QTextBrowser)
{
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter the differences"));
    m_filter->setClearButtonEnabled(true);
    m_kinds->setAccessibleName(tr("Kind of difference"));
    m_kinds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_details->setAccessibleName(tr("Details of the difference"));
    m_details->setPlaceholderText(tr("Choose a row, or a coloured node on the graph."));
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_details->setTabChangesFocus(true);
    m_details->setFrameShape(QFrame::NoFrame);
    auto* panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_table);
    panes->addWidget(m_details);
    panes->setSizes({2000, 1000});
    setLayout(makeColumn({{makeRow({{m_filter, 1}, {m_kinds}}, toolRowGaps)}, {panes, 1}}, noGaps));

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_table->setFilter(text);
        showDetails();
    });
    connect(m_kinds, &QComboBox::currentIndexChanged, this, &ChangeList::fillTable);
    connect(m_table, &FigureTable::rowChosen, this, &ChangeList::goToRow);
    connect(m_table, &FigureTable::rowOpened, this, &ChangeList::goToRow);
    connect(&m_state, &DiffState::changed, this, &ChangeList::adoptDiff);
    connect(&document.selection, &Selection::changed, this, &ChangeList::followSelection);
    adoptDiff();
}

void ChangeList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        fillTable();
    QWidget::changeEvent(event);
}

void ChangeList::adoptDiff()
{
    // The table's cells point into the earlier one until it is filled again.
    const std::shared_ptr<const ModelDiff> earlier = std::exchange(m_diff, m_state.diff());
    if (earlier == m_diff)
        return;
    const QSignalBlocker blocker(m_kinds);
    m_kinds->clear();
    std::int64_t beyondNames = 0;
    int mask = 0;
    for (const DiffKind kind : m_diff ? std::span<const DiffKind>(allDiffKinds) : std::span<const DiffKind>()) {
        const std::int64_t count = m_diff->count(kind) + std::ranges::count(m_diff->general, kind, &Difference::kind);
        if (count == 0)
            continue;
        m_kinds->addItem(u"%1 (%2)"_s.arg(diffKindName(kind), formatCount(count)), maskOfKind(kind));
        if (kind != DiffKind::Renamed) {
            beyondNames += count;
            mask |= maskOfKind(kind);
        }
    }
    if (std::popcount(static_cast<unsigned>(mask)) > 1) {
        const bool hasRenamed = m_kinds->findData(maskOfKind(DiffKind::Renamed)) >= 0;
        m_kinds->insertItem(0, (hasRenamed ? tr("All but names (%1)") : tr("All (%1)")).arg(formatCount(beyondNames)),
                            mask);
    }
    m_kinds->setCurrentIndex(0);
    fillTable();
}

void ChangeList::fillTable()
{
    m_rows.clear();
    if (m_diff) {
        for (const Difference& difference : m_diff->general)
            m_rows.push_back({.general = &difference});
        for (const NodeDiff& entry : m_diff->nodes)
            m_rows.push_back({.node = &entry});
    }
    std::erase_if(m_rows, [mask = m_kinds->currentData().toInt()](const Row& row) {
        return (mask & maskOfKind(row.kind())) == 0;
    });

    std::ranges::stable_partition(
        m_rows, [](const Row& row) { return row.node || row.general->aspect != Difference::Aspect::UnusedWeight; });

    const GraphStyle style = GraphStyle::of(palette());
    std::map<DiffKind, QIcon> swatches;
    for (const DiffKind kind : allDiffKinds) {
        const std::optional<NodeChange> change = nodeChangeOf(kind);
        swatches[kind] = swatchIcon(change ? changeFill(*change, style) : style.neutralFill, style.border);
    }
    const auto nameCell = [this, swatches](size_t at) {
        const Row& row = m_rows[at];
        return FigureCell{.text =
                              row.node ? diffNodeTitle(*row.node, m_state.openSide()) : differenceTitle(*row.general),
                          .icon = swatches.at(row.kind())};
    };
    const auto changeCell = [this](size_t at) {
        const Row& row = m_rows[at];
        const QString text = row.node ? whatHasChanged(*row.node) : whatHasChanged(*row.general);
        return FigureCell{.text = text, .toolTip = diffKindName(row.kind()) + u'\n' + text};
    };
    const auto sqnrOf = [](const Row& row) {
        return row.node ? row.node->lowestSqnrDb() : row.general->values.value_or(ValueChange()).sqnrDb;
    };
    using enum FigureColumn::Kind;
    std::vector<FigureColumn> columns{{tr("Name"), Name, {}, nameCell}, {tr("Change"), Text, {}, changeCell}};
    if (std::ranges::any_of(m_rows, [&](const Row& row) { return sqnrOf(row).has_value(); })) {
        columns.push_back({u"SQNR"_s, Number, tr("Of the node's most changed weight. Lower is further apart."),
                           [this, sqnrOf](size_t at) {
                               const std::optional<double> sqnr = sqnrOf(m_rows[at]);
                               return FigureCell{sqnr ? formatDecibels(*sqnr) : QString(), sqnr};
                           }});
    }
    m_table->setTable(m_rows.size(), std::move(columns));
    // In so narrow a page the texts share the room, rather than push the figure out of sight.
    for (const int column : {0, 1})
        m_table->header()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_table->header()->setStretchLastSection(false);
    followSelection();
    showDetails();
}

void ChangeList::goToRow(size_t row)
{
    showDetails();
    if (m_rows[row].node)
        m_state.reveal(m_rows[row].node->nodes);
}

void ChangeList::followSelection()
{
    if (m_table->hasFocus() || m_diff != m_state.diff())
        return;
    const std::unordered_set<NodeId> selected(m_document.selection.nodes().begin(), m_document.selection.nodes().end());
    const auto found = std::ranges::find_if(
        m_rows, [&](const Row& row) { return row.node && selected.contains(m_state.idOnGraph(row.node->nodes)); });
    m_table->chooseRow(found == m_rows.end() ? std::nullopt : std::optional<size_t>(found - m_rows.begin()));
    showDetails();
}

void ChangeList::showDetails()
{
    m_details->clear();
    const std::optional<size_t> chosen = m_table->chosenRow();
    if (!chosen)
        return;
    QTextCursor cursor(m_details->document());
    QTextCharFormat bold;
    bold.setFontWeight(QFont::DemiBold);
    QTextBlockFormat spaced;
    spaced.setTopMargin(spacing::tight);
    const auto addLine = [&](const QString& title, const QString& text) {
        if (!cursor.atStart())
            cursor.insertBlock(spaced);
        cursor.insertText(title + u"  "_s, bold);
        cursor.insertText(text, {});
    };
    const Row& row = m_rows[*chosen];
    if (row.general)
        return addLine(differenceTitle(*row.general), differenceText(*row.general));

    const NodeDiff& entry = *row.node;
    addLine(diffNodeTitle(entry, m_state.openSide()),
            u"%1 · %2"_s.arg(diffNodeOperator(entry), diffKindName(entry.kind)));
    const bool isInBoth = entry.nodes[OldSide] && entry.nodes[NewSide];
    for (const Difference& detail : entry.details | std::views::take(mostDetailsListed))
        addLine(differenceTitle(detail), isInBoth ? differenceText(detail) : oneSidedText(detail));
    if (entry.details.size() > mostDetailsListed)
        addLine(u"…"_s, tr("%n more", nullptr, static_cast<int>(entry.details.size() - mostDetailsListed)));
    m_details->moveCursor(QTextCursor::Start);
}

} // namespace ql
