#pragma once

#include "core/model/tensor.h"

#include <QAbstractTableModel>
#include <QDialog>

class QSpinBox;
class QTableView;

namespace ql {

/// Weights read best with only their first axis down the side, and computed values with only their last along the top.
enum class TableRows : std::uint8_t { FirstAxis, AllButLastAxis };

/// A tensor with its first axes down the side and the others along the top. It reads only the cells that are asked
/// for. Qt's headers take memory for every row, so a huge tensor is shown one sheet at a time.
class ValueTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr std::int64_t sheetSide = 50'000;

    explicit ValueTableModel(const Tensor& tensor, QObject* parent = nullptr, TableRows rows = TableRows::FirstAxis);

    std::int64_t allRows() const { return m_rows; }
    std::int64_t allColumns() const { return m_columns; }
    /// The indices of that row of the whole tensor.
    QString rowTitle(std::int64_t row) const;
    /// Turns to the sheet that holds this cell of the whole tensor.
    QModelIndex turnTo(std::int64_t row, std::int64_t column);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString indicesAlong(int firstAxis, int endAxis, std::int64_t position) const;

    Tensor m_tensor;
    int m_rowAxes;
    std::int64_t m_rows;
    std::int64_t m_columns;
    std::int64_t m_firstRow = 0;
    std::int64_t m_firstColumn = 0;
};

class ValueTableDialog : public QDialog {
    Q_OBJECT

public:
    ValueTableDialog(const QString& name, const Tensor& tensor, QWidget* parent = nullptr,
                     TableRows rows = TableRows::FirstAxis);

    /// Scrolls to the value at this place of the flattened tensor.
    void goToElement(std::int64_t element);

private:
    QSpinBox* makePositionField(const QString& name, std::int64_t count);
    void goToPosition();
    void copySelection() const;

    ValueTableModel* m_values;
    QTableView* m_table;
    QSpinBox* m_row;
    QSpinBox* m_column;
};

} // namespace ql
