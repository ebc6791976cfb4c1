#pragma once

#include <QAbstractButton>

namespace ql {

/// A name from the model on one line, which gives way in the middle and can be copied from its menu.
class LinkButton : public QAbstractButton {
    Q_OBJECT

public:
    /// Without an action it is plain text.
    explicit LinkButton(const QString& name, const std::function<void()>& action = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_name;
    bool m_isLink;
};

} // namespace ql
