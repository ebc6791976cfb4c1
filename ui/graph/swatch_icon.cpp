#include "ui/graph/swatch_icon.h"

#include <QPainter>

namespace ql {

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
