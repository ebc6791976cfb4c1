#include "ui/shell/preferences.h"

#include "core/base/enum_names.h"
#include "core/base/text.h"
#include "core/base/user_folder.h"

#include <QFileInfo>
#include <QSettings>

namespace ql {

template <>
inline constexpr std::array enumNames<Preference>{"language", "theme",        "recent_files",    "window_geometry",
                                                  "docks",    "op_libraries", "report_language", "report_paper"};

namespace {
QSettings preferencesFile()
{
    return {userDataFolder() + "/settings.ini"_L1, QSettings::IniFormat};
}
} // namespace

QVariant readPreference(Preference preference)
{
    return preferencesFile().value(nameOf(preference));
}

void writePreference(Preference preference, const QVariant& value)
{
    if (readPreference(preference) != value)
        preferencesFile().setValue(nameOf(preference), value);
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
