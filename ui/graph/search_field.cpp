#include "ui/graph/search_field.h"

#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/browse/search.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"

#include <QAbstractItemView>
#include <QAction>
#include <QCompleter>
#include <QKeyEvent>
#include <QStandardItemModel>

namespace ql {
namespace {

/// Enter steps through all; the list is for choosing among a few.
constexpr size_t mostListedHits = 200;
constexpr int hitListWidth = 460;
/// Taken by the field's own two buttons.
constexpr int trailingButtonsWidth = 52;

} // namespace

SearchField::SearchField(Document& document)
    : m_browser(GraphBrowser::of(document))
    , m_isExpression(addAction(lineIcon(u"expression", Tone::Muted), TrailingPosition))
    , m_count(makeHintLabel({}, this))
    , m_rows(new QStandardItemModel(this))
    , m_list(new QCompleter(m_rows, this))
    , m_job(new Job(this))
{
    setAccessibleName(tr("Search the graph"));
    setPlaceholderText(tr("Search nodes and tensors"));
    setClearButtonEnabled(true);
    addAction(lineIcon(u"search", Tone::Muted), LeadingPosition);
    m_isExpression->setText(tr("Regular expression (Alt+R)"));
    m_isExpression->setCheckable(true);
    m_isExpression->setShortcut(tr("Alt+R"));
    m_isExpression->setShortcutContext(Qt::WidgetShortcut);
    m_count->setWordWrap(false);
    m_count->setAttribute(Qt::WA_TransparentForMouseEvents);

    m_list->setWidget(this);
    m_list->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_list->setMaxVisibleItems(12);
    m_list->popup()->setAccessibleName(tr("Search results"));
    m_list->popup()->setTextElideMode(Qt::ElideMiddle);

    connect(this, &QLineEdit::textChanged, this, &SearchField::search);
    connect(&m_browser, &GraphBrowser::structureChanged, this, &SearchField::search);
    connect(m_isExpression, &QAction::toggled, this, [this](bool on) {
        m_isExpression->setIcon(lineIcon(u"expression", on ? Tone::Accent : Tone::Muted));
        setPlaceholderText(on ? tr("Search by regular expression") : tr("Search nodes and tensors"));
        search();
    });
    connect(m_list, qOverload<const QModelIndex&>(&QCompleter::highlighted), this, [this](const QModelIndex& index) {
        if (index.isValid())
            showHit(index.row());
    });
    connect(m_job, &Job::failed, this, [this](const Error& error) {
        showHits({});
        showCount(tr("Not valid"), error.text());
    });
    search();
}

QSize SearchField::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 40, QLineEdit::sizeHint().height()};
}

void SearchField::search()
{
    if (!m_browser.structure() || text().trimmed().isEmpty()) {
        m_job->cancel();
        showHits({});
        return showCount({});
    }
    m_job->start([structure = m_browser.structure(), query = text(), isExpression = m_isExpression->isChecked()](
                     const Progress& progress) { return searchNodes(*structure, query, isExpression, progress); },
                 [this](const std::vector<SearchHit>& hits) { showHits(hits); });
}

void SearchField::showHits(const std::vector<SearchHit>& hits)
{
    const bool hadHits = !std::exchange(m_found, {}).empty();
    m_shown = -1;
    m_rows->clear();
    const GraphStyle style = GraphStyle::of(palette());
    QList<QStandardItem*> rows;
    for (const SearchHit& hit : hits) {
        m_found.push_back(hit.node);
        const std::optional<NodePlace> place = m_found.size() <= mostListedHits && m_browser.structure()
                                                 ? m_browser.structure()->placeOf(hit.node)
                                                 : std::nullopt;
        if (!place)
            continue;
        const Node* node = &m_browser.structure()->nodeAt(*place);
        const QString name =
            hit.tensor.empty() ? ql::displayText(node->label()) : tr("tensor %1").arg(ql::displayText(hit.tensor));
        rows << new QStandardItem(swatchIcon(style.familyFill(operatorNamed(node->op).family), style.border),
                                  ql::displayText(node->op) + u"   "_s + name);
    }
    if (!rows.isEmpty())
        m_rows->appendColumn(rows);
    if (hadHits || !hits.empty())
        m_browser.setMatches(m_found);
    showCount(hits.empty() ? tr("No match") : formatCount(std::ssize(hits)));
    if (std::exchange(m_stepWhenFound, false))
        step(1);
    else
        showList();
}

void SearchField::showList()
{
    if (m_found.empty() || !hasFocus())
        return m_list->popup()->hide();
    const int listWidth = std::max(width(), hitListWidth);
    const QSignalBlocker blocker(m_list);
    m_list->complete({width() - listWidth, 0, listWidth, height()});
    m_list->popup()->setCurrentIndex({});
}

void SearchField::showCount(const QString& text, const QString& explanation)
{
    setToolTip(plainToolTip(!explanation.isEmpty()
                                ? explanation
                                : tr("Finds nodes by name, operator or tensor. Put op:, name: or tensor: "
                                     "in front to look at only one. Enter goes to the next match.")));
    m_count->setText(text);
    m_count->adjustSize();
    placeCount();
    setTextMargins(0, 0, text.isEmpty() ? 0 : m_count->width() + spacing::tight, 0);
}

void SearchField::placeCount()
{
    m_count->move(width() - trailingButtonsWidth - m_count->width(), (height() - m_count->height()) / 2);
}

void SearchField::step(int by)
{
    if (const auto count = static_cast<int>(m_found.size()); count > 0)
        showHit((std::max(m_shown, by < 0 ? 0 : -1) + by + count) % count);
}

void SearchField::showHit(int hit)
{
    m_shown = hit;
    showCount(tr("%1 of %2").arg(formatCount(hit + 1), formatCount(std::ssize(m_found))));
    m_browser.document().selection.reveal({m_found[hit]});
}

void SearchField::keyPressEvent(QKeyEvent* event)
{
    const bool isListed = m_list->popup()->isVisible();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        m_list->popup()->hide();
        m_stepWhenFound = m_job->isRunning();
        // From the list, Enter settles on the row that is shown already.
        if (!m_stepWhenFound && !(isListed && m_list->popup()->currentIndex().isValid()))
            step(event->modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    } else if (event->key() == Qt::Key_Down) {
        showList();
    } else if (event->key() == Qt::Key_Escape && !isListed && !text().isEmpty()) {
        clear();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void SearchField::resizeEvent(QResizeEvent* event)
{
    QLineEdit::resizeEvent(event);
    placeCount();
}

} // namespace ql
