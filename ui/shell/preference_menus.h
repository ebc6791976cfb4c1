#pragma once

class QMenu;

/// Submenus whose entries depend on what the user has chosen before.
namespace ql {

class Appearance;
class FileOpener;
class Application;

void fillRecentMenu(QMenu& menu, FileOpener& opener);
void fillThemeMenu(QMenu& menu, Appearance& appearance);
void fillLanguageMenu(QMenu& menu, Application& app);
void fillLibrariesMenu(QMenu& menu, Application& app);

} // namespace ql
