#pragma once

#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ql {

struct EncodedText {
    /// With the special ones, and without padding.
    std::vector<std::int64_t> ids;
    /// For each, the text of a pair that it belongs to, as the tokenizer numbers them.
    std::vector<std::int64_t> typeIds;
    bool wasCut = false;
};

struct TokenLimit {
    /// With the special ones.
    size_t most = std::numeric_limits<size_t>::max();
    /// A longer text loses its start, and not its end.
    bool keepsEnd = false;
};

/// What a Hugging Face tokenizer.json describes. Cheap to copy, and safe to share between threads.
class Tokenizer {
public:
    /// Throws Error, naming `file` and the part, where it has one that we lack.
    Tokenizer(const QJsonObject& description, const QString& file);

    EncodedText encode(const QString& text, TokenLimit limit = {}, const std::optional<QString>& second = {}) const;
    /// One piece for each id, such that the pieces joined are the text. A character of several tokens is in the last of
    /// them, and an unknown id is "<id>".
    QStringList spell(std::span<const std::int64_t> ids) const;
    /// The same without spaces, where a piece that continues a word starts with "##".
    QStringList wordPieces(std::span<const std::int64_t> ids) const;

    std::optional<std::int64_t> idOf(const QString& token) const;
    std::int64_t paddingId() const;

private:
    struct Parts;
    std::shared_ptr<const Parts> m_parts;
};

} // namespace ql
