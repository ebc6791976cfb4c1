#include "ui/workbench/edit/edit_list.h"

#include "core/edit/edit_text.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/layouts.h"
#include "ui/document/document.h"
#include "ui/document/edit_state.h"

#include <QScrollBar>

namespace ql {
namespace {

QString findingOfEdit(const EditState& edits, size_t index)
{
    if (index < edits.checks().size())
        return edits.checks()[index].finding.text();
    return edits.isWorking() ? EditList::tr("Being applied…") : EditList::tr("Not applied to this model.");
}

} // namespace

EditList::EditList(Document& document)
    : m_document(document)
    , m_edits(document.part<EditState>())
{
    setAccessibleName(tr("Edits"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // The newest edit is the last.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int, int end) { verticalScrollBar()->setValue(end); });
}

void EditList::refresh()
{
    const std::vector<ModelEdit>& edits = m_document.recipe.current().edits;
    QStringList texts;
    for (size_t index = 0; index < edits.size(); ++index)
        texts << describeEdit(edits[index]).text() << findingOfEdit(m_edits, index);
    if (std::exchange(m_shown, texts) == texts && widget() != nullptr)
        return;

    QVBoxLayout* rows = makeColumn({}, {.spacing = spacing::tight});
    for (size_t index = 0; index < edits.size(); ++index)
        rows->addWidget(makeEditRow(index));
    if (edits.empty())
        rows->addWidget(makeHintLabel(
            tr("None yet. Each is checked by running the model, and can be undone. The file stays as it is.")));
    // The button that was clicked may be among the old rows.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(makePane(rows));
    fitHeight();
}

QWidget* EditList::makeEditRow(size_t index)
{
    const bool isApplied = index < m_edits.checks().size();
    const bool isEqual = isApplied && m_edits.checks()[index].outputsEqual;
    auto* icon =
        new IconLabel(isEqual ? lineIcon(u"success", Tone::Success)
                              : severityIcon(isApplied || m_edits.isWorking() ? Severity::Warning : Severity::Failure),
                      16);
    icon->setAccessibleName(isEqual ? tr("The outputs are equal") : tr("Not checked"));
    icon->setToolTip(icon->accessibleName());

    const QString description = describeEdit(m_document.recipe.current().edits[index]).text();
    QToolButton* remove = makeIconButton(lineIcon(u"close", Tone::Muted), tr("Remove this edit"));
    remove->setAccessibleDescription(description);
    connect(remove, &QToolButton::clicked, this, [this, index] { m_edits.remove(index); });
    QVBoxLayout* words = makeColumn(
        {{narrowable(makePlainLabel(description))}, {narrowable(makeHintLabel(findingOfEdit(m_edits, index)))}},
        noGaps);
    return makePane(
        makeRow({{icon, 0, Qt::AlignTop}, {words, 1}, {remove, 0, Qt::AlignTop}}, {.spacing = spacing::normal}));
}

void EditList::setMostHeight(int pixels)
{
    m_mostHeight = pixels;
    fitHeight();
}

void EditList::fitHeight()
{
    if (widget() != nullptr)
        setFixedHeight(std::min(widget()->heightForWidth(width()), m_mostHeight));
}

void EditList::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    fitHeight();
}

} // namespace ql
