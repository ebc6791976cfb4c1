#pragma once

class QMenu;

/// Submenus whose entries depend on what the user has chosen before.
namespace ql {

class Appearance;
class FileOpener;
class Workbench;

void fillRecentMenu(QMenu& menu, FileOpener& opener);
void fillThemeMenu(QMenu& menu, Appearance& appearance);
void fillLanguageMenu(QMenu& menu, Workbench& workbench);
void fillLibrariesMenu(QMenu& menu, Workbench& workbench);

} // namespace ql
