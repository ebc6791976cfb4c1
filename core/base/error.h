#pragma once

#include "core/base/message.h"

#include <exception>

namespace ql {

enum class ErrorKind : std::uint8_t {
    CannotRead,
    CannotWrite,
    OutputExists,
    NotAModel,
    InvalidModel,
    MissingWeights,
    MissingOperator,
    AlreadyQuantized,
    NothingToQuantize,
    InvalidData,
    InvalidRecipe,
    InvalidBackend,
    InvalidBundle,
    LimitExceeded,
    Unsupported,
    Runtime,
    Usage,
    Internal,
};

/// What the engine throws. Jobs and the command line catch it and hand it on as a value.
class Error : public std::exception {
public:
    /// `file` is the file at fault, where there is one; `remedy` says what to do next.
    Error(ErrorKind kind, QString file, Message cause, Message remedy = {});

    ErrorKind kind() const { return m_kind; }
    const QString& file() const { return m_file; }
    const Message& cause() const { return m_cause; }
    const Message& remedy() const { return m_remedy; }

    /// File, cause and remedy as one translated paragraph.
    QString text() const;
    QJsonObject toJson() const;
    const char* what() const noexcept override { return m_english.constData(); }

private:
    ErrorKind m_kind;
    QString m_file;
    Message m_cause;
    Message m_remedy;
    QByteArray m_english;
};

/// The exception being handled, as an Error. Call it inside a catch block.
Error currentError();

} // namespace ql
