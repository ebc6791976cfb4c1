#include "ui/results/figure_table.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/save_dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace ql {
namespace {

constexpr int figureBarWidth = 38;

/// Styles leave so little room that a number would touch the text in the next column.
QString paddedFigure(const QString& text)
{
    return u' ' + text + u' ';
}

class FigureHeader : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        QHeaderView::initStyleOptionForIndex(option, section);
        option->text = paddedFigure(option->text);
    }

    QSize sectionSizeFromContents(int section) const override
    {
        const int padding = isSortIndicatorShown() ? 0 : fontMetrics().horizontalAdvance(paddedFigure({}));
        return QHeaderView::sectionSizeFromContents(section) + QSize(padding, 0);
    }
};

class FigureBarDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);

        const QVariant share = index.data(FigureModel::BarRole);
        const int textRoom = std::max(option.fontMetrics.horizontalAdvance(index.data().toString()),
                                      option.fontMetrics.horizontalAdvance(formatDecibels(-10)));
        QRectF bar(option.rect.left() + 8, option.rect.center().y() - 3, option.rect.width() - textRoom - 20, 8);
        if (!share.isValid() || bar.width() <= 0)
            return;
        const auto colour = index.data(FigureModel::BarColourRole).value<QColor>();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(toneBackground(Tone::Muted, option.palette));
        painter->drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * std::clamp(share.toDouble(), 0.0, 1.0));
        painter->setBrush(colour.isValid() ? colour : toneColour(Tone::Accent, option.palette));
        painter->drawRoundedRect(bar, 2, 2);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = QStyledItemDelegate::sizeHint(option, index).width();
        return {width + 2 + (index.data(FigureModel::BarRole).isValid() ? figureBarWidth : 0),
                option.fontMetrics.height() + 6};
    }

    QString displayText(const QVariant& value, const QLocale& /*locale*/) const override
    {
        return paddedFigure(value.toString());
    }
};

class FigureSorter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;

protected:
    /// What was not measured comes last in either order.
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override
    {
        const bool hasLeft = left.data(sortRole()).isValid();
        if (hasLeft != right.data(sortRole()).isValid())
            return hasLeft == (sortOrder() == Qt::AscendingOrder);
        return hasLeft && QSortFilterProxyModel::lessThan(left, right);
    }

    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        if (filterRegularExpression().pattern().isEmpty())
            return true;
        const auto& figures = static_cast<const FigureModel&>(*sourceModel());
        for (int column = 0; column < figures.columnCount(); ++column) {
            const FigureColumn::Kind kind = figures.kindOf(column);
            if ((kind == FigureColumn::Kind::Name || kind == FigureColumn::Kind::Text)
                && figures.index(row, column).data().toString().contains(filterRegularExpression())) {
                return true;
            }
        }
        return false;
    }
};

} // namespace

FigureTable::FigureTable(const QString& title)
    : m_figures(new FigureModel(this))
    , m_sorted(new FigureSorter(this))
    , m_export(new QAction(lineIcon(u"export"), tr("Export table as CSV…"), this))
{
    m_sorted->setSourceModel(m_figures);
    m_sorted->setSortRole(FigureModel::SortRole);
    m_sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    setHeader(new FigureHeader(Qt::Horizontal));
    setModel(m_sorted);
    setItemDelegate(new FigureBarDelegate(this));
    setAccessibleName(title);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    setTextElideMode(Qt::ElideMiddle);
    header()->setSectionsMovable(true);
    header()->setResizeContentsPrecision(100);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(lineIcon(u"copy"), tr("Copy table"), this, [this] { QApplication::clipboard()->setText(csv()); });
    addAction(m_export);
    connect(m_export, &QAction::triggered, this, [this, title] {
        askAndExport(this, title, tr("CSV table (*.csv)"), [this](const QString& path) { writeCsvFile(path, csv()); });
    });
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& index) { emit rowOpened(m_sorted->mapToSource(index).row()); });
}

void FigureTable::setTable(size_t rows, std::vector<FigureColumn> columns)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    m_figures->setTable(rows, std::move(columns));
    fitColumns();
}

void FigureTable::setFilter(const QString& text)
{
    const QScopedValueRollback quiet(m_isQuiet, true);
    const std::optional<size_t> chosen = chosenRow();
    m_sorted->setFilterFixedString(text);
    chooseRow(chosen);
}

std::optional<size_t> FigureTable::chosenRow() const
{
    const QModelIndexList selected = selectionModel()->selectedIndexes();
    return selected.isEmpty() ? std::nullopt : std::optional<size_t>(m_sorted->mapToSource(selected.first()).row());
}

void FigureTable::chooseRow(std::optional<size_t> row)
{
    if (row == chosenRow())
        return;
    const QScopedValueRollback quiet(m_isQuiet, true);
    setCurrentIndex(row ? m_sorted->mapFromSource(m_figures->index(static_cast<int>(*row), std::max(0, columnAt(0))))
                        : QModelIndex());
    scrollToChosen();
}

void FigureTable::scrollToChosen()
{
    const int sideways = horizontalScrollBar()->value();
    scrollTo(currentIndex());
    horizontalScrollBar()->setValue(sideways);
}

int FigureTable::heightOfRows() const
{
    return header()->sizeHint().height() + m_figures->rowCount() * sizeHintForRow(0)
         + horizontalScrollBar()->sizeHint().height();
}

QString FigureTable::csv() const
{
    QString text;
    for (int row = -1; row < m_sorted->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < m_sorted->columnCount(); ++column) {
            if (isColumnHidden(column))
                continue;
            const QVariant cell = row < 0 ? m_figures->headerData(column, Qt::Horizontal, Qt::DisplayRole)
                                          : m_sorted->index(row, column).data(FigureModel::CsvRole);
            cells.append(cell.toString());
        }
        text += csvLine(cells);
    }
    return text;
}

void FigureTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitNameColumn();
    // A row can be chosen before the table knows its height.
    if (event->size().height() != event->oldSize().height())
        scrollToChosen();
}

void FigureTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (const std::optional<size_t> row = chosenRow(); row && !m_isQuiet)
        emit rowChosen(*row);
}

void FigureTable::fitColumns()
{
    const int widestText = fontMetrics().averageCharWidth() * 28;
    for (int column = 0; column < m_figures->columnCount(); ++column) {
        const int width = std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        if (m_figures->kindOf(column) == FigureColumn::Kind::Name)
            m_fullNameWidth = width;
        setColumnWidth(column, std::min(width, widestText));
    }
    fitNameColumn();
}

void FigureTable::fitNameColumn()
{
    for (int column = 0; column < m_figures->columnCount(); ++column) {
        if (m_figures->kindOf(column) != FigureColumn::Kind::Name)
            continue;
        const int spare = viewport()->width() - header()->length() + columnWidth(column);
        const int legible = fontMetrics().averageCharWidth() * (m_figures->columnCount() > 7 ? 32 : 12);
        setColumnWidth(column, std::max(spare, std::min(m_fullNameWidth, legible)));
    }
}

} // namespace ql
