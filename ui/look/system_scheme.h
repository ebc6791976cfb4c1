#pragma once

#include <QObject>

#include <functional>
#include <optional>

#ifdef Q_OS_LINUX
#include <QtDBus/QDBusVariant>
#endif

namespace ql {

using SchemeListener = std::function<void(std::optional<bool> dark)>;

/// Calls `changed` with whether the desktop is dark, soon and then at each change, for as long as `owner` lives.
/// The value is absent where the desktop has no preference. One that cannot be asked causes no call.
void watchSystemScheme(QObject* owner, SchemeListener changed);

#ifdef Q_OS_LINUX
/// Qt 6.4 knows no colour scheme, so on Linux watchSystemScheme() asks the desktop portal.
class PortalScheme : public QObject {
    Q_OBJECT

public:
    PortalScheme(QObject* owner, SchemeListener changed);

private slots:
    void takeSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void takeScheme(const QDBusVariant& wrapped);

private:
    SchemeListener m_changed;
};
#endif

} // namespace ql
