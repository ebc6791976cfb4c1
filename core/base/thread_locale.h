#pragma once

#include <QLocale>

#include <optional>

namespace ql {

/// The locale for text made on this thread: the application's, unless a LocaleScope is open.
QLocale threadLocale();

/// Lets one thread write in another language than the window, as a report does.
class LocaleScope {
public:
    explicit LocaleScope(const QLocale& locale);
    ~LocaleScope();
    Q_DISABLE_COPY_MOVE(LocaleScope)

    /// The innermost open scope's locale on this thread.
    static std::optional<QLocale> current();

private:
    QLocale m_locale;
    const LocaleScope* m_outer;
};

} // namespace ql
