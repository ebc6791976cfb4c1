#include "ui/common/preferences.h"

#include "core/base/enum_names.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/base/user_folder.h"

#include <QFileInfo>
#include <QSettings>

namespace ql {

template <>
inline constexpr std::array enumNames<Preference>{"language",        "theme",        "recent_files",
                                                  "window_geometry", "docks",        "op_libraries",
                                                  "report_language", "report_paper", "target"};

namespace {
QString preferencesPath()
{
    return userDataFolder() + "/settings.ini"_L1;
}

QSettings preferencesFile()
{
    return {preferencesPath(), QSettings::IniFormat};
}
} // namespace

QVariant readPreference(Preference preference)
{
    return preferencesFile().value(nameOf(preference));
}

void writePreference(Preference preference, const QVariant& value)
{
    if (readPreference(preference) == value)
        return;
    try {
        // On a full disk QSettings replaces its file with a cut one.
        constexpr qint64 roomForPreferences = 64 << 10;
        if (QFileInfo::exists(preferencesPath()))
            requireRoomFor(preferencesPath(), roomForPreferences);
        preferencesFile().setValue(nameOf(preference), value);
    } catch (const Error& error) {
        qWarning("A preference is not kept: %s", error.what());
    }
}

QStringList recentFiles()
{
    return readPreference(Preference::RecentFiles).toStringList();
}

void addRecentFile(const QString& path)
{
    constexpr int mostRecentFiles = 10;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    writePreference(Preference::RecentFiles, files.mid(0, mostRecentFiles));
}

} // namespace ql
