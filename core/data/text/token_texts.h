#pragma once

#include <QHash>
#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <span>

namespace ql {

/// Turns token ids into text to show, for any kind of tokenizer.json that has a vocabulary. Safe to share between
/// threads.
class TokenTexts {
public:
    explicit TokenTexts(const QJsonObject& tokenizer);
    /// Without a vocabulary where no readable tokenizer.json lies there. The file may have tens of megabytes.
    static TokenTexts besideModel(const QString& modelPath);

    /// One piece for each id, or none without a vocabulary. Whatever the tokenizer's own marks, a piece that continues
    /// a word starts with "##". A character of several tokens is in the last of them, and an unknown id is "<id>".
    QStringList of(std::span<const std::int64_t> ids) const;

private:
    struct Piece {
        QString text;
        /// Special and other added tokens stand alone, and are spelled plainly.
        bool added = false;
    };

    /// In UTF-8, where a space parts words.
    QByteArray bytesOf(const Piece& piece) const;

    QHash<std::int64_t, Piece> m_pieces;
    QString m_continuation;
    QString m_wordEnd;
    bool m_byteLevel = false;
    /// Whether the pieces hold the spaces between words.
    bool m_spellsSpaces = false;
};

} // namespace ql
