#pragma once

#include <QObject>

#ifdef Q_OS_LINUX

#include <QtDBus/QDBusVariant>

#include <functional>
#include <optional>

namespace ql {

/// Qt 6.4 knows no colour scheme, so on Linux watchSystemScheme() asks the desktop portal.
class PortalScheme : public QObject {
    Q_OBJECT

public:
    PortalScheme(QObject* owner, std::function<void(std::optional<bool>)> changed);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeScheme(const QDBusVariant& wrapped);

private:
    std::function<void(std::optional<bool>)> m_changed;
};

} // namespace ql

#endif
