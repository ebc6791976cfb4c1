#pragma once

#include <QHash>
#include <QJsonObject>

#include <cstdint>
#include <vector>

namespace ql {

/// The tokenizer of BERT and its kin, as a Hugging Face tokenizer.json describes it.
class WordPieceTokenizer {
public:
    /// Throws Error for any other kind of tokenizer. `file` is named in errors.
    WordPieceTokenizer(const QJsonObject& description, const QString& file);

    /// At most `maxLength` ids, the special ones included, and no padding. A longer text loses its end, or with
    /// `keepEnd` its start.
    std::vector<std::int64_t> encode(const QString& text, size_t maxLength, bool keepEnd = false) const;

    std::int64_t paddingId() const { return m_paddingId; }

private:
    using Ids = std::vector<std::int64_t>;

    /// A token that is found in the text before it is split into words.
    struct AddedToken {
        QString text;
        std::int64_t id = 0;
        bool wholeWord = false;
    };

    void readNormalizer(const QJsonObject& normalizer);
    void readFrame(const QJsonObject& processor);
    void readAddedTokens(const QJsonArray& tokens);

    QString normalized(QStringView text) const;
    /// Appends the ids of those `tokens` that stand in `text`, and hands what lies between them to `between`.
    static void splitAtTokens(QStringView text, const std::vector<AddedToken>& tokens, Ids& ids,
                              const std::function<void(QStringView)>& between);
    void appendWords(QStringView text, Ids& ids) const;
    void appendPieces(QStringView word, Ids& ids) const;

    QHash<QString, std::int64_t> m_vocabulary;
    QString m_continuation;
    std::int64_t m_unknownId = 0;
    std::int64_t m_paddingId = 0;
    qsizetype m_longestWord = 0;
    std::vector<AddedToken> m_rawTokens;
    std::vector<AddedToken> m_normalizedTokens;
    Ids m_before;
    Ids m_after;
    bool m_cleans = false;
    bool m_spacesIdeographs = false;
    bool m_stripsAccents = false;
    bool m_lowers = false;
};

} // namespace ql
