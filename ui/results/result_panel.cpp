#include "ui/results/result_panel.h"

#include "ui/common/empty_state.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"

#include <QStackedLayout>

namespace ql {

ResultPanel::ResultPanel(Document& document, QStringView icon, QString purpose)
    : m_document(document)
    , m_purpose(std::move(purpose))
    , m_pages(new QStackedLayout(this))
    , m_empty(new EmptyState(icon, {}, {}))
    , m_contentLayout(makeColumn({}, noGaps))
{
    m_pages->addWidget(m_empty);
    m_pages->addWidget(makePane(m_contentLayout));

    connect(&document.result, &ResultState::changed, this, &ResultPanel::refill);
    connect(&document.model, &ModelState::changed, this, &ResultPanel::refill);
    connect(&document.selection, &Selection::changed, this, &ResultPanel::catchUp);
    connect(&document.recipe, &RecipeEditor::changed, this, &ResultPanel::catchUp);
    connect(&document.runner, &Runner::taskChanged, this, &ResultPanel::catchUp);
}

void ResultPanel::fillWithoutResult()
{
    showEmpty(tr("No results yet"), m_purpose);
}

void ResultPanel::refill()
{
    m_needsFill = true;
    catchUp();
}

void ResultPanel::catchUp()
{
    if (!isVisible())
        return;
    if (std::exchange(m_needsFill, false)) {
        m_bundle = m_document.result.bundle();
        if (m_bundle) {
            showContent();
            fill();
        } else {
            fillWithoutResult();
        }
    }
    if (m_pages->currentWidget() != m_empty)
        followDocument();
}

void ResultPanel::showContent()
{
    m_pages->setCurrentWidget(m_contentLayout->parentWidget());
}

void ResultPanel::showEmpty(const QString& title, const QString& hint)
{
    m_empty->setText(title, hint);
    m_pages->setCurrentWidget(m_empty);
}

void ResultPanel::showNotMeasured(const QString& title)
{
    if (!m_bundle->recipe.verify)
        showEmpty(title, tr("Checking was switched off for this run. Switch it on in the settings, and run again."));
    else if (!m_bundle->result.parity)
        showEmpty(title, tr("This run had no samples. Drop a folder of pictures, an array or a text file on the "
                            "window, and run again."));
    else
        showEmpty(title, tr("This result holds no such figures. The Problems tab says why, where that is known."));
}

bool ResultPanel::canEditRules() const
{
    return m_document.model.current() && m_bundle && !m_bundle->isComparison();
}

bool ResultPanel::isSelected(const std::vector<NodeId>& nodes) const
{
    return std::ranges::find_first_of(nodes, m_document.selection.nodes()) != nodes.end();
}

void ResultPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    catchUp();
}

} // namespace ql
