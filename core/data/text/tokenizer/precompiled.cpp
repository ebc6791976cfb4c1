#include "core/data/text/tokenizer/characters.h"
#include "core/data/text/tokenizer/normalizer.h"

#include <QtEndian>

namespace ql::tokenizing {
namespace {

/// A length in bytes, a double-array trie of that length over UTF-8, and the texts that its leaves point to, each
/// ending in NUL. No place that the table names is trusted.
class CharacterMap {
public:
    explicit CharacterMap(const JsonField& encoded)
    {
        const QByteArray bytes = QByteArray::fromBase64(encoded.text().toLatin1());
        const qsizetype length = bytes.size() < unitBytes ? 0 : qFromLittleEndian<quint32>(bytes.constData());
        if (length < unitBytes || length > bytes.size() - unitBytes)
            encoded.complain(Message::tr("The table of characters is damaged."),
                             Message::tr("Copy tokenizer.json again from the model's repository."));
        m_units.resize(length / unitBytes);
        qFromLittleEndian<quint32>(bytes.constData() + unitBytes, std::ssize(m_units), m_units.data());
        m_texts = bytes.sliced(unitBytes + length);
    }

    /// For the shortest entry that begins `utf8`.
    std::optional<QString> replacementFor(QByteArrayView utf8) const
    {
        size_t place = stepToChildren(m_units.front());
        for (const char letter : utf8) {
            const auto byte = static_cast<unsigned char>(letter);
            place ^= byte;
            const quint32 unit = unitAt(place);
            if (byte == 0 || (unit & (leafBit | 0xff)) != byte)
                break;
            place ^= stepToChildren(unit);
            if ((unit & endsEntryBit) != 0) {
                const qsizetype start = std::min<qsizetype>(unitAt(place) & ~leafBit, m_texts.size());
                return textOfBytes(m_texts.constData() + start);
            }
        }
        return {};
    }

private:
    static constexpr qsizetype unitBytes = 4;
    static constexpr quint32 endsEntryBit = 1U << 8;
    static constexpr quint32 longStepBit = 1U << 9;
    static constexpr quint32 leafBit = 1U << 31;

    static size_t stepToChildren(quint32 unit) { return size_t{unit >> 10} << ((unit & longStepBit) != 0 ? 8 : 0); }
    quint32 unitAt(size_t place) const { return place < m_units.size() ? m_units[place] : leafBit; }

    std::vector<quint32> m_units;
    QByteArray m_texts;
};

/// SentencePiece takes the longest entry at each place. Hugging Face replaces a short grapheme as a whole by the
/// shortest entry that begins it, and a longer one character by character.
void forEachMapped(const CharacterMap& map, const QString& text, const std::function<void(QStringView)>& visit)
{
    // The group takes what is surely no short grapheme of several characters: ASCII, for speed, and a pictograph
    // before another, which PCRE2 would join. QTextBoundaryFinder has rules of its own for Thai and Indic scripts.
    static const QRegularExpression graphemes(
        uR"(([ -~]+(?=[ -~])|\p{RI}{2}(?=\p{RI})|\p{ExtPict}(?=\p{ExtPict}))|\X)"_s);
    constexpr qsizetype longestWhole = 5;
    for (const QRegularExpressionMatch& match : graphemes.globalMatch(text)) {
        const QByteArray utf8 = match.capturedView().toUtf8();
        const bool isShort = match.lastCapturedIndex() == 0 && utf8.size() <= longestWhole;
        if (const std::optional<QString> whole = isShort ? map.replacementFor(utf8) : std::nullopt) {
            visit(*whole);
            continue;
        }
        qsizetype done = 0;
        forEachCharacter(match.capturedView(), [&](QStringView character, char32_t code) {
            const qsizetype length = code < 0x80 ? 1 : character.toUtf8().size();
            const std::optional<QString> mapped = map.replacementFor(QByteArrayView(utf8).sliced(done, length));
            visit(mapped ? QStringView(*mapped) : character);
            done += length;
        });
    }
}

} // namespace

TextRewrite readPrecompiled(const Part& part)
{
    return [part, map = CharacterMap(part[u"precompiled_charsmap"])](const QString& text) {
        QString result;
        forEachMapped(map, text, [&](QStringView more) { requireModerateGrowth(text, result.append(more), part); });
        return result;
    };
}

} // namespace ql::tokenizing
