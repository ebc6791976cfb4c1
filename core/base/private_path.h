#pragma once

#include <QString>

/// A path that begins with "<private-…>" in place of folders whose names must not be passed on. What each stands for
/// is noted in the user's data folder, so it leads to the file for the user who made it, and for nobody else.
namespace ql {

/// `place` is absolute. Where the data folder cannot be written to, the stand-in leads nowhere.
QString standInFor(const QString& place);
bool beginsWithStandIn(const QString& path);
/// With the place for its stand-in where this user has a note of it, and otherwise as it is.
QString recalledPath(const QString& path);

/// Throws Error where `path` still begins with a stand-in. `option` is what names the file: "--calibration".
void requireKnownPlace(const QString& path, QLatin1StringView option);

} // namespace ql
