#pragma once

#include "core/base/json_field.h"

#include <QRegularExpression>

/// The steps of a Tokenizer. Each is read from its part of tokenizer.json, and does what Hugging Face's does.
namespace ql::tokenizing {

/// A normalizer, pre-tokenizer, model or post-processor, as the file describes it.
struct Part {
    JsonField field;
    QString file;

    JsonField operator[](QAnyStringView key) const { return field[key]; }
    template <typename T> T valueOr(QAnyStringView key, T fallback) const
    {
        field[key].read(fallback);
        return fallback;
    }

    QString type() const { return field.required(u"type").text(); }
    /// Throws the Error that says that we lack `name`.
    [[noreturn]] void refuse(const QString& name) const;
    /// None for null, and the members of a Sequence, which it lists under `listKey`.
    std::vector<Part> steps(QStringView listKey) const;
    /// What its key "pattern" holds: a text, or a regular expression.
    QRegularExpression pattern() const;
};

int tokenIdIn(const JsonField& field);

} // namespace ql::tokenizing
