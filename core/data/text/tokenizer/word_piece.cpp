#include "core/data/text/tokenizer/word_models.h"

namespace ql::tokenizing {

/// Takes the longest token at each place. A word that is too long, or has a place without any, is unknown as a whole.
WordModel readWordPiece(const Part& model, const Vocabulary& vocabulary)
{
    const int unknown = requireToken(model, vocabulary, model.valueOr(u"unk_token", u"[UNK]"_s));
    const QString continuation = model.valueOr(u"continuing_subword_prefix", u"##"_s);
    const auto longestWord = model.valueOr<std::int64_t>(u"max_input_chars_per_word", 100);
    return [=, &tokens = vocabulary.tokens](QStringView word, Ids& ids) {
        const size_t before = ids.size();
        const bool fits = std::ranges::count_if(word, [](QChar c) { return !c.isLowSurrogate(); }) <= longestWord;
        qsizetype done = 0;
        while (fits && done < word.size()) {
            const auto match = tokens.longestMatch(word.sliced(done), done > 0 ? continuation : QStringView());
            if (!match)
                break;
            ids.push_back(match->value);
            done += match->length;
        }
        if (done < word.size()) {
            ids.resize(before);
            ids.push_back(unknown);
        }
    };
}

} // namespace ql::tokenizing
