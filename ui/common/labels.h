#pragma once

#include "core/base/notice.h"

#include <QIcon>
#include <QLabel>

namespace ql {

/// Plain, wrapped and muted text.
QLabel* makeHintLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Plain and bold text, `scale` times the usual size.
QLabel* makeHeadingLabel(const QString& text, double scale = 1, QWidget* parent = nullptr);

QIcon severityIcon(Severity severity);

/// An icon that stays sharp and follows the palette, which a QLabel's pixmap does not.
class IconLabel : public QWidget {
public:
    IconLabel(QIcon icon, int side, QWidget* parent = nullptr);
    void setIcon(const QIcon& icon);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QIcon m_icon;
};

/// One line of plain text that gives way in the middle, rather than widen its panel.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& text = {}, QWidget* parent = nullptr);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ql
