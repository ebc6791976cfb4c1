#pragma once

#include "ui/results/figure_model.h"

#include <QTreeView>

class QSortFilterProxyModel;

namespace ql {

/// A sortable table of figures with bars, which exports as CSV. Rows are counted as given, whatever the order shown.
class FigureTable : public QTreeView {
    Q_OBJECT

public:
    explicit FigureTable(const QString& title);

    /// Keeps the sorting and the filter.
    void setTable(size_t rows, std::vector<FigureColumn> columns);
    /// Shows only rows whose names or text hold `text`.
    void setFilter(const QString& text);

    std::optional<size_t> chosenRow() const;
    /// Scrolls to it, and does not emit rowChosen().
    void chooseRow(std::optional<size_t> row);

    /// The rows as they are shown, with every digit.
    QString csv() const;
    QAction* exportAction() const { return m_export; }
    /// The height that shows every row.
    int heightOfRows() const;

signals:
    void rowChosen(size_t row);
    /// By a double click or Enter.
    void rowOpened(size_t row);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    void scrollToChosen();
    void fitColumns();
    void fitNameColumn();

    FigureModel* m_figures;
    QSortFilterProxyModel* m_sorted;
    QAction* m_export;
    int m_fullNameWidth = 0;
    bool m_isQuiet = false;
};

} // namespace ql
