#pragma once

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <span>

namespace ql {

class JsonField;

namespace tokenizing {
struct Vocabulary;
}

/// Turns token ids into text to show. It needs only a vocabulary, so it also serves where a part of the tokenizer is
/// not built in. A character of several tokens is in the last of them, and an unknown id is "<id>". Safe to share
/// between threads.
class TokenSpelling {
public:
    /// Without a vocabulary, so that asText() shows the ids, and asWordPieces() gives nothing.
    TokenSpelling() = default;
    TokenSpelling(const JsonField& description, const tokenizing::Vocabulary& vocabulary);
    /// Without a vocabulary where no readable tokenizer.json lies there. The file may have tens of megabytes.
    static TokenSpelling besideModel(const QString& modelPath);

    /// One piece for each id, with the spaces that it stands for.
    QStringList asText(std::span<const std::int64_t> ids) const;
    /// Without spaces. Whatever the tokenizer's own marks, a piece that continues a word starts with "##".
    QStringList asWordPieces(std::span<const std::int64_t> ids) const;

private:
    bool standsAlone(std::int64_t id) const { return m_added.contains(id) || !m_texts.contains(id); }
    /// In UTF-8, where a space parts words.
    QByteArray bytesOf(std::int64_t id) const;

    QHash<std::int64_t, QString> m_texts;
    QHash<std::int64_t, QString> m_added;
    QString m_continuation;
    QString m_wordEnd;
    bool m_byteLevel = false;
    /// Whether the tokens hold the spaces between words.
    bool m_spellsSpaces = false;
};

} // namespace ql
