#include "ui/settings/preview_widgets.h"

#include "core/base/format.h"
#include "ui/draw/theme.h"

#include <QPainter>

namespace ql {

PreviewPicture::PreviewPicture(int height)
    : m_pictureHeight(height)
{
    setFixedHeight(height + spacing::tight + fontMetrics().height());
}

void PreviewPicture::setPicture(const QImage& picture, const QString& caption, const QRectF& kept)
{
    m_picture = picture;
    m_kept = kept;
    setAccessibleName(caption);
    setVisible(!picture.isNull());
    update();
}

void PreviewPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QRect frame({}, m_picture.size().scaled(width(), m_pictureHeight, Qt::KeepAspectRatio));
    frame.moveCenter(QRect(0, 0, width(), m_pictureHeight).center());
    const QSize pixels = frame.size() * devicePixelRatioF();
    // Enlarged pixels stay square, since they are what the model sees.
    const auto quality = pixels.width() < 2 * m_picture.width() ? Qt::SmoothTransformation : Qt::FastTransformation;
    painter.drawImage(frame, m_picture.scaled(pixels, Qt::IgnoreAspectRatio, quality));

    const QRect kept = QTransform::fromScale(frame.width(), frame.height()).mapRect(m_kept).toRect();
    QColor veil = palette().color(QPalette::Window);
    veil.setAlphaF(0.7F);
    for (const QRect& cut : QRegion(frame) - kept.translated(frame.topLeft()))
        painter.fillRect(cut, veil);

    painter.setPen(toneColour(Tone::Border, palette()));
    painter.drawRect(frame.adjusted(0, 0, -1, -1));
    painter.setPen(toneColour(Tone::Muted, palette()));
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, width()));
}

QString ChannelRanges::rangeText(const FedPicture::Channel& channel)
{
    const Extremes range = channel.range;
    return range.low > range.high ? noFigure() : tr("%1 to %2").arg(formatNumber(range.low), formatNumber(range.high));
}

void ChannelRanges::setChannels(std::vector<FedPicture::Channel> channels)
{
    m_channels = std::move(channels);
    QStringList lines;
    for (const FedPicture::Channel& channel : m_channels)
        lines << tr("%1: %2").arg(channel.name.text(), rangeText(channel));
    setAccessibleName(lines.join(u'\n'));
    setFixedHeight(static_cast<int>(m_channels.size()) * fontMetrics().height());
    setVisible(!m_channels.empty());
    update();
}

void ChannelRanges::paintEvent(QPaintEvent* /*event*/)
{
    int nameWidth = 0;
    int rangeWidth = 0;
    double largest = std::numeric_limits<float>::min();
    for (const FedPicture::Channel& channel : m_channels) {
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(channel.name.text()));
        rangeWidth = std::max(rangeWidth, fontMetrics().horizontalAdvance(rangeText(channel)));
        largest = std::max<double>({largest, -channel.range.low, channel.range.high});
    }
    const QRectF axis = rect().adjusted(nameWidth + spacing::normal, 0, -rangeWidth - spacing::normal, 0);
    const auto placeOf = [&](double value) { return axis.center().x() + value / largest * axis.width() / 2; };

    QPainter painter(this);
    QRect line(0, 0, width(), fontMetrics().height());
    for (const FedPicture::Channel& channel : m_channels) {
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, channel.name.text());
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, rangeText(channel));
        QRectF bar(axis.left(), line.center().y() - 2, axis.width(), 6);
        painter.fillRect(bar, toneBackground(Tone::Muted, palette()));
        if (channel.range.low <= channel.range.high) {
            bar.setLeft(placeOf(channel.range.low));
            bar.setRight(std::max(placeOf(channel.range.high), bar.left() + 1));
            painter.fillRect(bar, toneColour(Tone::Accent, palette()));
        }
        line.translate(0, line.height());
    }
    painter.drawLine(QPointF(placeOf(0), 0), QPointF(placeOf(0), height()));
}

} // namespace ql
