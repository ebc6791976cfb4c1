#include "ui/common/icons.h"

#include "core/base/text.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace ql {
namespace {

class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QStringView name, std::optional<Tone> tone)
        : m_path(u":/icons/%1.svg"_s.arg(name))
        , m_tone(tone)
    {
    }

    QIconEngine* clone() const override { return new TintedIconEngine(*this); }
    bool isNull() override { return !QFile::exists(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const int side = std::min(size.width(), size.height());
        const QString tint = colour(mode).name();
        const QString key = m_path + tint + QString::number(side);
        QPixmap result;
        if (side <= 0 || QPixmapCache::find(key, &result))
            return result;

        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly))
            return result;
        result = QPixmap(side, side);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", tint.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor colour(QIcon::Mode mode) const
    {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::WindowText);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_tone ? toneColour(*m_tone, palette) : palette.color(QPalette::WindowText);
    }

    QString m_path;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon lineIcon(QStringView name, std::optional<Tone> tone)
{
    return QIcon(new TintedIconEngine(name, tone));
}

QIcon applicationIcon()
{
    return lineIcon(u"quantlens");
}

QToolButton* makeIconButton(const QIcon& icon, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon);
    button->setAutoRaise(true);
    button->setText(name);
    button->setToolTip(name);
    button->setAccessibleName(name);
    return button;
}

QIcon swatchIcon(const QColor& fill, const QPen& outline)
{
    QIcon icon;
    for (const int ratio : {1, 2}) {
        QPixmap pixmap(QSize(16, 16) * ratio);
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(outline);
        painter.setBrush(fill);
        painter.drawRoundedRect(QRectF(1.5, 3.5, 13, 9), 2.5, 2.5);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

} // namespace ql
