#pragma once

#include "core/data/text/tokenizer/description.h"
#include "core/data/text/tokenizer/prefix_tree.h"

namespace ql::tokenizing {

using Ids = std::vector<std::int64_t>;

/// A token that is found in the text before that is split into words.
struct AddedToken {
    QString text;
    int id = 0;
    /// Whether it is looked for after normalizing.
    bool normalized = false;
    bool wholeWord = false;
    bool takesSpaceBefore = false;
    bool takesSpaceAfter = false;
};

struct Vocabulary {
    /// `description` is the whole file.
    explicit Vocabulary(const JsonField& description);

    /// Appends a token such as <0x0A> for each byte. False, with nothing appended, where one is missing.
    bool appendByteTokens(QStringView text, Ids& ids) const;

    /// The model's own tokens.
    PrefixTree tokens;
    QHash<std::int64_t, QString> texts;
    std::vector<AddedToken> added;
};

} // namespace ql::tokenizing
