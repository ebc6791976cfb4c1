#pragma once

#include <QStringList>
#include <QVariant>

/// What the window remembers between starts. It is kept in the user's data folder, beside the earlier runs.
namespace ql {

enum class Preference : std::uint8_t {
    Language,
    Theme,
    RecentFiles,
    WindowGeometry,
    Docks,
    OperatorLibraries,
    ReportLanguage,
    ReportPaper,
    Target,
};

QVariant readPreference(Preference preference);
void writePreference(Preference preference, const QVariant& value);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace ql
