#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace ql {

/// What a panel shows while it has nothing: an icon, what is missing, and how to get it. Both texts are plain.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// `icon` is a name for lineIcon().
    EmptyState(QStringView icon, const QString& title, const QString& hint, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& hint);
    /// Offers a button, which emits actionTriggered(). An empty caption takes it away.
    void setAction(const QString& caption);

signals:
    void actionTriggered();

private:
    QLabel* m_title;
    QLabel* m_hint;
    QPushButton* m_button;
};

} // namespace ql
