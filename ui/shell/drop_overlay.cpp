#include "ui/shell/drop_overlay.h"

#include "ui/draw/theme.h"
#include "ui/settings/path_field.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace ql {
namespace {

QStringList localPathsOf(const QMimeData& mime)
{
    QStringList paths;
    for (const QUrl& url : mime.urls()) {
        if (url.isLocalFile())
            paths << QDir::cleanPath(url.toLocalFile());
    }
    return paths;
}

PathField* pathFieldAt(const QWidget& window, QPoint position)
{
    for (QWidget* widget = window.childAt(position); widget != nullptr; widget = widget->parentWidget()) {
        if (auto* field = qobject_cast<PathField*>(widget))
            return field;
    }
    return nullptr;
}

} // namespace

DropOverlay::DropOverlay(QWidget* window)
    : QWidget(window)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    window->setAcceptDrops(true);
    qApp->installEventFilter(this);
}

bool DropOverlay::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::DragLeave)
        hide();
    if (type != QEvent::DragEnter && type != QEvent::DragMove && type != QEvent::Drop)
        return false;
    const auto* receiver = qobject_cast<QWidget*>(watched);
    auto* drag = dynamic_cast<QDropEvent*>(event);
    if (receiver == nullptr || drag == nullptr || receiver->window() != parentWidget())
        return false;
    const QStringList paths = localPathsOf(*drag->mimeData());
    if (paths.isEmpty())
        return false;
    handleDrag(*receiver, *drag, paths);
    return true;
}

void DropOverlay::handleDrag(const QWidget& receiver, QDropEvent& event, const QStringList& paths)
{
    // After a move, the file manager would delete the user's file.
    event.setDropAction(Qt::CopyAction);
    event.setAccepted(event.dropAction() == Qt::CopyAction);

    QWidget* window = parentWidget();
    const bool fitsField = paths.size() == 1 && !paths.first().endsWith(".onnx"_L1, Qt::CaseInsensitive);
    PathField* field = fitsField ? pathFieldAt(*window, receiver.mapTo(window, event.position().toPoint())) : nullptr;
    if (event.type() != QEvent::Drop) {
        setGeometry(field != nullptr ? QRect(field->mapTo(window, QPoint()), field->size()) : window->rect());
        raise();
        setVisible(event.isAccepted());
        return;
    }
    hide();
    if (field != nullptr)
        field->setPath(paths.first());
    else
        emit dropped(paths);
}

void DropOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QColor accent = toneColour(Tone::Accent, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(accent, 3));
    accent.setAlphaF(0.1F);
    painter.setBrush(accent);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 4, 4);
}

} // namespace ql
