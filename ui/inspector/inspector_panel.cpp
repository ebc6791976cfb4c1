#include "ui/inspector/inspector_panel.h"

#include "core/trial/values/value_place.h"
#include "ui/common/empty_state.h"
#include "ui/document/document.h"
#include "ui/graph/graph_browser.h"
#include "ui/inspector/group_page.h"
#include "ui/inspector/model_page.h"
#include "ui/inspector/node_page.h"
#include "ui/inspector/value_page.h"

#include <QApplication>
#include <QScrollBar>
#include <QTimer>
#include <QVBoxLayout>

namespace ql {
namespace {

/// After a change of shapes the page is made anew, and the user should not notice.
void carryOverPosition(const QScrollArea& from, QScrollArea& to)
{
    const QWidget* focused = from.focusWidget();
    if (focused && focused->hasFocus() && !focused->objectName().isEmpty()) {
        if (auto* same = to.findChild<QWidget*>(focused->objectName()))
            same->setFocus();
    }
    QTimer::singleShot(
        0, &to, [&to, position = from.verticalScrollBar()->value()] { to.verticalScrollBar()->setValue(position); });
}

/// A link that is followed by keyboard must not leave the focus behind on a page that is gone.
void focusFirstField(QWidget& page)
{
    for (QWidget* field = page.nextInFocusChain(); field != &page; field = field->nextInFocusChain()) {
        if (page.isAncestorOf(field) && field->isVisible() && (field->focusPolicy() & Qt::TabFocus) != 0)
            return field->setFocus(Qt::TabFocusReason);
    }
}

} // namespace

InspectorPanel::InspectorPanel(Document& document)
    : m_document(document)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&document.selection, &Selection::changed, this, &InspectorPanel::markStale);
    connect(&GraphBrowser::of(document), &GraphBrowser::structureChanged, this, &InspectorPanel::markStale);
}

void InspectorPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    rebuild();
}

void InspectorPanel::markStale()
{
    m_stale = true;
    // Not at once, since a link on the old page may be what asks.
    QTimer::singleShot(0, this, &InspectorPanel::rebuild);
}

void InspectorPanel::rebuild()
{
    if (!m_stale || !isVisible())
        return;
    m_stale = false;
    const bool hadFocus = m_page && m_page->isAncestorOf(QApplication::focusWidget());
    const std::unique_ptr<QWidget> old(std::exchange(m_page, makePage()));
    if (old)
        layout()->removeWidget(old.get());
    layout()->addWidget(m_page);
    m_page->show();

    const auto* oldPage = qobject_cast<QScrollArea*>(old.get());
    auto* newPage = qobject_cast<QScrollArea*>(m_page);
    const std::pair selected(m_document.selection.nodes(), m_document.selection.value());
    if (std::exchange(m_shown, selected) == selected && oldPage && newPage)
        carryOverPosition(*oldPage, *newPage);
    else if (hadFocus)
        focusFirstField(*m_page);
}

QWidget* InspectorPanel::makePage() const
{
    const std::shared_ptr<const ModelStructure> structure = GraphBrowser::of(m_document).ownStructure();
    if (!structure)
        return new EmptyState(u"information", tr("Nothing to inspect yet"),
                              tr("Open a model, and then click any of its nodes."));
    const bool showsBoth = structure != GraphBrowser::of(m_document).structure();
    if (const std::string& value = m_document.selection.value(); !value.empty()) {
        if (const Body* body =
                bodyOfValue(*structure, value, showsBoth ? mainBody : GraphBrowser::of(m_document).options().body))
            return new ValuePage(m_document, structure, *body, value);
    }
    std::vector<NodePlace> places;
    for (const NodeId id : m_document.selection.nodes()) {
        if (const std::optional<NodePlace> place = structure->placeOf(id))
            places.push_back(*place);
    }
    const bool hasSelection = !m_document.selection.nodes().empty() || !m_document.selection.value().empty();
    if (places.empty() && hasSelection && showsBoth)
        return new EmptyState(u"compare", tr("Only the other model has this"), tr("The Diff page has its details."));
    if (places.empty())
        return new ModelPage(m_document, structure);
    if (places.size() == 1)
        return new NodePage(m_document, structure, places.front());
    return new GroupPage(m_document, structure, places);
}

} // namespace ql
