#pragma once

#include <QString>

namespace ql::tokenizing {

/// SentencePiece's sign for a space.
inline constexpr QChar spaceSign = u'\u2581';

/// What words are made of, for use between a regular expression's square brackets.
inline constexpr QStringView wordClass = uR"(\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\x{200c}\x{200d})";

/// One UTF-16 unit, or a pair of surrogates.
inline QStringView characterAt(QStringView text, qsizetype at)
{
    return text.sliced(at, text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate() ? 2 : 1);
}

inline char32_t codeOf(QStringView character)
{
    return character.size() == 2 ? QChar::surrogateToUcs4(character[0], character[1]) : character[0].unicode();
}

/// Calls `visit` with each character and its code.
template <typename Visit> void forEachCharacter(QStringView text, const Visit& visit)
{
    for (qsizetype at = 0; at < text.size();) {
        const QStringView character = characterAt(text, at);
        visit(character, codeOf(character));
        at += character.size();
    }
}

/// GPT-2 spells each byte of UTF-8 as a letter: a printable one of Latin-1 as itself, and the others in their order
/// from U+0100.
QString bytesAsLetters(QStringView text);
QByteArray lettersAsBytes(QStringView letters);

/// Unlike QString::fromUtf8(), it keeps a leading U+FEFF.
QString textOfBytes(QByteArrayView utf8);

} // namespace ql::tokenizing
