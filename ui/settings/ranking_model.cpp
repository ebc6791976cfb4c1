#include "ui/settings/ranking_model.h"

#include "core/base/format.h"
#include "core/data/pictures/preprocessing_presets.h"
#include "ui/common/labels.h"
#include "ui/draw/theme.h"

#include <QGuiApplication>

namespace ql {
namespace {

QVariant alignmentInRanking(int column)
{
    const bool number = column == PreprocessingRankingModel::Figure || column == PreprocessingRankingModel::Pictures;
    return QVariant::fromValue(Qt::AlignVCenter | (number ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

void PreprocessingRankingModel::setRanking(PreprocessingRanking ranking)
{
    beginResetModel();
    m_ranking = std::move(ranking);
    endResetModel();
}

int PreprocessingRankingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ranking.rows.size());
}

int PreprocessingRankingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PreprocessingRankingModel::textOf(size_t row, int column) const
{
    const RankedPreprocessing& ranked = m_ranking.rows[row];
    const Preprocessing& way = ranked.candidate.lead();
    switch (column) {
    case Values:
        return describeValueRange(way).text();
    case Channels:
        return describeChannels(way.channelOrder.value_or(ChannelOrder::Rgb)).text();
    case Resize:
        return describeResize(way).text();
    case Figure:
        return ranked.figure ? formatPercent(*ranked.figure) : noFigure();
    case Pictures:
        return ranked.figure ? formatCount(ranked.pictures) : noFigure();
    default:
        return remarksOn(m_ranking, row).text();
    }
}

QVariant PreprocessingRankingModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto row = static_cast<size_t>(index.row());
    const RankedPreprocessing& ranked = m_ranking.rows[row];
    using Standing = RankedPreprocessing::Standing;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(row, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(ranked.failure.isEmpty() ? textOf(row, index.column()) : ranked.failure.text());
    case Qt::TextAlignmentRole:
        return alignmentInRanking(index.column());
    case Qt::FontRole:
        return m_ranking.suggested == row ? scaledFont({}, 1, QFont::DemiBold) : QVariant();
    case Qt::ForegroundRole:
        return ranked.standing == Standing::Worse || ranked.standing == Standing::Failed
                 ? toneColour(Tone::Muted, QGuiApplication::palette())
                 : QVariant();
    default:
        return {};
    }
}

QVariant PreprocessingRankingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignmentInRanking(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Values"),   tr("Channels"), tr("Resize"), measureTitle(m_ranking.measure).text(),
                       tr("Pictures"), tr("Remarks")}
        .value(section);
}

} // namespace ql
