#pragma once

#include "core/trial/conventions/ranking.h"

#include <QAbstractTableModel>

namespace ql {

/// The ways of preparing pictures, the best first.
class PreprocessingRankingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Values, Channels, Resize, Figure, Pictures, Remarks, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const PreprocessingRanking& ranking() const { return m_ranking; }
    void setRanking(PreprocessingRanking ranking);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(size_t row, int column) const;

    PreprocessingRanking m_ranking;
};

} // namespace ql
