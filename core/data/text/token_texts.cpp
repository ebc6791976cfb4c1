#include "core/data/text/token_texts.h"

#include "core/data/beside_model.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringDecoder>

namespace ql {
namespace {

/// SentencePiece's sign for a space.
constexpr QChar spaceSign = u'\u2581';

/// GPT-2 spells each printable byte of Latin-1 as itself, and the others in their order from U+0100.
char byteSpelledAs(QChar letter)
{
    const int place = letter.unicode() - 0x100;
    if (place < 0)
        return static_cast<char>(letter.unicode());
    constexpr int upToSpace = 0x21;
    constexpr int upToNoBreakSpace = upToSpace + 0x22;
    constexpr int softHyphen = 0xad;
    if (place < upToSpace)
        return static_cast<char>(place);
    return static_cast<char>(place < upToNoBreakSpace ? 0x7f + place - upToSpace : softHyphen);
}

} // namespace

TokenTexts::TokenTexts(const QJsonObject& tokenizer)
{
    const QJsonValue model = tokenizer[u"model"];
    const QJsonObject byText = model[u"vocab"].toObject();
    for (auto entry = byText.begin(); entry != byText.end(); ++entry)
        m_pieces.insert(entry.value().toInteger(), {entry.key()});
    // Unigram lists its pieces in order, each with a score.
    const QJsonArray inOrder = model[u"vocab"].toArray();
    for (qsizetype id = 0; id < inOrder.size(); ++id)
        m_pieces.insert(id, {inOrder[id][0].toString()});
    for (const QJsonValue token : tokenizer[u"added_tokens"].toArray())
        m_pieces.insert(token[u"id"].toInteger(), {token[u"content"].toString(), true});

    // Early files leave the model's type out.
    const bool wordPiece = model[u"type"].toString() == u"WordPiece" || model[u"max_input_chars_per_word"].isDouble();
    m_continuation = model[u"continuing_subword_prefix"].toString(wordPiece ? u"##"_s : QString());
    m_wordEnd = model[u"end_of_word_suffix"].toString();
    const QByteArray steps =
        QJsonDocument(QJsonArray{tokenizer[u"pre_tokenizer"], tokenizer[u"decoder"]}).toJson(QJsonDocument::Compact);
    m_byteLevel = steps.contains("\"ByteLevel\"");
    m_spellsSpaces = m_byteLevel || !inOrder.isEmpty() || steps.contains(QString(spaceSign).toUtf8());
}

TokenTexts TokenTexts::besideModel(const QString& modelPath)
{
    try {
        return TokenTexts(jsonBesideModel(modelPath, u"tokenizer.json"_s).value().toObject());
    } catch (const Error&) {
        return TokenTexts(QJsonObject()); // The samples are ids already, so they serve without it.
    }
}

QByteArray TokenTexts::bytesOf(const Piece& piece) const
{
    if (piece.added)
        return ' ' + piece.text.toUtf8() + ' ';
    QString text = piece.text;
    const bool continues = !m_continuation.isEmpty() && text.startsWith(m_continuation) && text != m_continuation;
    const bool ends = !m_wordEnd.isEmpty() && text.endsWith(m_wordEnd);
    text.chop(ends ? m_wordEnd.size() : 0);
    text.remove(0, continues ? m_continuation.size() : 0);

    QByteArray bytes = continues || m_spellsSpaces || !m_wordEnd.isEmpty() ? "" : " ";
    if (m_byteLevel) {
        for (const QChar letter : std::as_const(text))
            bytes += byteSpelledAs(letter);
    } else if (text.size() == 6 && text.startsWith(u"<0x")) {
        bytes += QByteArray::fromHex(text.sliced(3, 2).toLatin1());
    } else {
        bytes += (m_spellsSpaces ? text.replace(spaceSign, u' ') : text).toUtf8();
    }
    return ends ? bytes + ' ' : bytes;
}

QStringList TokenTexts::of(std::span<const std::int64_t> ids) const
{
    if (m_pieces.isEmpty())
        return {};
    QStringList texts;
    QStringDecoder decoder(QStringConverter::Utf8);
    bool afterSpace = true;
    for (const std::int64_t id : ids) {
        const QByteArray bytes = bytesOf(m_pieces.value(id, {u"<%1>"_s.arg(id), true}));
        const QString text = decoder.decode(bytes);
        const bool startsWord = afterSpace || (!text.isEmpty() && text.front().isSpace());
        texts << (startsWord ? text.trimmed() : u"##"_s + text.trimmed());
        afterSpace = bytes.endsWith(' ') || bytes.endsWith('\n');
    }
    return texts;
}

} // namespace ql
