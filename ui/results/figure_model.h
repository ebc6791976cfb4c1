#pragma once

#include <QAbstractTableModel>
#include <QColor>
#include <QIcon>

#include <functional>
#include <optional>
#include <vector>

namespace ql {

struct FigureCell {
    QString text;
    /// What it sorts by and exports, where that is not its text.
    std::optional<double> value;
    /// How much of the cell a bar fills, 0..1.
    std::optional<double> bar;
    /// Invalid: the accent colour.
    QColor barColour;
    QIcon icon;
    QString toolTip;
};

struct FigureColumn {
    enum class Kind : std::uint8_t { Name, Text, Number, Bar };

    QString title;
    Kind kind = Kind::Number;
    QString toolTip;
    std::function<FigureCell(size_t row)> cell;
};

/// A read-only table over a finished result. A cell is worded when it is first asked for.
class FigureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Role : std::uint16_t { SortRole = Qt::UserRole, BarRole, BarColourRole, CsvRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setTable(size_t rows, std::vector<FigureColumn> columns);
    FigureColumn::Kind kindOf(int column) const { return m_columns[column].kind; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool isNumeric(int column) const;
    QVariant alignmentOf(int column) const;

    int m_rows = 0;
    std::vector<FigureColumn> m_columns;
    mutable std::vector<std::vector<std::optional<FigureCell>>> m_cells;
};

} // namespace ql
