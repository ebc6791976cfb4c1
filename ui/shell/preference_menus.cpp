#include "ui/shell/preference_menus.h"

#include "core/base/language.h"
#include "ui/common/labels.h"
#include "ui/common/preferences.h"
#include "ui/shell/application.h"

#include <QActionGroup>
#include <QMenu>

namespace ql {
namespace {

void refillWhenShown(QMenu& menu, const std::function<void()>& fill)
{
    QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&menu, fill] {
        menu.clear();
        fill();
    });
}

template <typename T, typename Choose>
void addExclusiveChoices(QMenu& menu, const std::vector<std::pair<QString, T>>& choices, const T& current,
                         Choose choose)
{
    auto* group = new QActionGroup(&menu);
    for (const auto& [text, value] : choices) {
        QAction* action = menu.addAction(text, &menu, [choose, value = value] { choose(value); });
        action->setCheckable(true);
        action->setChecked(value == current);
        group->addAction(action);
    }
}

} // namespace

void fillRecentMenu(QMenu& menu, FileOpener& opener)
{
    refillWhenShown(menu, [&menu, &opener] {
        const QStringList files = recentFiles();
        for (const QString& path : files)
            menu.addAction(plainCaption(QDir::toNativeSeparators(path)), &opener,
                           [&opener, path] { opener.open({path}); });
        menu.addSeparator();
        menu.addAction(Application::tr("&Clear the List"), &menu,
                       [] { writePreference(Preference::RecentFiles, QStringList()); })
            ->setEnabled(!files.isEmpty());
    });
}

void fillThemeMenu(QMenu& menu, Appearance& appearance)
{
    addExclusiveChoices<ThemeChoice>(menu,
                                     {{Application::tr("As the &System"), ThemeChoice::System},
                                      {Application::tr("&Light"), ThemeChoice::Light},
                                      {Application::tr("&Dark"), ThemeChoice::Dark}},
                                     appearance.choice(),
                                     [&appearance](ThemeChoice choice) { appearance.choose(choice); });
}

void fillLanguageMenu(QMenu& menu, Application& app)
{
    std::vector<std::pair<QString, QString>> choices{{Application::tr("As the &System"), {}}};
    for (const QString& code : availableLanguages())
        choices.emplace_back(languageName(code), code);
    addExclusiveChoices(menu, choices, readPreference(Preference::Language).toString(),
                        [&app](const QString& code) { app.switchLanguage(code); });
}

void fillLibrariesMenu(QMenu& menu, Application& app)
{
    refillWhenShown(menu, [&menu, &app] {
        OperatorLibraries* libraries = &app.libraries;
        menu.addAction(Application::tr("&Load Library…"), libraries, &OperatorLibraries::chooseAndRegister);
        menu.addSeparator();
        for (const QString& path : app.document().runtime.options().customOpLibraries) {
            menu.addAction(Application::tr("Stop Using %1").arg(plainCaption(QDir::toNativeSeparators(path))),
                           libraries, [libraries, path] { libraries->unregister(path); });
        }
    });
}

} // namespace ql
