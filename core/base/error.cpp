#include "core/base/error.h"

#include <QDir>

#include <array>
#include <new>

namespace ql {
namespace {

QString paragraph(const QString& file, const QString& cause, const QString& remedy)
{
    QString text = file.isEmpty() ? cause : QDir::toNativeSeparators(file) + ": "_L1 + cause;
    if (!remedy.isEmpty())
        text += u' ' + remedy;
    return text;
}

constexpr std::array errorKindNames{
    "cannot_read",      "cannot_write",      "output_exists",       "not_a_model",  "invalid_model",  "missing_weights",
    "missing_operator", "already_quantized", "nothing_to_quantize", "invalid_data", "invalid_recipe", "invalid_backend",
    "invalid_bundle",   "limit_exceeded",    "unsupported",         "runtime",      "usage",          "internal"};
static_assert(errorKindNames.size() == static_cast<size_t>(ErrorKind::Internal) + 1);

} // namespace

Error::Error(ErrorKind kind, QString file, Message cause, Message remedy)
    : m_kind(kind)
    , m_file(std::move(file))
    , m_cause(std::move(cause))
    , m_remedy(std::move(remedy))
    , m_english(paragraph(m_file, m_cause.english(), m_remedy.english()).toUtf8())
{
}

QString Error::text() const
{
    return paragraph(m_file, m_cause.text(), m_remedy.text());
}

QJsonObject Error::toJson() const
{
    return {{u"kind"_s, QLatin1StringView(errorKindNames[static_cast<size_t>(m_kind)])},
            {u"file"_s, m_file},
            {u"cause"_s, m_cause.english()},
            {u"remedy"_s, m_remedy.english()}};
}

Error currentError()
{
    try {
        throw;
    } catch (const Error& error) {
        return error;
    } catch (const std::bad_alloc&) {
        return {ErrorKind::LimitExceeded,
                {},
                Message::tr("The computer ran out of memory."),
                Message::tr("Close other programs, or use fewer threads or smaller inputs.")};
    } catch (const std::exception& other) {
        return {ErrorKind::Internal,
                {},
                Message::tr("Unexpected failure: %1").arg(std::string_view(other.what())),
                Message::tr("Please report this, with the log.")};
    }
}

} // namespace ql
