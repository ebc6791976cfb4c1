#include "tests/ui/support/window_driver.h"

#include "core/base/json_file.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QTest>
#include <QWindow>

namespace ql::test {

PrivateHome::PrivateHome()
{
    // It is never unset, so nothing that outlives a test can reach the user's own folder.
    qputenv("QUANTLENS_DATA_DIR", path(u"data"_s).toUtf8());
}

QString PrivateHome::write(const QString& relative, const QByteArray& bytes) const
{
    QFileInfo(path(relative)).dir().mkpath(u"."_s);
    writeFileAtomically(path(relative), bytes);
    return path(relative);
}

bool dropFiles(QWidget& target, const QStringList& paths)
{
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    QMimeData mime;
    mime.setUrls(urls);

    QWindow* window = target.window()->windowHandle();
    const QPoint position = target.mapTo(target.window(), target.rect().center());
    const Qt::DropActions actions = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter(position, actions, &mime, Qt::LeftButton, Qt::ShiftModifier);
    QDragMoveEvent move(position, actions, &mime, Qt::LeftButton, Qt::ShiftModifier);
    QDropEvent drop(position, actions, &mime, Qt::LeftButton, Qt::ShiftModifier);
    for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
        QApplication::sendEvent(window, event);
    return drop.isAccepted() && drop.dropAction() == Qt::CopyAction;
}

bool triggerAction(QWidget& window, const QString& text)
{
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove(u'&') == text && action->isEnabled() && action->menu() == nullptr) {
            action->trigger();
            return true;
        }
    }
    return false;
}

bool clickButton(QWidget& window, const QString& text)
{
    for (QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        if (button->text().remove(u'&') == text && button->isVisible() && button->isEnabled()) {
            QTest::mouseClick(button, Qt::LeftButton);
            return true;
        }
    }
    return false;
}

QString visibleText(const QWidget& widget)
{
    QStringList lines;
    for (const QLabel* label : widget.findChildren<QLabel*>()) {
        if (label->isVisible())
            lines << label->text();
    }
    return lines.join(u'\n');
}

DialogAnswer::DialogAnswer(QMessageBox::ButtonRole role)
{
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this, role] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box == nullptr)
            return;
        m_timer.stop();
        m_question = box->text() + u'\n' + box->informativeText();
        for (QAbstractButton* button : box->buttons()) {
            if (box->buttonRole(button) == role)
                button->click();
        }
    });
    m_timer.start(10);
}

} // namespace ql::test
