#include "ui/results/figure_model.h"

#include "core/base/format.h"
#include "ui/common/labels.h"

namespace ql {

void FigureModel::setTable(size_t rows, std::vector<FigureColumn> columns)
{
    beginResetModel();
    m_rows = static_cast<int>(rows);
    m_columns = std::move(columns);
    m_cells.assign(m_columns.size(), {});
    endResetModel();
}

int FigureModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int FigureModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FigureModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    m_cells[index.column()].resize(m_rows);
    std::optional<FigureCell>& cell = m_cells[index.column()][index.row()];
    if (!cell)
        cell = m_columns[index.column()].cell(index.row());

    const bool isUnmeasured = !cell->value && isNumeric(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return isUnmeasured && cell->text.isEmpty() ? noFigure() : cell->text;
    case Qt::DecorationRole:
        return cell->icon.isNull() ? QVariant() : cell->icon;
    case Qt::ToolTipRole:
        return plainToolTip(cell->toolTip.isEmpty() && !isNumeric(index.column()) ? cell->text : cell->toolTip);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case SortRole:
        return cell->value ? *cell->value : (isUnmeasured ? QVariant() : cell->text);
    case BarRole:
        return cell->bar ? *cell->bar : QVariant();
    case BarColourRole:
        return cell->barColour;
    case CsvRole:
        return isNumeric(index.column()) ? csvNumber(cell->value.value_or(qQNaN())) : cell->text;
    default:
        return {};
    }
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return m_columns[section].title;
    case Qt::ToolTipRole:
        return plainToolTip(m_columns[section].toolTip);
    case Qt::TextAlignmentRole:
        return alignmentOf(section);
    default:
        return {};
    }
}

bool FigureModel::isNumeric(int column) const
{
    return kindOf(column) == FigureColumn::Kind::Number || kindOf(column) == FigureColumn::Kind::Bar;
}

QVariant FigureModel::alignmentOf(int column) const
{
    return (Qt::AlignVCenter | (isNumeric(column) ? Qt::AlignRight : Qt::AlignLeft)).toInt();
}

} // namespace ql
