#include "ui/workbench/edit/interface_table.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace ql {
namespace {

class InterfaceCellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// An earlier edit that ends must not take away what is being typed.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        const auto* field = qobject_cast<QLineEdit*>(editor);
        if (!field->isModified() && field->text() != index.data(Qt::EditRole).toString())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    /// A shape needs more room than its cell, so the field takes all of the row after the name.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override
    {
        QRect area = option.rect;
        if (index.column() != InterfaceModel::NameColumn) {
            area.setLeft(qobject_cast<QTableView*>(parent())->columnViewportPosition(InterfaceModel::ShapeColumn));
            area.setRight(editor->parentWidget()->width() - 1);
        }
        editor->setGeometry(area);
    }
};

} // namespace

InterfaceTable::InterfaceTable(Document& document, InterfaceModel::Side side)
    : m_values(new InterfaceModel(document, side, this))
{
    setAccessibleName(side == InterfaceModel::Side::Inputs ? tr("Inputs") : tr("Outputs"));
    setModel(m_values);
    setItemDelegate(new InterfaceCellDelegate(this));
    setEditTriggers(EditKeyPressed | AnyKeyPressed);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(QLineEdit().sizeHint().height());
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(this, &QAbstractItemView::clicked, this,
            [this](const QModelIndex& index) { edit(index, AllEditTriggers, nullptr); });
}

void InterfaceTable::refresh()
{
    m_values->refresh();
    if (m_values->columnCount() > InterfaceModel::RunAtColumn)
        setColumnHidden(InterfaceModel::RunAtColumn, !m_values->hasOpenInputs());
    fitRows();
}

void InterfaceTable::fitRows()
{
    constexpr int mostFitted = 32;
    constexpr int mostShown = 4;
    const int room = viewport()->width();
    const int runAt = m_values->hasOpenInputs() ? room * 3 / 10 : 0;
    const int name = room * (runAt > 0 ? 31 : 42) / 100;
    setColumnWidth(InterfaceModel::NameColumn, name);
    setColumnWidth(InterfaceModel::ShapeColumn, room - name - runAt);
    if (runAt > 0)
        setColumnWidth(InterfaceModel::RunAtColumn, runAt);
    int height = horizontalHeader()->sizeHint().height() + 2 * frameWidth();
    for (int row = 0; row < std::min(m_values->rowCount(), mostFitted); ++row) {
        resizeRowToContents(row);
        height += row < mostShown ? rowHeight(row) : 0;
    }
    setVerticalScrollBarPolicy(m_values->rowCount() > mostShown ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(height);
}

void InterfaceTable::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
        edit(currentIndex(), AllEditTriggers, nullptr);
    else
        QTableView::keyPressEvent(event);
}

void InterfaceTable::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitRows();
}

} // namespace ql
