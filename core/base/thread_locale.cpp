#include "core/base/thread_locale.h"

namespace ql {
namespace {
thread_local const LocaleScope* innermostScope = nullptr;
}

QLocale threadLocale()
{
    return LocaleScope::current().value_or(QLocale());
}

LocaleScope::LocaleScope(const QLocale& locale)
    : m_locale(locale)
    , m_outer(innermostScope)
{
    innermostScope = this;
}

LocaleScope::~LocaleScope()
{
    innermostScope = m_outer;
}

std::optional<QLocale> LocaleScope::current()
{
    if (innermostScope == nullptr)
        return std::nullopt;
    return innermostScope->m_locale;
}

} // namespace ql
