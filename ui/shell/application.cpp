#include "ui/shell/application.h"

#include "core/base/language.h"
#include "ui/common/icons.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"

#include <QApplication>

namespace ql {

Application::Application()
{
    installTranslations();
    setLanguage(readPreference(Preference::Language).toString());
    makeWindow();
    recovery.offer();
}

Application::~Application() = default;

void Application::switchLanguage(const QString& code)
{
    writePreference(Preference::Language, code);
    // The menu that asked for it belongs to the window that is about to go.
    QMetaObject::invokeMethod(
        this,
        [this, code] {
            setLanguage(code);
            m_window->rememberLayout();
            makeWindow();
        },
        Qt::QueuedConnection);
}

void Application::makeWindow()
{
    // The old window stays until the new one shows, or the application would end with its last window.
    const std::unique_ptr<MainWindow> previous = std::exchange(m_window, std::make_unique<MainWindow>(*this));
    context.window = m_window.get();
    m_window->show();
}

int runWindow(const QStringList& files)
{
    QApplication::setWindowIcon(applicationIcon());
    QApplication::setDesktopFileName(u"org.quantlens.QuantLens"_s);
    Application app;
    app.appearance.followSystem();
    app.opener.open(files);
    return QApplication::exec();
}

} // namespace ql
