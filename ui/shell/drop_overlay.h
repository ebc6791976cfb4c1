#pragma once

#include <QWidget>

class QDropEvent;

namespace ql {

/// Takes files that are dropped anywhere on a window, even on widgets that take drops themselves, and frames the
/// target while they hover. A file dropped on a PathField goes to that field.
class DropOverlay : public QWidget {
    Q_OBJECT

public:
    explicit DropOverlay(QWidget* window);

signals:
    void dropped(const QStringList& paths);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void handleDrag(const QWidget& receiver, QDropEvent& event, const QStringList& paths);
};

} // namespace ql
