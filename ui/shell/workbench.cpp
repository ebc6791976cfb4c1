#include "ui/shell/workbench.h"

#include "core/base/language.h"
#include "ui/common/preferences.h"
#include "ui/shell/main_window.h"

namespace ql {

Workbench::Workbench()
{
    installTranslations();
    setLanguage(readPreference(Preference::Language).toString());
    makeWindow();
    recovery.offer();
}

Workbench::~Workbench() = default;

void Workbench::switchLanguage(const QString& code)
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

void Workbench::makeWindow()
{
    // The old window stays until the new one shows, or the application would end with its last window.
    const std::unique_ptr<MainWindow> previous = std::exchange(m_window, std::make_unique<MainWindow>(*this));
    context.window = m_window.get();
    m_window->show();
}

} // namespace ql
