#include "core/data/text/tokenizer.h"

#include "core/data/text/token_spelling.h"
#include "core/data/text/tokenizer/added_tokens.h"
#include "core/data/text/tokenizer/normalizer.h"
#include "core/data/text/tokenizer/post_processor.h"
#include "core/data/text/tokenizer/word_models.h"

namespace ql {

/// A text passes through these in their order.
struct Tokenizer::Parts {
    Parts(const JsonField& description, const QString& file)
        : vocabulary(description)
        , normalize(tokenizing::readNormalizer({description[u"normalizer"], file}))
        , splitWords(tokenizing::readPreTokenizer({description[u"pre_tokenizer"], file}))
        , appendWord(tokenizing::readWordModel({description[u"model"], file}, vocabulary))
        , postProcessor({description[u"post_processor"], file})
        , spelling(description, vocabulary)
    {
        for (tokenizing::AddedToken token : vocabulary.added) {
            if (token.normalized)
                token.text = normalize(token.text);
            (token.normalized ? normalizedTokens : rawTokens).add(token);
        }
        if (const JsonField stated = description[u"padding"][u"pad_id"]; stated.isPresent())
            paddingId = tokenizing::tokenIdIn(stated);
    }

    /// It may stop once it has more than `enough`.
    tokenizing::Ids idsOf(const QString& text, size_t enough) const
    {
        using tokenizing::Stretch;
        tokenizing::Ids ids;
        const auto takeWord = [&](const Stretch& word) {
            appendWord(word.text, ids);
            return ids.size() <= enough;
        };
        const auto takeNormalized = [&](const Stretch& words) { return splitWords(words, takeWord); };
        // Half of a surrogate pair would make every regular expression fail.
        const QList<uint> mended = text.isValidUtf16() ? QList<uint>() : text.toUcs4();
        const QString whole =
            mended.isEmpty() ? text : QString::fromStdU32String(std::u32string(mended.begin(), mended.end()));
        rawTokens.split({whole, true}, ids, [&](const Stretch& raw) {
            return normalizedTokens.split({normalize(raw.text), raw.opensText}, ids, takeNormalized);
        });
        return ids;
    }

    tokenizing::Vocabulary vocabulary;
    tokenizing::AddedTokenFinder rawTokens;
    tokenizing::TextRewrite normalize;
    tokenizing::AddedTokenFinder normalizedTokens;
    tokenizing::WordSplitter splitWords;
    tokenizing::WordModel appendWord;
    tokenizing::PostProcessor postProcessor;
    TokenSpelling spelling;
    std::optional<std::int64_t> paddingId;
};

Tokenizer::Tokenizer(const QJsonObject& description, const QString& file)
    : m_parts(std::make_shared<const Parts>(JsonField(description, file, ErrorKind::InvalidData), file))
{
}

EncodedText Tokenizer::encode(const QString& text, TokenLimit limit, const std::optional<QString>& second) const
{
    // Of a pair, it matters which is the longer.
    const size_t enough = limit.keepsEnd || second ? TokenLimit().most : limit.most;
    std::vector<tokenizing::Ids> texts;
    texts.push_back(m_parts->idsOf(text, enough));
    if (second)
        texts.push_back(m_parts->idsOf(*second, enough));
    return m_parts->postProcessor.joined(texts, limit);
}

QStringList Tokenizer::spell(std::span<const std::int64_t> ids) const
{
    return m_parts->spelling.asText(ids);
}

QStringList Tokenizer::wordPieces(std::span<const std::int64_t> ids) const
{
    return m_parts->spelling.asWordPieces(ids);
}

std::optional<std::int64_t> Tokenizer::idOf(const QString& token) const
{
    const std::vector<tokenizing::AddedToken>& added = m_parts->vocabulary.added;
    const auto found = std::ranges::find(added, token, &tokenizing::AddedToken::text);
    return found != added.end() ? found->id : m_parts->vocabulary.tokens.find(token);
}

std::int64_t Tokenizer::paddingId() const
{
    return m_parts->paddingId.value_or(idOf(u"[PAD]"_s).value_or(idOf(u"<pad>"_s).value_or(0)));
}

} // namespace ql
