#include "core/data/text/token_spelling.h"

#include "core/data/beside_model.h"
#include "core/data/text/tokenizer/characters.h"
#include "core/data/text/tokenizer/word_models.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace ql {

TokenSpelling::TokenSpelling(const JsonField& description, const tokenizing::Vocabulary& vocabulary)
    : m_texts(vocabulary.texts)
{
    for (const tokenizing::AddedToken& token : vocabulary.added)
        m_added.insert(token.id, token.text);
    const tokenizing::Part model{description[u"model"]};
    const QString type = tokenizing::modelTypeOf(model);
    m_continuation = model.valueOr(u"continuing_subword_prefix", type == u"WordPiece" ? u"##"_s : QString());
    m_wordEnd = model.valueOr(u"end_of_word_suffix", QString());
    const QByteArray steps =
        QJsonDocument(QJsonArray{description[u"pre_tokenizer"].value(), description[u"decoder"].value()})
            .toJson(QJsonDocument::Compact);
    m_byteLevel = steps.contains("\"ByteLevel\"");
    m_spellsSpaces = m_byteLevel || type == u"Unigram" || steps.contains(QString(tokenizing::spaceSign).toUtf8());
}

TokenSpelling TokenSpelling::besideModel(const QString& modelPath)
{
    try {
        const JsonField description = jsonBesideModel(modelPath, u"tokenizer.json"_s);
        return {description, tokenizing::Vocabulary(description)};
    } catch (const Error&) {
        return {}; // The samples are ids already, so they serve without it.
    }
}

QByteArray TokenSpelling::bytesOf(std::int64_t id) const
{
    const QByteArray wordStart = m_spellsSpaces || !m_wordEnd.isEmpty() ? "" : " ";
    if (standsAlone(id))
        return wordStart + m_added.value(id, u"<%1>"_s.arg(id)).toUtf8();
    QString text = m_texts.value(id);
    const bool continues = !m_continuation.isEmpty() && text.startsWith(m_continuation) && text != m_continuation;
    const bool ends = !m_wordEnd.isEmpty() && text.endsWith(m_wordEnd);
    text.chop(ends ? m_wordEnd.size() : 0);
    text.remove(0, continues ? m_continuation.size() : 0);

    QByteArray bytes = continues ? QByteArray() : wordStart;
    if (m_byteLevel)
        bytes += tokenizing::lettersAsBytes(text);
    else if (text.size() == 6 && text.startsWith(u"<0x") && text.endsWith(u'>'))
        bytes += QByteArray::fromHex(text.sliced(3, 2).toLatin1());
    else
        bytes += (m_spellsSpaces ? text.replace(tokenizing::spaceSign, u' ') : text).toUtf8();
    return ends ? bytes + ' ' : bytes;
}

QStringList TokenSpelling::asText(std::span<const std::int64_t> ids) const
{
    QStringList pieces;
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInitialBom);
    for (const std::int64_t id : ids)
        pieces << decoder.decode(bytesOf(id));
    if (!m_spellsSpaces && !pieces.isEmpty() && pieces.front().startsWith(u' '))
        pieces.front().remove(0, 1);
    return pieces;
}

QStringList TokenSpelling::asWordPieces(std::span<const std::int64_t> ids) const
{
    if (m_texts.isEmpty())
        return {};
    QStringList pieces = asText(ids);
    bool afterWord = true;
    for (size_t at = 0; QString & piece : pieces) {
        const bool alone = standsAlone(ids[at++]);
        const bool startsWord = afterWord || alone || (!piece.isEmpty() && piece.front().isSpace());
        afterWord = alone || (!piece.isEmpty() && piece.back().isSpace());
        piece = startsWord ? piece.trimmed() : u"##"_s + piece.trimmed();
    }
    return pieces;
}

} // namespace ql
