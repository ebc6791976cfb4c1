#include "ui/results/sample_strip.h"

#include "core/base/format.h"
#include "ui/common/labels.h"
#include "ui/draw/sample_drawing.h"
#include "ui/draw/theme.h"

#include <QCoreApplication>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace ql {
namespace {

int sampleCardHeight(const QFontMetrics& metrics)
{
    return 3 * metrics.height() + 3 * spacing::tight;
}

class SampleCardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool chosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter->setPen(QPen(toneColour(chosen ? Tone::Accent : Tone::Border, option.palette), chosen ? 2 : 1));
        painter->setBrush(chosen ? QBrush(toneBackground(Tone::Accent, option.palette)) : option.palette.base());
        painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 2.5, -2.5, -2.5), 4, 4);

        const QRect area = option.rect.adjusted(5, 5, -5, -5);
        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
            QRect cut({}, area.size().scaled(picture.size(), Qt::KeepAspectRatio));
            cut.moveCenter(picture.rect().center());
            painter->drawImage(area, picture, cut);
        } else {
            paintText(*painter, option, area.adjusted(spacing::tight, 0, -spacing::tight, 0), index);
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int height = sampleCardHeight(option.fontMetrics);
        return {index.data(Qt::DecorationRole).isValid() ? height * 5 / 4 : height * 3, height};
    }

private:
    static void paintText(QPainter& painter, const QStyleOptionViewItem& option, QRect area, const QModelIndex& index)
    {
        painter.setPen(option.palette.color(QPalette::Text));
        painter.drawText(area, Qt::TextSingleLine,
                         option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        area.setTop(area.top() + option.fontMetrics.height());
        painter.setPen(option.palette.color(QPalette::PlaceholderText));
        painter.setFont(scaledFont(option.font, 0.9));
        const QFontMetrics metrics = painter.fontMetrics();
        const auto fits = [&](const QString& text) {
            return metrics.boundingRect(area, Qt::TextWordWrap, text).height() <= area.height();
        };
        QString summary = index.data(Qt::AccessibleDescriptionRole).toString();
        for (int width = 3 * area.width(); width > 0 && !fits(summary); width -= metrics.height())
            summary = metrics.elidedText(summary, Qt::ElideRight, width);
        painter.drawText(area, Qt::TextWordWrap, summary);
    }
};

} // namespace

void DisagreementModel::setDisagreements(std::vector<Disagreement> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

QString DisagreementModel::csv(const QString& otherName) const
{
    const bool classifies = std::ranges::all_of(m_rows, [](const Disagreement& row) { return row.summary.isEmpty(); });
    QStringList titles{tr("Sample"), tr("Difference"), tr("Share that differs")};
    if (classifies) {
        for (const QString& model : {u"fp32"_s, otherName})
            titles << tr("%1 class").arg(model) << tr("%1 confidence").arg(model);
        titles << tr("Label");
    }
    QString text = csvLine(titles);
    for (const Disagreement& row : m_rows) {
        QStringList cells{sampleTitle(row), sampleSummary(row), csvNumber(row.share)};
        if (classifies) {
            for (const Prediction& top : {row.floatTop, row.quantizedTop})
                cells << classTitle(top.index, top.className) << csvNumber(top.confidence);
            cells << (row.label ? classTitle(*row.label, row.labelName) : QString());
        }
        text += csvLine(cells);
    }
    return text;
}

int DisagreementModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant DisagreementModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Disagreement& row = at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return sampleTitle(row);
    case Qt::DecorationRole:
        return row.thumbnail.isNull() ? QVariant() : row.thumbnail;
    case Qt::ToolTipRole:
        return plainToolTip(sampleTitle(row) + u'\n' + sampleSummary(row));
    case Qt::AccessibleDescriptionRole:
        return sampleSummary(row);
    default:
        return {};
    }
}

SampleStrip::SampleStrip(DisagreementModel& model)
{
    setModel(&model);
    setItemDelegate(new SampleCardDelegate(this));
    setAccessibleName(tr("Samples that disagree"));
    setFrameShape(QFrame::NoFrame);
    setFlow(QListView::LeftToRight);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(sampleCardHeight(fontMetrics()) + horizontalScrollBar()->sizeHint().height());
}

void SampleStrip::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(horizontalScrollBar(), event);
    event->accept();
}

} // namespace ql
