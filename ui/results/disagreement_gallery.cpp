#include "ui/results/disagreement_gallery.h"

#include "core/base/format.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/save_dialogs.h"
#include "ui/draw/colours.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace ql {
namespace {

constexpr int galleryThumbnailPixels = 160;
constexpr int galleryCardWidth = 260;
constexpr int galleryCardLines = 4;

void nameClasses(Disagreement& row, const QStringList& classes)
{
    row.floatTop.className = classes.value(row.floatTop.index, row.floatTop.className);
    row.quantizedTop.className = classes.value(row.quantizedTop.index, row.quantizedTop.className);
    row.labelName = classes.value(row.label.value_or(-1), row.labelName);
}

QString classTitle(int index, const QString& name)
{
    return name.isEmpty() ? DisagreementModel::tr("class %1").arg(index) : name;
}

QStringList predictionLines(const Disagreement& row)
{
    const auto line = [](const QString& model, const Prediction& top) {
        return u"%1  %2  %3"_s.arg(model, formatPercent(top.confidence, 0), classTitle(top.index, top.className));
    };
    QStringList lines{line(u"fp32"_s, row.floatTop), line(u"int8"_s, row.quantizedTop)};
    if (row.label)
        lines.append(DisagreementModel::tr("Label: %1").arg(classTitle(*row.label, row.labelName)));
    else if (row.share < 1)
        lines.append(DisagreementModel::tr("%1 of its decisions differ").arg(formatPercent(row.share)));
    return lines;
}

class GalleryCardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, toneBackground(Tone::Accent, option.palette));
        QRect area = option.rect.adjusted(spacing::normal, spacing::tight, -spacing::tight, -spacing::tight);
        if (const auto picture = index.data(Qt::DecorationRole).value<QImage>(); !picture.isNull()) {
            QRect frame({}, picture.size().scaled(area.height(), area.height(), Qt::KeepAspectRatio));
            frame.moveCenter(QRect(area.topLeft(), QSize(area.height(), area.height())).center());
            painter->setRenderHint(QPainter::SmoothPixmapTransform);
            painter->drawImage(frame, picture);
            area.setLeft(area.left() + area.height() + spacing::normal);
        }
        const PlotColours colours = PlotColours::of(option.palette);
        const std::array pens{colours.text, colours.reference, colours.warning, colours.mutedText};
        const QStringList lines =
            QStringList(index.data().toString()) + index.data(DisagreementModel::linesRole).toStringList();
        area.setHeight(option.fontMetrics.height());
        for (qsizetype line = 0; line < lines.size(); ++line) {
            painter->setPen(pens[line]);
            painter->drawText(area, Qt::TextSingleLine,
                              option.fontMetrics.elidedText(lines[line], Qt::ElideRight, area.width()));
            area.translate(0, area.height());
        }
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return static_cast<const QListView*>(parent())->gridSize();
    }
};

} // namespace

void DisagreementModel::setDisagreements(const BundlePtr& bundle, const SamplesPtr& samples)
{
    m_job.cancel();
    beginResetModel();
    m_rows = bundle->analysis.disagreements;
    for (Disagreement& row : m_rows) {
        if (row.name.isEmpty())
            row.name = Message::tr("Sample %1").arg(row.sample + 1).text();
    }
    endResetModel();
    if (samples && std::ranges::any_of(m_rows, [](const Disagreement& row) { return row.thumbnail.isNull(); }))
        loadThumbnails(samples, bundle->result.evaluation.fingerprint);
}

void DisagreementModel::loadThumbnails(const SamplesPtr& samples, const QString& fingerprint)
{
    m_job.start(
        [samples, fingerprint, rows = m_rows](const Progress& progress) mutable {
            // Other data would put the wrong picture beside a prediction.
            if (samples->fingerprint(progress) != fingerprint)
                return rows;
            const QStringList classes = samples->classNames();
            for (Disagreement& row : rows) {
                progress.throwIfCancelled();
                // A saved bundle leaves the names out too.
                if (row.sample < samples->size())
                    row.name = samples->name(row.sample);
                nameClasses(row, classes);
                const bool wanted = row.thumbnail.isNull() && row.sample < samples->size();
                if (const QImage picture = wanted ? samples->thumbnail(row.sample) : QImage(); !picture.isNull()) {
                    row.thumbnail = picture.scaled(galleryThumbnailPixels, galleryThumbnailPixels, Qt::KeepAspectRatio,
                                                   Qt::SmoothTransformation);
                }
            }
            return rows;
        },
        [this](std::vector<Disagreement> rows) {
            m_rows = std::move(rows);
            emit dataChanged(index(0), index(rowCount() - 1));
        });
}

QString DisagreementModel::csv() const
{
    QString text = csvLine(
        {tr("Sample"), tr("fp32 class"), tr("fp32 confidence"), tr("int8 class"), tr("int8 confidence"), tr("Label")});
    for (const Disagreement& row : m_rows) {
        text += csvLine(
            {row.name, classTitle(row.floatTop.index, row.floatTop.className), csvNumber(row.floatTop.confidence),
             classTitle(row.quantizedTop.index, row.quantizedTop.className), csvNumber(row.quantizedTop.confidence),
             row.label ? classTitle(*row.label, row.labelName) : QString()});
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
    const Disagreement& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return row.name;
    case Qt::DecorationRole:
        return row.thumbnail.isNull() ? QVariant() : row.thumbnail;
    case Qt::ToolTipRole:
        return plainToolTip(row.name + u'\n' + predictionLines(row).join(u'\n'));
    case Qt::AccessibleDescriptionRole:
        return predictionLines(row).join(u'\n');
    case linesRole:
        return predictionLines(row);
    default:
        return {};
    }
}

GalleryView::GalleryView(DisagreementModel& model)
{
    setModel(&model);
    setItemDelegate(new GalleryCardDelegate(this));
    setAccessibleName(tr("Samples that disagree"));
    setFrameShape(QFrame::NoFrame);
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(lineIcon(u"export"), tr("Export table as CSV…"), this, [this, &model] {
        askAndExport(this, accessibleName(), tr("CSV table (*.csv)"),
                     [&model](const QString& path) { writeCsvFile(path, model.csv()); });
    });
}

void GalleryView::resizeEvent(QResizeEvent* event)
{
    const int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - spacing::tight;
    setGridSize(
        {room / std::max(1, room / galleryCardWidth), galleryCardLines * fontMetrics().height() + spacing::normal});
    QListView::resizeEvent(event);
}

} // namespace ql
