#pragma once

#include "core/base/text.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

#include <functional>

/// Works the window as a user does.
namespace ql::test {

/// While it lives, settings, earlier runs and recovery copies go to a fresh folder, which tests may also write in.
class PrivateHome {
public:
    PrivateHome();
    QString path(const QString& relative) const { return m_folder.filePath(relative); }
    QString write(const QString& relative, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

/// Drags the files in and drops them on the middle of `target`. The events go to its window, as the system's do.
bool dropFiles(QWidget& target, const QStringList& paths);

/// Triggers the window's action with this text, ignoring "&". False where there is none, or it is disabled.
bool triggerAction(QWidget& window, const QString& text);
/// Clicks the visible button with this text.
bool clickButton(QWidget& window, const QString& text);
/// The text of every visible label below `widget`, a line each.
QString visibleText(const QWidget& widget);

template <typename T> T* fieldNamed(const QWidget& window, const QString& accessibleName)
{
    for (T* field : window.findChildren<T*>()) {
        if (field->accessibleName() == accessibleName)
            return field;
    }
    return nullptr;
}

/// Answers the next message box with the button of this role.
class DialogAnswer {
public:
    explicit DialogAnswer(QMessageBox::ButtonRole role);
    /// Empty until a box has come.
    const QString& question() const { return m_question; }

private:
    QString m_question;
    QTimer m_timer;
};

} // namespace ql::test
