#include "ui/look/system_scheme.h"

#include "core/base/text.h"

#include <QGuiApplication>
#include <QStyleHints>

#ifdef Q_OS_LINUX
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#endif

namespace ql {

#ifdef Q_OS_LINUX

namespace {
constexpr QStringView schemeGroup = u"org.freedesktop.appearance";
constexpr QStringView schemeKey = u"color-scheme";
} // namespace

PortalScheme::PortalScheme(QObject* owner, SchemeListener changed)
    : QObject(owner)
    , m_changed(std::move(changed))
{
    const QString service = u"org.freedesktop.portal.Desktop"_s;
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    // Slots are found by the names of their types, which Qt registers only on first use.
    qRegisterMetaType<QDBusVariant>();
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect(service, path, settings, u"SettingChanged"_s, this, SLOT(takeSetting(QString, QString, QDBusVariant)));
    bus.callWithCallback(QDBusMessage::createMethodCall(service, path, settings, u"Read"_s)
                             << schemeGroup.toString() << schemeKey.toString(),
                         this, SLOT(takeScheme(QDBusVariant)));
}

void PortalScheme::takeSetting(const QString& group, const QString& key, const QDBusVariant& value)
{
    if (group == schemeGroup && key == schemeKey)
        takeScheme(value);
}

void PortalScheme::takeScheme(const QDBusVariant& wrapped)
{
    QVariant value = wrapped.variant();
    while (value.metaType() == QMetaType::fromType<QDBusVariant>())
        value = value.value<QDBusVariant>().variant();
    // 0 is no preference, 1 dark and 2 light.
    m_changed(value.toUInt() == 0 ? std::nullopt : std::optional(value.toUInt() == 1));
}

void watchSystemScheme(QObject* owner, SchemeListener changed)
{
    new PortalScheme(owner, std::move(changed));
}

#else

void watchSystemScheme([[maybe_unused]] QObject* owner, [[maybe_unused]] SchemeListener changed)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const auto report = [changed](Qt::ColorScheme scheme) {
        changed(scheme == Qt::ColorScheme::Unknown ? std::nullopt : std::optional(scheme == Qt::ColorScheme::Dark));
    };
    report(QGuiApplication::styleHints()->colorScheme());
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, owner, report);
#endif
}

#endif

} // namespace ql
