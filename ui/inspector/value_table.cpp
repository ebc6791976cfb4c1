#include "ui/inspector/value_table.h"

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/browse/captions.h"
#include "core/model/tensor_summary.h"
#include "ui/common/labels.h"
#include "ui/inspector/attribute_text.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QToolTip>

namespace ql {

ValueTableModel::ValueTableModel(const Tensor& tensor, QObject* parent, TableRows rows)
    : QAbstractTableModel(parent)
    , m_tensor(withComplexAsPairs(tensor))
    , m_rowAxes(std::max(std::min(m_tensor.rank(), 1), rows == TableRows::FirstAxis ? 0 : m_tensor.rank() - 1))
    , m_rows(elementCount({m_tensor.shape().begin(), m_tensor.shape().begin() + m_rowAxes}))
    , m_columns(m_rows == 0 ? 0 : m_tensor.size() / m_rows)
{
}

QModelIndex ValueTableModel::turnTo(std::int64_t row, std::int64_t column)
{
    const std::int64_t firstRow = row - row % sheetSide;
    const std::int64_t firstColumn = column - column % sheetSide;
    if (firstRow != m_firstRow || firstColumn != m_firstColumn) {
        beginResetModel();
        m_firstRow = firstRow;
        m_firstColumn = firstColumn;
        endResetModel();
    }
    return index(static_cast<int>(row - firstRow), static_cast<int>(column - firstColumn));
}

int ValueTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_rows - m_firstRow, sheetSide));
}

int ValueTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(std::min(m_columns - m_firstColumn, sheetSide));
}

QVariant ValueTableModel::data(const QModelIndex& index, int role) const
{
    if (index.isValid() && role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter
                                | (m_tensor.type() == DataType::String ? Qt::AlignLeft : Qt::AlignRight));
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    try {
        const QString text =
            elementText(m_tensor, (m_firstRow + index.row()) * m_columns + m_firstColumn + index.column());
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    } catch (const Error& error) {
        return role == Qt::DisplayRole ? noFigure() : plainToolTip(error.text());
    }
}

QVariant ValueTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    if (orientation == Qt::Vertical)
        return rowTitle(m_firstRow + section);
    const QString indices = indicesAlong(m_rowAxes, m_tensor.rank(), m_firstColumn + section);
    return indices.isEmpty() ? tr("Value") : indices;
}

QString ValueTableModel::rowTitle(std::int64_t row) const
{
    return m_rowAxes > 1 ? indicesAlong(0, m_rowAxes, row) : QString::number(row);
}

QString ValueTableModel::indicesAlong(int firstAxis, int endAxis, std::int64_t position) const
{
    QStringList indices;
    for (int axis = endAxis - 1; axis >= firstAxis && m_columns > 0; position /= m_tensor.shape()[axis--])
        indices.prepend(QString::number(position % m_tensor.shape()[axis]));
    return indices.join(", "_L1);
}

ValueTableDialog::ValueTableDialog(const QString& name, const Tensor& tensor, QWidget* parent, TableRows rows)
    : QDialog(parent)
    , m_values(new ValueTableModel(tensor, this, rows))
    , m_table(new QTableView)
    , m_row(makePositionField(tr("Go to row"), m_values->allRows()))
    , m_column(makePositionField(tr("Go to column"), m_values->allColumns()))
{
    setWindowTitle(tr("Values of %1").arg(name));
    m_table->setModel(m_values);
    m_table->setAccessibleName(windowTitle());
    m_table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(u"-0.000123456789 "_s));
    for (QHeaderView* header : {m_table->horizontalHeader(), m_table->verticalHeader()})
        header->setHighlightSections(false);
    // The header measures itself on the first sheet only.
    m_table->verticalHeader()->setMinimumWidth(
        fontMetrics().horizontalAdvance(m_values->rowTitle(m_values->allRows() - 1) + "00"_L1));
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addAction(tr("Copy"), QKeySequence::Copy, this, &ValueTableDialog::copySelection);

    auto* position = new QHBoxLayout;
    position->addWidget(makePlainLabel(displayText(typeOfTensor(tensor).text())), 1);
    for (QSpinBox* field : {m_row, m_column}) {
        position->addWidget(makePlainLabel(field->accessibleName()));
        position->addWidget(field);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(position);
    layout->addWidget(m_table);
    if (std::max(m_values->allRows(), m_values->allColumns()) > ValueTableModel::sheetSide) {
        layout->addWidget(
            makeHintLabel(tr("The table shows %1 rows and columns at a time. Go to a row or column to see the others.")
                              .arg(formatCount(ValueTableModel::sheetSide))));
    }
    layout->addWidget(buttons);
    resize(fontMetrics().height() * QSize(48, 30));
}

QSpinBox* ValueTableDialog::makePositionField(const QString& name, std::int64_t count)
{
    auto* field = new QSpinBox;
    field->setAccessibleName(name);
    field->setRange(0, static_cast<int>(std::clamp<std::int64_t>(count - 1, 0, INT_MAX)));
    field->setKeyboardTracking(false);
    connect(field, &QSpinBox::valueChanged, this, &ValueTableDialog::goToPosition);
    return field;
}

void ValueTableDialog::goToElement(std::int64_t element)
{
    const std::int64_t columns = std::max<std::int64_t>(m_values->allColumns(), 1);
    m_row->setValue(static_cast<int>(element / columns));
    m_column->setValue(static_cast<int>(element % columns));
}

void ValueTableDialog::goToPosition()
{
    const QModelIndex cell = m_values->turnTo(m_row->value(), m_column->value());
    m_table->setCurrentIndex(cell);
    m_table->scrollTo(cell, QAbstractItemView::PositionAtCenter);
}

void ValueTableDialog::copySelection() const
{
    constexpr std::int64_t maxCopiedCells = 20'000;
    const QItemSelection selection = m_table->selectionModel()->selection();
    if (selection.isEmpty())
        return;
    const QItemSelectionRange& cells = selection.front();
    if (std::int64_t{cells.width()} * cells.height() > maxCopiedCells) {
        QToolTip::showText(
            m_table->mapToGlobal(m_table->rect().center()),
            tr("At most %1 values can be copied. Export the tensor to get them all.").arg(formatCount(maxCopiedCells)));
        return;
    }
    QString text;
    for (int row = cells.top(); row <= cells.bottom(); ++row) {
        for (int column = cells.left(); column <= cells.right(); ++column)
            text += m_values->index(row, column).data().toString() + (column == cells.right() ? u'\n' : u'\t');
    }
    QGuiApplication::clipboard()->setText(text);
}

} // namespace ql
