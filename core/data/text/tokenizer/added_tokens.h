#pragma once

#include "core/data/text/tokenizer/pre_tokenizer.h"
#include "core/data/text/tokenizer/vocabulary.h"

namespace ql::tokenizing {

/// Finds added tokens in a text: the leftmost, and of those the longest.
class AddedTokenFinder {
public:
    /// `token.text` is what is looked for. Of two with the same text, the first counts.
    void add(const AddedToken& token);

    /// Appends the ids of the tokens, and hands what lies between them to `between`, for as long as that wants more.
    bool split(const Stretch& whole, Ids& ids, const StretchSink& between) const;

private:
    std::vector<AddedToken> m_tokens;
    PrefixTree m_places;
};

} // namespace ql::tokenizing
